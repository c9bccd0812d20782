"""The rules of Four Seasons."""

from __future__ import annotations

from typing import NamedTuple

from patience._errors import IllegalMoveError
from patience._games.four_seasons.dead_end import is_dead_end
from patience._games.four_seasons.notation import (
    ANY_FOUNDATION,
    CROSS,
    FOUNDATIONS,
    HAND,
    SOURCES,
    WASTE,
    Move,
    read_move,
)
from patience._games.four_seasons.ranks import ACE, a_rank, rank_above, rank_below
from patience._kit.layout import Cards
from patience.cards import Card


class Position(NamedTuple):
    """Every pile is a stack whose last card is its top."""

    hand: Cards
    waste: Cards
    cross: tuple[Cards, ...]
    foundations: tuple[Cards, ...]
    start_rank: int
    wrap: bool
    """Whether a king may go on an ace in the cross."""

    @classmethod
    def deal(cls, deck: Cards, *, wrap: bool) -> Position:
        return cls(
            hand=deck[:5:-1],
            waste=(),
            cross=tuple((card,) for card in deck[:5]),
            foundations=((deck[5],), (), (), ()),
            start_rank=deck[5].rank,
            wrap=wrap,
        )

    def pile(self, name: str) -> Cards:
        if name == HAND:
            return self.hand
        if name == WASTE:
            return self.waste
        return (self.cross if name in CROSS else self.foundations)[int(name[1]) - 1]

    def top(self, name: str) -> Card | None:
        pile = self.pile(name)
        return pile[-1] if pile else None

    @property
    def unseen(self) -> int:
        return max(len(self.hand) - 1, 0)

    @property
    def score(self) -> int:
        """The number of cards on the foundations."""
        return sum(map(len, self.foundations))

    @property
    def won(self) -> bool:
        return self.score == 52

    @property
    def pseudo_blocked(self) -> bool:
        """The hand is all but gone and nothing can go up at once. The game may yet be won."""
        return len(self.hand) <= 1 and not self.won and not self.foundation_moves()

    @property
    def game_over(self) -> bool:
        """The hand is gone, and it is proved that no other card can ever go up."""
        if self.hand or not self.pseudo_blocked:
            return False
        return is_dead_end(self.waste, self.cross, self.goes_up, wrap=self.wrap)

    @property
    def finished(self) -> bool:
        return self.won or self.game_over

    def rank_held_by(self, rank: int) -> int | None:
        """The rank that may go on this one in the cross, if any."""
        return None if rank == ACE and not self.wrap else rank_below(rank)

    def foundation_for(self, card: Card) -> str:
        """The foundation of the card's suit or, until there is one, the first that is empty."""
        suits = [pile[0].suit if pile else None for pile in self.foundations]
        return FOUNDATIONS[suits.index(card.suit if card.suit in suits else None)]

    def goes_up(self, card: Card) -> bool:
        """Whether the card is the next that its foundation needs."""
        return len(self.pile(self.foundation_for(card))) == (card.rank - self.start_rank) % 13

    def foundation_moves(self) -> list[Move]:
        return [
            Move(source, self.foundation_for(card))
            for source in SOURCES
            if (card := self.top(source)) and self.goes_up(card)
        ]

    def legal_moves(self) -> list[Move]:
        moves = (
            Move(source, target) for source in SOURCES for target in (*FOUNDATIONS, *CROSS, WASTE)
        )
        return [move for move in moves if self.objection(move) is None]

    def parse_move(self, text: str) -> Move:
        """Read a move, and settle which foundation a bare `f` means."""
        move = read_move(text)
        if move.target == ANY_FOUNDATION and move.source in SOURCES:
            card = self.top(move.source)
            return Move(move.source, self.foundation_for(card) if card else FOUNDATIONS[0])
        return move

    def play(self, move: Move) -> Position:
        if objection := self.objection(move):
            raise IllegalMoveError(objection)
        source, target = self.pile(move.source), self.pile(move.target)
        return self._with(move.source, source[:-1])._with(move.target, (*target, source[-1]))

    def after(self, text: str) -> Position:
        return self.play(self.parse_move(text))

    def objection(self, move: Move) -> str | None:
        """Why the rules forbid the move, or None if they allow it."""
        source, target = move
        if source not in SOURCES:
            return "a card never leaves a foundation"
        if target == HAND:
            return "no card can go to the hand"
        card = self.top(source)
        if card is None:
            return f"{_PILE_NAMES.get(source, source)} is empty"
        if source == target:
            return f"that card is already on {_PILE_NAMES.get(target, target)}"
        if target == WASTE:
            return None if source == HAND else "the waste takes cards only from the hand"
        if target in CROSS:
            return self._cross_objection(card, target)
        return self._foundation_objection(card, target)

    def _cross_objection(self, card: Card, target: str) -> str | None:
        top = self.top(target)
        if top is None or card.rank == self.rank_held_by(top.rank):
            return None
        refusal = f"{a_rank(card.rank)} cannot go on {a_rank(top.rank)}"
        if (needed := self.rank_held_by(top.rank)) is None:
            return f"{refusal}; under strict rules nothing goes on an Ace in the cross"
        return f"{refusal}; {target} needs {a_rank(needed)}"

    def _foundation_objection(self, card: Card, target: str) -> str | None:
        top = self.top(target)
        if top is None:
            if card.rank == self.start_rank:
                return None
            needed = a_rank(self.start_rank)
            return f"{a_rank(card.rank)} cannot start a foundation; {target} needs {needed}"
        if len(self.pile(target)) == 13:
            return f"{target} is complete"
        successor = Card(rank_above(top.rank), top.suit)
        if card == successor:
            return None
        return f"the {card.name} cannot go on the {top.name}; {target} needs the {successor.name}"

    def _with(self, name: str, pile: Cards) -> Position:
        if name == HAND:
            return self._replace(hand=pile)
        if name == WASTE:
            return self._replace(waste=pile)
        i = int(name[1]) - 1
        if name in CROSS:
            return self._replace(cross=(*self.cross[:i], pile, *self.cross[i + 1 :]))
        return self._replace(foundations=(*self.foundations[:i], pile, *self.foundations[i + 1 :]))


_PILE_NAMES = {HAND: "the hand", WASTE: "the waste"}
