"""What counts as help. It is decided here and nowhere else.

A game is assisted once a move of it could have used what a player cannot know: advice, or cards
that are still face down. Help that comes when a game is over, or has been left, only *exposes* its
cards: the result stands, and the game is assisted if it is played on.
"""

from contextlib import suppress

from patience._contract.state import State
from patience._formats.records import Record
from patience._store import SavedGame, Store, StoreError
from patience._store.store import Contents

UNDO_PEEKED = "You know of a card that is now face down, so this game counts as assisted."


class Assistance:
    def __init__(self, *, assisted: bool = False, exposed: bool = False) -> None:
        self.assisted = assisted
        self.exposed = exposed
        self._compared: set[SavedGame] = set()

    @classmethod
    def of_new_game(cls, record: Record, store: Store) -> "Assistance":
        """Help before the first move counts, although it leaves no saved game behind."""
        return cls(assisted=store.was_exposed_unplayed(record))

    @classmethod
    def of_branch(cls, moves_kept: int) -> "Assistance":
        """To go on from the middle of another game is to undo, knowing how that one went."""
        return cls(assisted=moves_kept > 0)

    @classmethod
    def of_saved_game(cls, game: Contents) -> "Assistance":
        return cls(assisted=game.assisted, exposed=game.exposed)

    def applies_to(self, state: State) -> bool:
        """Whether a move from here would be an assisted one."""
        return self.assisted or (self.exposed and not state.finished)

    def advise(self, state: State) -> None:
        """The player has had a hint, the solver's answer, a review or a winning line."""
        self.exposed = True
        self.assisted = self.applies_to(state)

    def undo(self, undone: State, restored: State, *, practice: bool) -> None:
        if undone.unseen < restored.unseen and not practice:
            self.assisted = True

    def play_on(self) -> None:
        self.assisted |= self.exposed

    def compare_with_later_tries(
        self, game_id: int, deal: Record, state: State, store: Store
    ) -> None:
        """A first try is exposed once another game on its cards has turned more of them."""
        with suppress(StoreError):
            for other in store.on_cards(deal):
                if other.id > game_id and other not in self._compared:
                    self._compared.add(other)
                    self.exposed |= store.contents(other.id).line.end().unseen < state.unseen
