"""One game in progress: its moves, its clock, its saved copy, and whether it has had help.

A game is *assisted* once a move of it could have used what a player cannot know: advice, or cards
that are still face down. Help that comes when a game is over, or has been left, only *exposes* its
cards: the result stands, and the game is assisted if it is played on.
"""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from patience._contract.game import State
from patience._errors import IllegalMoveError
from patience._formats.records import MAX_MOVES, Record
from patience._play.history import History
from patience._play.options import Options
from patience._store import FAIR, Origin, SavedGame, Saver, Setup, Status, Store, StoreError
from patience._store.store import Contents

if TYPE_CHECKING:
    from patience._contract.advice import Solution

_LONGEST_THOUGHT = 180.0
"""After a silence of this many seconds, the player is taken to have left."""


class Clock:
    """Time played, without the time away."""

    def __init__(self, seconds: float | None = 0.0) -> None:
        """None is for a game whose earlier time is unknown, and stays so."""
        self._seconds = seconds
        self._since: float | None = None

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float | None:
        if self._seconds is None or self._since is None:
            return self._seconds
        return self._seconds + min(time.monotonic() - self._since, _LONGEST_THOUGHT)

    @property
    def stops_at(self) -> float | None:
        """What it will show if the player does nothing more."""
        return None if self._seconds is None else self._seconds + self.is_running * _LONGEST_THOUGHT

    def run(self) -> None:
        """Call this at each sign of life."""
        self._seconds, self._since = self.seconds, time.monotonic()

    def stop(self) -> None:
        self._seconds, self._since = self.seconds, None

    def advance_to(self, seconds: float | None) -> None:
        if self._seconds is not None and seconds is not None:
            self._seconds += max(seconds - (self.seconds or 0), 0)


