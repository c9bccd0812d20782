"""One game in progress: the commands that change it, and the snapshot that shows it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from patience._contract.state import State
from patience._play.advice import Advice
from patience._play.assistance import Assistance
from patience._play.clock import Clock
from patience._play.ending import Ending
from patience._play.line import Line
from patience._play.playable import Playable
from patience._play.replay import Replay
from patience._play.snapshot import Snapshot
from patience._store import FAIR, Origin, Saver, Setup, Status

if TYPE_CHECKING:
    from patience._play.room import Room


class Session(Playable):
    """Each command is saved before it returns.

    A win is final. The player can still step back through the game, but that is not saved, and a
    different move from there begins another game.
    """

    def __init__(
        self,
        room: Room,
        line: Line,
        setup: Setup,
        assistance: Assistance,
        clock: Clock | None = None,
        saver: Saver | None = None,
    ) -> None:
        super().__init__(room, line)
        self.advice = Advice(self)
        self._begin(setup, assistance, clock or Clock(), saver)
        self._has_won = line.state.won
        self._learn_of_help(line.state)

    @property
    def assisted(self) -> bool:
        return self._assistance.applies_to(self.line.states[self.status.cursor])

    @property
    def kind(self) -> str:
        """The row of the statistics that it counts in, or will with its next move."""
        if self.line.practice:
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
        if not self._assistance.assisted:
            return "You have learnt more of these cards since, so playing on counts as assisted."
        if not self.line.moves:
            return "You have had help with these cards, so this game counts as assisted."
        return "This game counts as assisted."

    @property
    def help_would_cost(self) -> bool:
        """Whether advice now would change how the game counts."""
        return not self.is_over and self.kind not in ("assisted", "practice")

    @property
    def is_over(self) -> bool:
        """A game that was won is over, however far back the player has stepped."""
        return self._has_won or self.state.finished

    @property
    def status(self) -> Status:
        """The game as it is saved."""
        cursor = len(self.line.moves) if self._has_won else self.line.cursor
        state, assisted = self.line.states[cursor], self._assistance.assisted
        return Status(cursor, state.score, state.finished, state.won, assisted, self.clock.seconds)

    @property
    def game_id(self) -> int | None:
        """None unless the game is saved just as it stands."""
        return self._saver.game_id if self.room.store.saves else None

    @property
    def is_behind(self) -> bool:
        """Whether its saved game has been played on elsewhere. A move here would then fork it."""
        return self._saver.is_behind()

    def replay(self) -> Replay:
        # After a win the saved game is the whole line, wherever the cursor is.
        game_id = self.game_id if self.line.cursor == self.status.cursor else None
        return Replay(self.room, self.line.record, self.setup, game_id=game_id, session=self)

    def play(self, *moves: str) -> list[str]:
        """Make the moves, then any automatic ones. They are returned, and undone, together."""
        line, start = self.line, self.line.cursor
        moves += tuple(self._automatic(self.state.after(*moves)))
        if self._has_won and (end := self.state.after(*moves)) in line.states[start + 1 :]:
            line.cursor = line.states.index(end, start + 1)
        else:
            if self._has_won:
                self._branch_off()
            line.extend(moves, as_one=True)
        self._moved(start)
        return line.moves[start : line.cursor]

    def undo(self) -> list[str]:
        undone, start = self.state, self.line.cursor
        moves = self.line.undo()
        if not self._has_won:
            self._assistance.undo(undone, self.state, practice=self.line.practice)
        self._moved(start)
        return moves

    def redo(self) -> list[str]:
        start = self.line.cursor
        moves = self.line.redo()
        self._moved(start)
        return moves

    def note_advice(self) -> None:
        """The player has been told something about these cards that they could not see."""
        before = self._assistance.assisted
        self._assistance.advise(self.line.states[self.status.cursor])
        if self._assistance.assisted != before:
            self._save(self.line.cursor)
        self.room.store.note_exposure(self.line.deal)

    def save(self) -> None:
        """For a game that comes with moves, and should be found again before it has another."""
        self._save(0)

    def attend(self) -> None:
        """The player is at the table, so the clock runs."""
        if self.is_over:
            self.clock.stop()
        else:
            self.clock.run()

    def leave(self) -> None:
        """Stop the clock and the searches, and make sure of the saved copy."""
        self.clock.stop()
        self.advice.rest()
        if self._is_worth_saving and not self._saver.confirm(self.status):
            self._write(0)

    def _begin(
        self, setup: Setup, assistance: Assistance, clock: Clock, saver: Saver | None = None
    ) -> None:
        room = self.room
        self.setup = setup
        self.clock = clock
        self._assistance = assistance
        self._saver = saver or Saver(room.store.database, self.line.deal, setup, room.tell)
        self._is_worth_saving = saver is not None and room.store.saves
        self._has_won = False
        self.ending = Ending(self)

    def _branch_off(self) -> None:
        if won_as := self.game_id:
            self.room.tell(f"Game {won_as} stays won, and this is another game.")
        kept = self.line.cursor
        self._begin(branch_setup(self.setup, kept), Assistance.of_branch(kept), Clock())

    def _automatic(self, state: State) -> Sequence[str]:
        is_on = self.room.preferences.is_on
        finish = state.finishing_moves() if is_on("finish") else ()
        return finish or (state.safe_moves() if is_on("safe") else ())

    def _learn_of_help(self, state: State) -> None:
        """It may have come by way of another game on these cards, or another terminal."""
        assistance, store, deal = self._assistance, self.room.store, self.line.deal
        if assistance.assisted or assistance.exposed:
            return
        if game_id := self.game_id:
            assistance.exposed = self._saver.is_exposed()
            if self.setup.origin != Origin.REPEATED:
                assistance.compare_with_later_tries(game_id, deal, state, store)
        elif state is self.line.states[0]:
            assistance.assisted = store.was_exposed_unplayed(deal)

    def _moved(self, start: int) -> None:
        self.attend()
        if not self._has_won:
            self._learn_of_help(self.line.states[start])
            self._assistance.play_on()
            self._save(start)
            self._has_won = self.state.won
            # Cards can still be shuffled once a game is lost, but it has ended only once.
            if not (self.state.finished and self.ending.has_come):
                self.ending = Ending(self)
                if self.state.finished:
                    self.ending.find_personal_bests()
        self.advice.follow(start)

    def _save(self, unchanged: int) -> None:
        self._is_worth_saving = self.room.store.saves and bool(self.line.moves)
        if self._is_worth_saving:
            self._write(unchanged)

    def _write(self, unchanged: int) -> None:
        self._saver.save(self.line.moves, self.line.joined, unchanged, self.status)

    def _complete(self, shown: Snapshot) -> Snapshot:
        return shown._replace(
            hint=self.advice.hint,
            light=self.advice.light,
            afterwords=self.ending.afterwords if shown.finished else (),
            to_share=self.ending.to_share if shown.finished else None,
            assisted=self.assisted,
            practice=self.line.practice,
            can_undo=self.line.allows_undo,
            can_redo=self.line.has_redo,
            seconds=self.clock.seconds if self.room.preferences.is_on("clock") else None,
        )


def branch_setup(setup: Setup, moves_kept: int) -> Setup:
    """For another game on the same cards."""
    origin = setup.origin if setup.origin == Origin.FIXED_DECK else Origin.REPEATED
    return setup._replace(origin=origin, daily=setup.daily and not moves_kept)
