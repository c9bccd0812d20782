"""What counts as help. It is decided here and nowhere else.

A game is assisted once a move of it could have used what a player cannot know: advice, or cards
that are still face down. Help that comes when a game is over, or has been left, only *exposes* its
cards: the result stands, and the game is assisted if it is played on.
"""

from contextlib import suppress

from patience._kit.state import State
from patience._record import Record
from patience._store import Origin, Store, StoreError
from patience._store.store import Contents


class Assistance:
    def __init__(self, *, assisted: bool = False, exposed: bool = False) -> None:
        self.assisted = assisted
        self.exposed = exposed

    @classmethod
    def of_new_game(cls, record: Record, store: Store) -> "Assistance":
        """Help before the first move counts, although it leaves no saved game behind."""
        return cls(assisted=store.was_exposed_unplayed(record))

    @classmethod
    def of_branch(cls, moves_kept: int) -> "Assistance":
        """To go on from the middle of another game is to undo, knowing how that one went."""
        return cls(assisted=moves_kept > 0)

    @classmethod
    def of_saved_game(cls, game: Contents, store: Store) -> "Assistance":
        is_first_try = game.terms.origin != Origin.REPEATED
        exposed = game.exposed or (is_first_try and _was_overtaken(game, store))
        return cls(assisted=game.assisted, exposed=exposed)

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


def _was_overtaken(game: Contents, store: Store) -> bool:
    """Whether a later try at the same cards has turned more of them."""
    unseen = game.record.end().unseen
    for other in store.on_cards(game.line):
        with suppress(StoreError):
            is_later = other.played_at > game.saved.played_at
            if is_later and store.contents(other.id).line.end().unseen < unseen:
                return True
    return False