class Session:
    """Each move is saved before its method returns. One that is refused changes nothing.

    A win is final. The player can still step back through the game, but that is not saved, and a
    different move from there begins another game.
    """

    _assisted: bool

    def __init__(
        self,
        store: Store,
        options: Options,
        tell: Callable[[str], None],
        record: Record,
        setup: Setup,
        *,
        assisted: bool = False,
        saved: Contents | None = None,
    ) -> None:
        self._store, self._options, self._tell = store, options, tell
        self.deal = record.until(0)
        self.solutions: dict[State, Solution] = {}
        """What the solver has said of this game's positions."""
        self.history = (
            History.of(record, saved.joined, saved.saved.moves) if saved else History.of(record)
        )
        self._begin(setup, assisted or store.was_exposed_unplayed(record), saved)
        self._follows_solver = bool(saved) and (
            store.preferences().get(f"hints.{self.game_id}") == "solver"
        )
        self._win = self.history if self.state.won else None
        self._look_for_help()

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def record(self) -> Record:
        """The game so far."""
        return self.deal._replace(moves=tuple(map(str, self.history.moves())))

    @property
    def has_moves(self) -> bool:
        """Undone ones count."""
        return bool(self.history.made or self.history.undone)

    @property
    def is_over(self) -> bool:
        """A game that was won is over, however far back the player has stepped."""
        return self._win is not None or self.state.finished

    @property
    def status(self) -> Status:
        """The game as it is saved."""
        state, number, *_ = self._win or self.history
        return Status(
            number, state.score, state.finished, state.won, self._assisted, self.clock.seconds
        )

    @property
    def game_id(self) -> int | None:
        """None unless the game is saved just as it stands."""
        return self._saver.game_id if self._store.saves else None

    @property
    def save_problem(self) -> str | None:
        """A sentence that says why the latest moves are not saved."""
        return self._saver.problem

    @property
    def follows_solver(self) -> bool:
        """Whether hints are the solver's, and not the coach's. It is saved with the game."""
        return self._follows_solver

    @follows_solver.setter
    def follows_solver(self, follows: bool) -> None:
        self._follows_solver = follows
        if self.game_id:
            self._store.set_preference(f"hints.{self.game_id}", "solver" if follows else "coach")

    # How the game counts.

    @property
    def assisted(self) -> bool:
        """Whether it is, or will be with its next move."""
        return self._assisted or (self._exposed and not self.is_over)

    @property
    def kind(self) -> str:
        """The row of the statistics that it counts in, or will with its next move."""
        if self.setup.practice:
            return "practice"
        if self.assisted:
            return "assisted"
        return FAIR if self.setup.origin == Origin.DEALT else str(self.setup.origin)

    @property
    def caveat(self) -> str | None:
        """What a player who sits down to this game may not know of how it counts."""
        if self.is_over or self.kind not in ("assisted", Origin.REPEATED):
            return None
        if not self.assisted:
            return "You have played these cards before, so this game counts as repeated."
        if not self._assisted:
            return "You have learnt more of these cards since, so playing on counts as assisted."
        if not self.has_moves:
            return "You have had help with these cards, so this game counts as assisted."
        return "This game counts as assisted."

    def advice_would_assist(self) -> bool:
        return self._can_become_assisted() and not self.state.finished

    def move_would_assist(self) -> bool:
        self._look_for_help()
        return self._can_become_assisted() and self._exposed

    def undo_would_assist(self) -> bool:
        """It raises the refusal of an undo that is not allowed."""
        earlier = self.history.undo(practice=self.setup.practice)
        return self._can_become_assisted() and earlier.state.unseen > self.state.unseen

    def note_advice(self) -> None:
        """The player has been told something about these cards that they could not see."""
        self._exposed = True
        if self.assisted and not self._assisted:
            self._assisted = True
            self.save(self.history.number)
        self._store.note_exposure(self.deal)

    # Moves.

    def play(self, *moves: str) -> None:
        """Make the moves, then any automatic ones. They are undone together."""
        moves += tuple(self._automatic(self.state.after(*moves)))
        history = self.history.play(moves, as_one=True)
        if history.number > MAX_MOVES:  # Or its export could not be read back.
            raise IllegalMoveError(f"a game has at most {MAX_MOVES:,} moves")
        if self._win:
            on_the_way = (each for each in self.history.ahead() if each.state == history.state)
            if again := next(on_the_way, None):
                history = again
            else:
                self._branch_off()
        elif self.history.undone:
            self._expose_first_tries()
        self._go_to(history)

    def undo(self) -> None:
        self._assisted |= self.undo_would_assist()
        self._go_to(self.history.undo(practice=self.setup.practice))

    def redo(self) -> None:
        self._go_to(self.history.redo(practice=self.setup.practice))

    # The clock and the saved copy.

    def run_clock(self) -> None:
        if self.is_over:
            self.clock.stop()
        else:
            self.clock.run()

    def pause(self) -> None:
        """Stop the clock, and make sure of the saved copy."""
        self.clock.stop()
        has_been_saved = self.game_id or self.save_problem
        if has_been_saved and not self._saver.save_clock(self.clock.seconds):
            self.save()

    def save(self, unchanged: int = 0) -> None:
        """Save the game, whose first `unchanged` moves are saved already."""
        if self._store.saves and self.has_moves:
            saved_as = self.game_id
            self._saver.save(self.history.line, unchanged, self.status)
            if self._follows_solver and self.game_id != saved_as:
                self.follows_solver = True  # Now that there is an ID to keep it under.

    def is_behind(self) -> bool:
        """Whether the saved game has been played on elsewhere. Its clock is taken over."""
        has_moved_on, seconds = self._saver.compare()
        self.clock.advance_to(seconds)
        return has_moved_on

    def _begin(self, setup: Setup, assisted: bool, saved: Contents | None = None) -> None:
        self.setup = setup
        self.clock = Clock(saved.saved.seconds) if saved else Clock()
        self._assisted = assisted
        self._exposed = bool(saved and saved.exposed)
        self._compared: set[SavedGame] = set()
        row = (saved.saved.id, saved.revision) if saved else (None, 0)
        self._saver = Saver(self._store.database, self.deal, setup, self._tell, *row)

    def _branch_off(self) -> None:
        if won_as := self.game_id:
            self._tell(f"Game {won_as} stays won, and this is another game.")
        kept, self._win = self.history.number, None
        self._begin(branch_setup(self.setup, kept), assisted=kept > 0)

    def _automatic(self, state: State) -> Sequence[str]:
        finish = state.finishing_moves() if self._options.is_on("finish") else ()
        return finish or (state.safe_moves() if self._options.is_on("safe") else ())

    def _go_to(self, history: History) -> None:
        unchanged = min(self.history.number, history.number)
        self._look_for_help()
        self.history = history
        self.run_clock()
        if not self._win:
            self._assisted |= self._exposed
            self.save(unchanged)
            self._win = history if history.state.won else None

    def _can_become_assisted(self) -> bool:
        return not (self._assisted or self._win or self.setup.practice)

    def _look_for_help(self) -> None:
        """It may have come by way of another game on these cards, or another terminal."""
        if self._assisted or self._exposed:
            return
        if game_id := self.game_id:
            self._exposed = self._saver.is_exposed() or self._was_overtaken(game_id)
        elif not self.history.number:
            self._exposed = self._store.was_exposed_unplayed(self.deal)

    def _was_overtaken(self, game_id: int) -> bool:
        """Whether this is a first try, and a later one on its cards has shown others of them."""
        if self.setup.origin == Origin.REPEATED:
            return False
        with suppress(StoreError):
            for other in self._store.on_cards(self.deal):
                if other.id > game_id and other not in self._compared:
                    self._compared.add(other)
                    if _shows_more(self._store.contents(other.id).line.end(), self.state):
                        return True
        return False

    def _expose_first_tries(self) -> None:
        """The undone moves are about to be dropped, and with them the proof of what they showed."""
        if self.setup.origin != Origin.REPEATED or not (game_id := self.game_id):
            return
        *_, furthest = self.history.ahead()
        with suppress(StoreError):
            for other in self._store.on_cards(self.deal):
                is_earlier = other.id < game_id and other.kind != Origin.REPEATED
                line = self._store.contents(other.id).line if is_earlier else None
                if line and _shows_more(furthest.state, line.until(other.moves).end()):
                    self._store.note_exposure(self.deal, only=other.id)


def _shows_more(state: State, than: State) -> bool:
    """Whether a card has been face up in one game that is still unseen in another."""
    return not {*than.layout().unseen()} <= {*state.layout().unseen()}


def branch_setup(setup: Setup, moves_kept: int) -> Setup:
    """The setup of another game on the same cards."""
    origin = setup.origin if setup.origin == Origin.FIXED_DECK else Origin.REPEATED
    return setup._replace(origin=origin, daily=setup.daily and not moves_kept)
