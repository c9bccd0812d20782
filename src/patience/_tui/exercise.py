"""Exercises on the table, one after another."""

from functools import partial
from typing import ClassVar

from textual.binding import BindingType

from patience._contract.layout import Note
from patience._play.exercise import Exercise
from patience._play.puzzles import Drill
from patience._play.snapshot import Snapshot
from patience._tui import captions
from patience._tui.bars import Key
from patience._tui.board_screen import BoardScreen, letters
from patience._tui.page import QUIT, Page
from patience._tui.searching import Searching


def begin_drill(page: Page, drill: Drill) -> None:
    """Over the page, to which it returns."""
    app = page.app

    def served(exercise: Exercise | None) -> None:
        # Later, since an exercise that is ready comes while the dialog is still opening.
        if exercise:
            app.call_later(app.switch_screen, ExerciseScreen(exercise, drill))
        else:
            app.notify("That was the last one.")
            app.call_later(app.pop_screen)

    search = Searching(page.room, "Exercise", "Looking for one", partial(drill.serve, served))
    if isinstance(page, ExerciseScreen):
        app.switch_screen(search)
    else:
        app.push_screen(search)


class ExerciseScreen(BoardScreen):
    BINDINGS: ClassVar[list[BindingType]] = letters({"i": "reveal", "n": "next", "m": "close"})

    def __init__(self, exercise: Exercise, drill: Drill) -> None:
        super().__init__(exercise, f"Exercise in {exercise.game.title}")
        self.exercise = exercise
        self._drill = drill
        exercise.on_verdict = super().action_cancel

    def on_mount(self) -> None:
        self.redraw()

    def note_for(self, now: Snapshot) -> Note | None:
        plan = captions.opening_of(now.hint.steps) if now.hint else ""
        return now.note and now.note._replace(text=f"{now.note.text}\n{plan}")

    def show_bars(self, now: Snapshot) -> None:
        offered = {
            **dict.fromkeys(self.gestures.keys(), not self.exercise.is_settled),
            Key("u", "Undo", "undo", spare=True): now.can_undo,
            Key("i", "Play the step" if now.hint else "Answer", "reveal"): True,
            Key("n", "Next", "next"): True,
            Key("Esc", "Close", "close"): True,
            QUIT: True,
        }
        self.title_bar.show(captions.details(now), [])
        self.key_bar.show([key for key, applies in offered.items() if applies])

    def action_reveal(self) -> None:
        exercise = self.exercise
        is_revealed = exercise.snapshot().hint is not None
        self.act(exercise.follow_answer if is_revealed else exercise.reveal, is_move=False)

    def action_next(self) -> None:
        if self.app.screen is self:
            begin_drill(self, self._drill)

    def action_close(self) -> None:
        self.room.searcher.cancel()
        super().action_close()

    def action_cancel(self) -> None:
        if self.gestures.held:
            super().action_cancel()
        else:
            self.action_close()
