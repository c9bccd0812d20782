"""Stepping through a line of moves, and the solver's line, which plays itself."""

from collections.abc import Sequence
from functools import partial

from patience._contract.layout import Note, Step
from patience._play import messages, searches
from patience._play.history import History, step_between
from patience._play.library import PastGame
from patience._play.links import replay_token
from patience._play.view import Board, Button, Place, Timeline, View
from patience._play.window import Screen, Window, whole_number

_STRIDES = {"left": -1, "pageup": -10, "pagedown": 10, "home": -(10**9), "end": 10**9}


class Playback(Screen):
    """The base of the screens that have a timeline."""

    has_board = True
    kind: str

    def __init__(self, window: Window, game: PastGame, number: int) -> None:
        super().__init__(window)
        self._game = game
        self._states = History.of(game.record).states()
        self._length = len(game.record.moves)
        self._number = min(number, self._length)
        self._is_running = False

    def press(self, key: str) -> bool:
        if key in _STRIDES:
            self.do_step(str(_STRIDES[key]))
        return key in _STRIDES

    def do_go(self, number: str) -> None:
        self._number = max(0, min(whole_number(number), self._length))
        self._is_running = False

    def do_step(self, moves: str) -> None:
        self.do_go(str(self._number + whole_number(moves)))

    def do_run(self) -> None:
        is_running = not self._is_running
        if is_running and self._number == self._length:
            self.do_go("0")
        self._is_running = is_running

    def do_tick(self) -> None:
        if self._is_running:
            self.do_step("1")
            self._is_running = self._number < self._length

    def do_branch(self) -> None:
        """Begin another game from the position on show."""
        record = self._game.record.until(self._board().number)
        opening = Note("Your move", "This is another game on the same cards.")
        self.window.ask_if_losing(
            lambda: self.window.play(self.library.branch(record, self._game.setup), opening)
        )

    def _step(self, number: int) -> Step:
        move = self._game.record.moves[number - 1]
        return step_between(self._states[number - 1], move, self._states[number])

    def _board_after(self, number: int) -> Board:
        last = self._step(number) if number else None
        return Board.of(self._game.record, self._states[number], number, last)

    def _board(self) -> Board:
        return self._board_after(self._number)

    @property
    def _caption(self) -> str:
        if not (number := self._number):
            return "The deal"
        return f"Move {number}: {messages.move(self._step(number), self.window.interface)}"

    def _message(self) -> Note:
        return Note(self._caption)

    def view(self) -> View:
        return View(
            self.kind,
            f"{self.kind.capitalize()} of {self._game.record.game.title}",
            details=[f"move {self._number} of {self._length}"],
            board=self._board(),
            timeline=Timeline(self._number, self._length, self._caption, self._is_running),
            message=self._message(),
        )

    def _own_buttons(self) -> list[Button]:
        return [Button("Pause" if self._is_running else "Run", ("run",), "space")]

    def buttons(self) -> list[Button]:
        place: Place = "bar" if self.window.interface == "page" else "spare"
        return [
            Button("‹", ("step", "-1"), detail="Back one move"),  # noqa: RUF001
            Button("›", ("step", "1"), detail="Forward one move"),  # noqa: RUF001
            Button("Step", ("step", "1"), "←→,right", "keys"),
            *self._own_buttons(),
            Button("Play on", ("branch",), "p", place, detail="Play on from here"),
            Button("Close", ("close",), "escape,v", "keys"),
        ]


class SolverLine(Playback):
    kind = "solution"

    def __init__(self, window: Window, game: PastGame, number: int, address: str) -> None:
        super().__init__(window, game, number)
        self._address, self._is_running = address, True

    def _message(self) -> Note:
        return Note(self._caption, "The solver has seen every card.")


def watch_win(window: Window, game: PastGame, first_moves: Sequence[str] = ()) -> None:
    """Show the solver's line from the end of a game, by way of `first_moves` if they allow it."""
    record = game.record

    def found(answer: tuple[int, tuple[str, ...]]) -> None:
        kept, moves = answer
        window.library.store.note_exposure(record)
        line = record._replace(moves=record.moves[:kept] + moves)
        address = f"/replay/{replay_token(line) or ''}?move={kept}"
        window.show(SolverLine(window, PastGame(line, game.setup), kept, address))
        if kept < len(record.moves):
            where = f"move {kept}" if kept else "the deal"
            window.notify(f"The solver finds no win from there, so this goes back to {where}.")

    search = partial(searches.best_line, record, tuple(first_moves))
    window.search(search, found, long=True, wait=(record.goal.watch, "Asking the solver"))
