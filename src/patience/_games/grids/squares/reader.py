"""What the engine asks of a game. Hands are sets of cards, as in `patience._engine.bits`."""

from patience._engine.network import Network

TRAITS = 1600
"""How many features a game may use for one hand."""
KINDS = 16
DECK_TRAITS = 80


class Reader:
    """Scores a full hand for the solver, and describes any hand to the coach."""

    def __init__(self, side: int, is_sided: bool) -> None:
        self.side = side
        self.is_sided = is_sided
        """Whether good play treats rows and columns differently, as `lean` tells them apart."""

        # What `read` found.
        self.worth = 0
        """The points that the hand can count on, in the network's units."""
        self.traits = [0] * 3
        self.kind = 0
        """A coarse class, for describing a spot by the two hands that cross there."""
        self.wants = 0
        """The cards that would help it."""
        self.lean = 0
        """Positive if it is played for its suit, and negative if for its ranks."""

    def points(self, hand: int, starter: int) -> int:
        raise NotImplementedError

    def read(self, hand: int, unseen: int) -> None:
        raise NotImplementedError

    def read_deck(self, unseen: int, network: Network) -> int:
        """Add features below DECK_TRAITS. Returns the worth of what is scored outside the hands."""
        return 0
