"""How a question and its answer are shown, on the screen and in the exports."""

from solvers.puzzles import Puzzle
from tui.paint.frame import Frame
from tui.paint.scene import Line, Number, Role, Scene, Span, Tone, line
from tui.problems.presenter import Guess, Question
from tui.words import SPACE, show
from tui.words import screens as words
from tui.workspace.open_case import OpenCase

MOST_NAMED = 5  # cells of a guess


def asking(frame: Frame, question: Question, number: Number, guess: Guess | None = None) -> Frame:
    """With nothing that gives the answer away. The cells go on showing `number`."""
    picture = question.scene.picture.showing(number)
    frame = frame.with_scene(0, question.scene._replace(picture=picture))
    if len(frame.scenes) == 2:
        frame = frame.with_scene(1, without_hints(frame.scenes[1], question))
    return with_guess(frame, guess).saying(question_line(question, guess))


def without_hints(other: Scene, question: Question) -> Scene:
    """The other run of a comparison may be about to do the same, or have done it."""
    picture = other.picture.at_rest()._replace(spots={})
    if question.wants == "number":
        picture = picture.showing(Number.NONE)
    return other.asking("", picture, None)


def answering(frame: Frame, question: Question, guess: Guess | None = None) -> Frame:
    return with_guess(frame, guess).saying(answer_line(question, guess))


def asking_in_own_words(frame: Frame, text: str, case: OpenCase[Puzzle], step: int) -> Frame:
    """If the run has a question of its own at `step`, what would answer that is hidden too."""
    question = case.run.presenter.question(step)
    if question and question.ask == step:
        frame = asking(frame, question, case.view.number)
    return frame.saying(line(text, Tone.ACCENT))


def with_guess(frame: Frame, guess: Guess | None) -> Frame:
    if not isinstance(guess, frozenset):
        return frame
    return frame.with_picture(0, frame.scenes[0].picture.with_badges(guess, Role.GUESS))


def question_line(question: Question, guess: Guess | None) -> Line:
    asked = Span(question.scene.narration, Tone.ACCENT)
    if guess is None:
        return (asked,)
    return asked, Span(SPACE.text + words.GUESS(guess=in_words(guess)), Tone.STRONG)


def answer_line(question: Question, guess: Guess | None) -> Line:
    reason = Span(question.reason, Tone.STRONG)
    if guess is None:
        return (reason,)
    if question.is_right(guess):
        return Span(words.RIGHT() + SPACE.text, Tone.GOOD), reason
    return Span(words.NOT_QUITE(guess=in_words(guess)) + SPACE.text, Tone.BAD), reason


def in_words(guess: Guess) -> str:
    if isinstance(guess, int):
        return str(guess)
    return (
        show(sorted(guess)) if len(guess) <= MOST_NAMED else words.GUESSED_CELLS(count=len(guess))
    )
