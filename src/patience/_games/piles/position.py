"""A position in any pile game: its legal moves, and what each leads to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from itertools import accumulate, pairwise
from typing import NamedTuple

from patience._contract.layout import Cards
from patience._games.piles.rules import NUMBERS, Places, Rules, are_neighbours, places_of

_MOST_POSITIONS = 400  # The proof of "Game over" runs between a move and the next prompt.


class Move(NamedTuple):
    """So many cards go from one pile to another. Dealing and turning the waste over do so too."""

    source: int
    target: int
    size: int = 1


class Position(NamedTuple):
    rules: Rules
    piles: tuple[bytes, ...]
    """In the order of `Places`, each with its top card last."""
    down: tuple[int, ...]
    """How many cards are face down in each column."""
    turns: int = 0
    """How often the waste has been turned over. With no limit on passes it stops at 1."""
    start_rank: int = 0

    @classmethod
    def deal(cls, rules: Rules, deck: Cards) -> Position:
        cards = bytes(NUMBERS[card] for card in deck)
        ends = list(accumulate(rules.columns, initial=0))
        columns = [cards[start:end] for start, end in pairwise(ends)]
        first = cards[ends[-1] : ends[-1] + (rules.foundations != "ace")]
        stock = cards[ends[-1] + len(first) :][::-1]
        others = [b""] * (len(places_of(rules).foundations) - 1)
        return cls(
            rules,
            (*columns, *[b""] * rules.cells, first, *others, stock, b""),
            tuple(size - 1 if rules.face_down else 0 for size in rules.columns),
            start_rank=first[0] // 4 if rules.foundations == "dealt" else 0,
        )

    @property
    def places(self) -> Places:
        return places_of(self.rules)

    @property
    def stock(self) -> bytes:
        return self.piles[-2]

    @property
    def waste(self) -> bytes:
        return self.piles[-1]

    # What the player knows.

    def face_up(self, pile: int) -> bytes:
        if pile < len(self.down):
            return self.piles[pile][self.down[pile] :]
        if pile == len(self.piles) - 2:
            return self.stock[-1:] if self.rules.open_stock else b""
        return self.piles[pile]

    def unseen_by_pile(self) -> dict[int, int]:
        """How many cards have never been face up. They are at the bottom of their piles."""
        return {**dict(enumerate(self.down)), len(self.piles) - 2: self.unseen_in_stock}

    @property
    def unseen_in_stock(self) -> int:
        return 0 if self.turns else max(len(self.stock) - self.rules.open_stock, 0)

    @property
    def unseen(self) -> int:
        return sum(self.down) + self.unseen_in_stock

    def unseen_cards(self) -> list[int]:
        """In order of rank, which tells nothing of where they lie."""
        counts = self.unseen_by_pile().items()
        return sorted(card for pile, count in counts for card in self.piles[pile][:count])

    def with_unseen(self, cards: Iterable[int]) -> Position:
        """The same to look at, with the unseen cards in this order."""
        piles, rest = list(self.piles), bytes(cards)
        for pile, count in self.unseen_by_pile().items():
            piles[pile], rest = rest[:count] + piles[pile][count:], rest[count:]
        return self._replace(piles=tuple(piles))

    def with_deck(self, deck: Cards) -> Position:
        dealt, counts = Position.deal(self.rules, deck), self.unseen_by_pile().items()
        return self.with_unseen(b"".join(dealt.piles[pile][:count] for pile, count in counts))

    # The result.

    @property
    def score(self) -> int:
        """The cards on four foundations, or those that have left the tableau for a single one."""
        if self.rules.foundations == "single":
            return sum(self.rules.columns) - sum(map(len, self.piles[: len(self.down)]))
        return sum(map(len, self.piles[-6:-2]))

    @property
    def won(self) -> bool:
        return self.score == (sum(self.rules.columns) if self.rules.foundations == "single" else 52)

    @property
    def finished(self) -> bool:
        return self.won or _is_dead_end(self)

    # Moves.

    def run(self, pile: int) -> bytes:
        """The cards at the top of a pile that are in sequence. Only a column has more than one."""
        cards, holds = self.face_up(pile), self.places.holds
        start = len(cards) - 1
        while pile < len(self.down) and start > 0 and cards[start] in holds[cards[start - 1]]:
            start -= 1
        return cards[start:]

    def taken_by(self, column: int) -> frozenset[int]:
        """The cards that may go on a column."""
        cards, places = self.piles[column], self.places
        return places.holds[cards[-1]] if cards else places.fill_spaces

    def height(self, card: int) -> int:
        """How many cards of its suit go up before it."""
        return (card // 4 - self.start_rank) % 13

    def fits_foundation(self, card: int, foundation: int) -> bool:
        cards, rules = self.piles[foundation], self.rules
        if rules.foundations == "single":
            return are_neighbours(rules, card, cards[-1]) or are_neighbours(rules, cards[-1], card)
        return self.height(card) == len(cards) and (not cards or cards[0] % 4 == card % 4)

    def foundation_for(self, card: int) -> int:
        """That of the card's suit or, until there is one, the first that is empty."""
        foundations = self.places.foundations
        in_suit = (n for n in foundations if self.piles[n] and self.piles[n][0] % 4 == card % 4)
        return next(in_suit, next((n for n in foundations if not self.piles[n]), foundations[0]))

    def goes_up(self, card: int) -> bool:
        return self.fits_foundation(card, self.foundation_for(card))

    def dealing(self) -> Move | None:
        """What `d` does: it turns cards from the stock, or else turns the waste over."""
        rules, places = self.rules, self.places
        if self.stock:
            target = places.foundations[0] if rules.foundations == "single" else places.waste
            return Move(places.stock, target, min(rules.draw, len(self.stock)))
        if self.waste and self.turns + 1 != rules.passes:
            return Move(places.waste, places.stock, len(self.waste))
        return None

    def sources(self) -> list[int]:
        """The piles whose top cards may be played."""
        places = self.places
        piles = [*places.columns, *places.cells, places.waste]
        piles += [places.stock] * self.rules.open_stock
        piles += places.foundations if self.rules.take_back else ()
        return [pile for pile in piles if self.piles[pile]]

    def legal_moves(self) -> list[Move]:
        takers = [self.taken_by(column) for column in self.places.columns]
        moves = [move for source in self.sources() for move in self._moves_from(source, takers)]
        return [*moves, deal] if (deal := self.dealing()) else moves

    def moves_from(self, source: int) -> list[Move]:
        """The moves of a pile's cards, but for dealing: up, within the tableau, and to cells."""
        takers = [self.taken_by(column) for column in self.places.columns]
        return list(self._moves_from(source, takers)) if source in self.sources() else []

    def _moves_from(self, source: int, takers: list[frozenset[int]]) -> Iterator[Move]:
        places, top = self.places, self.piles[source][-1]
        is_up = source in places.foundations
        for target in () if is_up else places.foundations:
            if self.fits_foundation(top, target):
                yield Move(source, target)
        cards = self.run(source) if self.rules.groups else (top,)
        for target, taken in enumerate(takers):
            if target != source and not taken.isdisjoint(cards):
                depth = next(depth for depth, card in enumerate(cards) if card in taken)
                yield Move(source, target, len(cards) - depth)
        for target in () if is_up else places.cells:
            if not self.piles[target]:
                yield Move(source, target)

    def play(self, move: Move) -> Position:
        """After a move that is known to be legal."""
        source, target, size = move
        piles, down, turns = list(self.piles), self.down, self.turns
        stock = len(piles) - 2
        cards, piles[source] = piles[source][-size:], piles[source][:-size]
        piles[target] += cards[::-1] if stock in (source, target) else cards
        if target == stock:
            turns = turns + 1 if self.rules.passes else 1
        if source < len(down) and 0 < down[source] == len(piles[source]):
            down = (*down[:source], down[source] - 1, *down[source + 1 :])
        return Position(self.rules, tuple(piles), down, turns, self.start_rank)

    def after(self, moves: Iterable[Move]) -> Position:
        return reduce(Position.play, moves, self)

    def likeness(self) -> tuple[object, ...]:
        """Equal for positions that differ only in the order of like piles."""
        places = self.places
        columns = sorted(zip(self.piles, self.down, strict=False))
        cells = sorted(self.piles[places.cells.start : places.cells.stop])
        return *columns, *cells, self.stock, self.waste, self.turns


@lru_cache(maxsize=64)  # Saving a position and showing it both ask, and so does each pass.
def _is_dead_end(start: Position) -> bool:
    """True only if every position in reach was tried, and none has a new card up or turned."""
    places, score, unseen = start.places, start.score, start.unseen
    room = [start.piles[n] for n in (*places.cells, *places.columns)].count(b"")
    if start.unseen_in_stock or (room > 1 and not start.rules.kings_only and start.rules.build):
        return False  # With that much room there are too many positions to try.
    seen, queue = {start.likeness()}, [start]
    for position in queue:
        for after in map(position.play, position.legal_moves()):
            if after.score > score or after.unseen < unseen or len(seen) > _MOST_POSITIONS:
                return False
            if (likeness := after.likeness()) not in seen:
                seen.add(likeness)
                queue.append(after)
    return True
