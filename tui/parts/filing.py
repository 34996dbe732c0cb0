"""The file behind the screen: its cases, reading it again, and saving an edit."""

from functools import partial

from tui.model.documents import load
from tui.model.lecture import Lecture
from tui.model.positions import Whereabouts
from tui.model.scene import Tone
from tui.parts.marking import Marking
from tui.parts.part import Part
from tui.words import say


class Filing(Part):
    def next_case(self) -> None:
        self._turn(1)

    def previous_case(self) -> None:
        self._turn(-1)

    def _turn(self, by: int) -> None:
        lecture = self.screen.lecture
        if len(lecture.document.cases) == 1:
            self.screen.flash(say("file.one_case"))
            return
        self.screen.halt()
        lecture.turn_to((lecture.case + by) % len(lecture.document.cases))
        self.screen.take(lecture)

    def reload(self) -> None:
        """The file is read before any question, so a broken one changes nothing."""
        lecture = self.screen.lecture
        if (shown := lecture.presentation) and shown.lesson.path:
            from tui.model import lesson_file
            from tui.model.presentation import Presentation

            lesson = lesson_file.load_lesson(shown.lesson.path)
            again = Presentation(lesson)
            again.go_to(lesson.stops[max(1, min(shown.number, len(lesson.stops))) - 1], shown.step)
            fresh, unsaved = again.lecture, shown.unsaved
        elif lecture.document.path:
            document = load(lecture.document.path, lecture.document.options)
            fresh, unsaved = (
                Lecture(document, min(lecture.case, len(document.cases) - 1)),
                lecture.unsaved,
            )
        else:
            self.screen.flash(say("file.no_file"))
            return
        if unsaved:
            self.app.dialogs.confirm(
                say("file.reload_drops"), say("file.drop_and_reload"), partial(self._replace, fresh)
            )
        else:
            self._replace(fresh)

    def _replace(self, fresh: Lecture) -> None:
        old, screen = self.place, self.screen
        whereabouts, place = Whereabouts.of(old.timeline, screen.step), fresh.place
        self.app.desk.lectures.remove(screen.lecture)
        same = place.problem == old.problem
        if same and not fresh.presentation:
            place.algorithm, place.stride, place.breakpoints = (
                old.algorithm,
                old.stride,
                old.breakpoints,
            )
            place.rival = old.rival if old.rival in place.subject.choices else None
        self.app.present(fresh)
        if same and not fresh.presentation:
            screen.seek(whereabouts.find(place.timeline))
        if same:
            screen.flash(say("file.reloaded"), Tone.GOOD)

    def save(self) -> None:
        """The map; but the marked stops, if they are all that has changed."""
        from tui.model import saving

        lecture = self.screen.lecture
        if self.app.desk.lesson_for(lecture).unsaved and not lecture.unsaved:
            self.screen.part(Marking).save()
            return
        draft, document = saving.draft_of(lecture), lecture.document
        shelved = self.place.latest_edit is not self.place.puzzle

        def write(path: str) -> None:
            saving.save(lecture, draft, path)
            self.app.desk.settings.opened(lecture.document.path or path)
            self.screen.flash(f"{say('file.saved', path=path)} {draft.remark}", Tone.GOOD)

        self.app.dialogs.ask_path(
            say("file.save_map"),
            saving.suggested_path(lecture, draft),
            write,
            " ".join([draft.remark, say("file.saves_shelved") * shelved]).strip(),
            (document.path, document.fingerprint),
        )
