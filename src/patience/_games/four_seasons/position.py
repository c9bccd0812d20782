"""The rules of Four Seasons."""

from __future__ import annotations

from typing import NamedTuple

from patience._contract.layout import Cards
from patience._errors import IllegalMoveError
from patience._games.four_seasons.dead_end import is_dead_end
from patience._games.four_seasons.notation import (
    ACE,
    ANY_FOUNDATION,
    CROSS,
    DEAL,
    FOUNDATIONS,
    HAND,
    SOURCES,
    WASTE,
    Move,
    a_rank,
    rank_above,
    rank_below,
    read_move,
)
from patience.cards import Card

_ANY_RANK = 0
_RANK_HELD = {
    wrap: {rank: rank_below(rank) for rank in range(1, 14) if wrap or rank != ACE}
    for wrap in (False, True)
}
_PLACES = {name: place for place, name in enumerate((*SOURCES, *FOUNDATIONS))}
_MOVES = {source: {target: Move(source, target) for target in _PLACES} for source in SOURCES}
_PILE_NAMES = {HAND: "the hand", WASTE: "the waste"}


class Position(NamedTuple):
    """Every pile is a stack whose last card is its top."""

    hand: Cards
    waste: Cards
    cross: tuple[Cards, ...]
    foundations: tuple[Cards, ...]
    start_rank: int
    wrap: bool
    """Whether a king may go on an ace in the cross."""
    face_down: bool = False
    """Whether the hand's next card is hidden, so that it can only be dealt."""

    @classmethod
    def deal(cls, deck: Cards, *, wrap: bool, face_down: bool = False) -> Position:
        return cls(
            hand=deck[:5:-1],
            waste=(),
            cross=tuple((card,) for card in deck[:5]),
            foundations=((deck[5],), (), (), ()),
            start_rank=deck[5].rank,
            wrap=wrap,
            face_down=face_down,
        )

    @property
    def rules(self) -> str:
        return "classic" if self.face_down else "wrap" if self.wrap else "strict"

    @property
    def new_card_pile(self) -> str:
        """The pile on which each new card is first seen."""
        return WASTE if self.face_down else HAND

    def pile(self, name: str) -> Cards:
        if name == HAND:
            return self.hand
        if name == WASTE:
            return self.waste
        if name in CROSS:
            return self.cross[CROSS.index(name)]
        return self.foundations[FOUNDATIONS.index(name)]

    def top(self, name: str) -> Card | None:
        """The pile's top card, if it is face up."""
        pile = self.pile(name)
        return pile[-1] if pile and not (self.face_down and name == HAND) else None

    @property
    def unseen(self) -> int:
        return len(self.hand) if self.face_down else max(len(self.hand) - 1, 0)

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
        return _RANK_HELD[self.wrap].get(rank)

    def foundation_for(self, card: Card) -> str:
        """The foundation of the card's suit or, until there is one, the first that is empty."""
        suits = [pile[0].suit if pile else None for pile in self.foundations]
        return FOUNDATIONS[suits.index(card.suit if card.suit in suits else None)]

    def distance(self, card: Card) -> int:
        """How many cards of its suit must go up before this one."""
        height = (card.rank - self.start_rank) % 13
        for pile in self.foundations:
            if pile and pile[0].suit == card.suit:
                return height - len(pile)
        return height

    def goes_up(self, card: Card) -> bool:
        """Whether the card is the next that its foundation needs."""
        return self.distance(card) == 0

    def foundation_moves(self) -> list[Move]:
        return [
            Move(source, self.foundation_for(card))
            for source in SOURCES
            if (card := self.top(source)) and self.goes_up(card)
        ]

    def legal_moves(self) -> list[Move]:
        """Programs that search spend most of their time here."""
        upward, across = self._foundation_ranks(), self._cross_ranks()
        has_space = _ANY_RANK in across
        moves = []
        for place, pile in enumerate((self.hand, self.waste, *self.cross)):
            if not pile:
                continue
            source, rank = SOURCES[place], pile[-1].rank
            if self.face_down and source == HAND:
                moves.append(DEAL)
                continue
            if rank in upward:
                for n, foundation in enumerate(self.foundations):
                    if upward[n] == rank and _follows_suit(pile[-1], foundation):
                        moves.append(_MOVES[source][FOUNDATIONS[n]])
            if has_space or rank in across:
                for n, needed in enumerate(across):
                    if needed in (rank, _ANY_RANK):
                        moves.append(_MOVES[source][CROSS[n]])
            if source == HAND:
                moves.append(DEAL)
        return moves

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
        hand, waste, cross, foundations, start_rank, wrap, face_down = self
        piles = [hand, waste, *cross, *foundations]
        source, target = _PLACES[move.source], _PLACES[move.target]
        piles[target] += piles[source][-1:]
        piles[source] = piles[source][:-1]
        return Position(
            piles[0], piles[1], tuple(piles[2:7]), tuple(piles[7:]), start_rank, wrap, face_down
        )

    def after(self, text: str) -> Position:
        return self.play(self.parse_move(text))

    def objection(self, move: Move) -> str | None:
        """Why the rules forbid the move, or None if they allow it."""
        source, target = move
        if source not in SOURCES:
            return "a card never leaves a foundation"
        if target == HAND:
            return "no card can go to the hand"
        if not (cards := self.pile(source)):
            return f"{_PILE_NAMES.get(source, source)} is empty"
        if source == target:
            return f"that card is already on {_PILE_NAMES.get(target, target)}"
        if target == WASTE:
            return None if source == HAND else "the waste takes cards only from the hand"
        if self.face_down and source == HAND:
            return "the hand is face down, so its card can only be dealt to the waste"
        card = cards[-1]
        if target in CROSS:
            fits = self._cross_ranks()[CROSS.index(target)] in (card.rank, _ANY_RANK)
            return None if fits else self._cross_refusal(card, target)
        n = FOUNDATIONS.index(target)
        fits = self._foundation_ranks()[n] == card.rank and _follows_suit(card, self.foundations[n])
        return None if fits else self._foundation_refusal(card, target)

    def _cross_ranks(self) -> list[int | None]:
        """The rank that each pile of the cross takes."""
        held = _RANK_HELD[self.wrap]
        return [held.get(pile[-1].rank) if pile else _ANY_RANK for pile in self.cross]

    def _foundation_ranks(self) -> list[int]:
        """The rank that each foundation takes next. A complete one gives the start rank."""
        return [(self.start_rank + len(pile) - 1) % 13 + 1 for pile in self.foundations]

    def _cross_refusal(self, card: Card, target: str) -> str:
        top = self.pile(target)[-1]
        refusal = f"{a_rank(card.rank)} cannot go on {a_rank(top.rank)}"
        if (needed := self.rank_held_by(top.rank)) is None:
            return f"{refusal}; under strict rules nothing goes on an Ace in the cross"
        return f"{refusal}; {target} needs {a_rank(needed)}"

    def _foundation_refusal(self, card: Card, target: str) -> str:
        top = self.top(target)
        if top is None:
            needed = a_rank(self.start_rank)
            return f"{a_rank(card.rank)} cannot start a foundation; {target} needs {needed}"
        if len(self.pile(target)) == 13:
            return f"{target} is complete"
        successor = Card(rank_above(top.rank), top.suit)
        return f"the {card.name} cannot go on the {top.name}; {target} needs the {successor.name}"


def _follows_suit(card: Card, foundation: Cards) -> bool:
    return not foundation or card.suit == foundation[0].suit
