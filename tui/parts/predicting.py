"""Predict mode: a question before a step, then the answer with its reason."""

from functools import partial

from solvers.puzzles import Cell
from tui.editors import whole_number
from tui.model.frame import Frame
from tui.model.place import Quiz
from tui.model.run import Guess, Question
from tui.model.scene import Line, Role, Span, Tone
from tui.model.timeline import END, Job, Stride
from tui.parts.cursor import CursorMode
from tui.parts.inspecting import Inspecting
from tui.words import say


class Predicting(CursorMode):
    @property
    def quiz(self) -> Quiz:
        return self.place.quiz

    def question(self) -> Question | None:
        """The one being asked or answered, while the screen is still at its step."""
        quiz = self.quiz
        if not quiz.on or quiz.asked_at is None:
            return None
        found = self.place.run.question(quiz.asked_at)
        if found is None or found.ask != quiz.asked_at:
            return None
        return found if self.screen.step == (found.reveal if quiz.answered else found.ask) else None

    @property
    def asking(self) -> bool:
        return not self.quiz.answered and self.question() is not None

    def contexts(self) -> list[str]:
        asking = self.asking
        return (
            ["predict"] * self.quiz.on
            + ["asking"] * asking
            + ["guess"] * (asking and self.has_cursor)
        )

    def begin(self, limit: int = END) -> None:
        self.quiz.on = True
        self.cursor.holder = None
        self.screen.seek(self._next_question(limit), self._first)

    def _first(self, question: Question | None) -> None:
        if question:
            self._ask(question)
        elif not self.screen.lecture.presentation:
            self.screen.flash(say("screen.no_questions"))

    def leave(self) -> None:
        self.quiz.on = False
        self.drop_cursor()

    def advance(self, limit: int = END) -> None:
        inspecting = self.screen.part(Inspecting)
        if inspecting.has_cursor:  # it hides the question, so it goes first
            inspecting.leave()
        elif self.asking:
            self.reveal()
        else:
            self.screen.seek(
                self._onward(limit),
                lambda to: self.screen.go(to) if isinstance(to, int) else self._ask(to),
            )

    def _next_question(self, limit: int) -> Job[Question | None]:
        run = self.place.run
        while (question := run.question(self.screen.step)) is None and not run.complete:
            run.record()
            yield
        if question is None or question.reveal > limit:
            return None
        yield from self.place.timeline.reach(question.reveal)
        return question

    def _onward(self, limit: int) -> Job[Question | int]:
        """The next question; but in the fine stride, the steps before it one by one."""
        step, stride = self.screen.step, self.place.stride
        question = yield from self._next_question(limit)
        if question and (question.ask == step or stride != Stride.FINE):
            return question
        return min(limit, (yield from self.place.timeline.forward(step, stride)))

    def _ask(self, question: Question) -> None:
        self.screen.go(question.ask)
        self.quiz.asked_at, self.quiz.answered, self.quiz.guess = question.ask, False, None

    def reveal(self) -> None:
        if question := self.question():
            self.screen.halt()
            self.screen.go(question.reveal)
            self.quiz.asked_at, self.quiz.answered = question.ask, True

    def moved(self) -> None:
        if self.question() is None:
            self.quiz.asked_at = None
        self.drop_cursor()

    def halt_within(self, after: int, until: int) -> int | None:
        question = self.place.run.question(after + 1) if self.quiz.on else None
        return question.ask if question and question.ask <= until else None

    def halted(self) -> None:
        self.advance()

    def guess(self, typed: str = "") -> None:
        question = self.question()
        if question and question.wants == "number":
            self.app.dialogs.ask(
                say("screen.enter_guess"),
                self._set_guess,
                partial(whole_number, least=0),
                typed,
                fresh=not typed,
            )
        elif not typed:
            self.cursor.give(self)

    def digit(self) -> None:
        self.guess(self.screen.pressed)

    def _set_guess(self, guess: Guess | None) -> None:
        self.quiz.guess = guess
        self.screen.redraw()

    def mark(self, cell: Cell | None = None) -> None:
        question, cells = self.question(), frozenset([cell or self.cursor.cell])
        if question and question.wants == "cells" and isinstance(self.quiz.guess, frozenset):
            cells ^= self.quiz.guess
        self._set_guess(cells or None)

    def clicked(self, side: int, cell: Cell, dragged: bool) -> bool:
        question = self.question()
        if not question or self.quiz.answered or question.wants == "number" or side:
            return False
        if self.has_cursor:
            self.cursor.give(self, cell)
        self.mark(cell)
        return True

    def dress(self, frame: Frame) -> Frame:
        if not self.quiz.on:
            return frame
        frame, question = frame.in_mode(say("screen.predicting")), self.question()
        if question is None:
            return frame
        inspecting = self.screen.part(Inspecting).has_cursor
        if not self.quiz.answered:
            picture = frame.scenes[0].picture if inspecting else question.scene.picture
            frame = frame.with_scene(0, question.scene._replace(picture=picture))
        scene = frame.scenes[0]
        if isinstance(self.quiz.guess, frozenset):
            frame = frame.with_scene(
                0, scene._replace(picture=scene.picture.with_badges(self.quiz.guess, Role.GUESS))
            )
        return frame if inspecting else frame._replace(message=self._words(question))

    def _words(self, question: Question) -> Line:
        guess = self.quiz.guess
        said: object = guess
        if isinstance(guess, frozenset):
            said = (
                sorted(guess) if len(guess) <= 5 else say("screen.guessed_cells", count=len(guess))
            )
        if not self.quiz.answered:
            noted = (
                say("thing.space") + say("screen.guess", guess=said) if guess is not None else ""
            )
            return Span(question.scene.narration, Tone.ACCENT), Span(noted, Tone.STRONG)
        if guess is None:
            return (Span(question.reason, Tone.STRONG),)
        right = question.is_right(guess)
        verdict = say("screen.right" if right else "screen.not_quite", guess=said) + say(
            "thing.space"
        )
        return Span(verdict, Tone.GOOD if right else Tone.BAD), Span(question.reason, Tone.STRONG)
