"""Positions as sets of cards, for games like Klondike, whose face-up cards are always in runs.

A run can be moved between any two cards that hold it, and back. So it does not matter which of them
it lies on: only which cards are face up, and which of those have yet to leave their dealt places.
docs/dev/pile-engine.md gives the reasons for each short cut.
"""

from itertools import permutations

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._engine.storage import Array, HashTable
from patience._games.piles.position import Position
from patience._games.piles.rules import Rules, places_of
from patience._games.piles.solver.search import PLACES, Search

_UP, _TABLEAU = PLACES["up"], PLACES["tableau"]
_CARD = [1 << card for card in range(53)]
_DECK = (1 << 52) - 1
_KING = 12
_SUIT_COUNTS = [n.bit_count() for n in range(16)]


def suits_stacks(rules: Rules) -> bool:
    """Whether the short cuts hold under these rules."""
    needed = rules.face_down and rules.groups and rules.kings_only and rules.take_back
    barred = rules.wrap or rules.cells or rules.open_stock or rules.foundations != "ace"
    return bool(needed and rules.build and not barred)


def _seating(rules: Rules) -> list[int]:
    """For each two sets of suits, whether cards of the second can all lie on those of the first."""
    holds = places_of(rules).holds
    suits = [[suit for suit in range(4) if n >> suit & 1] for n in range(16)]
    return [
        any(
            all([card in holds[4 + under] for card, under in zip(lower, seats, strict=True)])  # noqa: C419
            for seats in permutations(higher, len(lower))
        )
        for higher in suits
        for lower in suits
    ]


_SEATINGS: dict[Rules, list[int]] = {}


class Stacks(Search):
    """A card is `locked` until it leaves its dealt place, and the top one of those is a `base`.

    The stock and the waste are one `talon`, of which dealing can reach the cards `offered`. Any
    other card is `up`, or is `loose` in a run.
    """

    def __init__(self, rules: Rules, memory: Allowance) -> None:
        Search.__init__(self, memory)
        self.states = Array(4, memory)
        self.tried = HashTable(keys=2, values=1, memory=memory)
        if rules not in _SEATINGS:
            _SEATINGS[rules] = _seating(rules)
        self.seats = _SEATINGS[rules]
        self.held = [sum([_CARD[card] for card in cards]) for cards in places_of(rules).holds]
        self.columns, self.draw, self.passes = len(rules.columns), rules.draw, rules.passes
        self.is_open = rules.draw == 1 and rules.passes == 0
        """Whether every card of the talon can be had at any time."""
        self.skips_deals, self.greed = True, 30
        self.beneath = [0] * 52
        self.order = [0] * 52
        self.earlier = [0] * 52
        self.first = [0] * 7
        self.saved = [0] * 7
        self.covering = 0
        """Cards that lie on unknown ones, and so never go up by themselves. The solver has none."""

    def start(self, position: Position) -> None:
        self._lay_out(position)
        self._begin()

    def _begin(self) -> int:
        self.forget()
        self.states.size = 0
        self.tried.clear()
        return self._add(0)

    def _lay_out(self, position: Position) -> None:
        self.locked = self.base = self.up = self.talon = 0
        for pile, down in zip(position.piles, position.down, strict=False):
            below = -1
            for card in pile[: down + 1]:
                self.beneath[card] = below
                self.locked |= _CARD[card]
                below = card
            self._expose(below)
        for foundation in position.places.foundations:
            for card in position.piles[foundation]:
                self.up |= _CARD[card]
        self.dealt = 0
        for card in position.waste + position.stock[::-1]:
            self.order[self.dealt], self.earlier[card] = card, self.talon
            self.talon |= _CARD[card]
            self.dealt += 1
        self.turns = position.turns if self.passes else 0
        self.in_waste = len(position.waste)
        self._offer()
        self._keep()
        for n in range(7):
            self.first[n] = self.saved[n]

    # The position.

    def _keep(self) -> None:
        self.saved[0], self.saved[1], self.saved[2] = self.locked, self.base, self.up
        self.saved[3], self.saved[4], self.saved[5] = self.talon, self.offered, self.turns
        self.saved[6] = self.in_waste

    def _restore(self) -> None:
        self.locked, self.base, self.up = self.saved[0], self.saved[1], self.saved[2]
        self.talon, self.offered, self.turns = self.saved[3], self.saved[4], self.saved[5]
        self.in_waste = self.saved[6]

    def _load(self, node: int) -> None:
        unmoved = self.states.get(node, 0)
        self.talon = unmoved & self.first[3]
        self.locked = unmoved & self.first[0]
        self.turns = unmoved >> 52
        self.in_waste = self.states.get(node, 2) >> 52
        self.up = self.states.get(node, 1)
        self.base = self.states.get(node, 2) & _DECK
        self.offered = self.states.get(node, 3)

    def _loose(self) -> int:
        return _DECK & ~(self.locked | self.up | self.talon)

    def _wanted(self) -> int:
        return (self.up << 4 | 15) & ~self.up & _DECK

    def _fit(self, rank: int, higher: int, lower: int) -> bool:
        """Whether the lower cards of the rank below can all lie on the higher ones of this rank."""
        if rank == 0:
            return True
        suits = lower >> 4 * rank - 4 & 15
        if rank > _KING:
            return _SUIT_COUNTS[suits] + bits.count(self.base) <= self.columns
        return bool(self.seats[(higher >> 4 * rank & 15) << 4 | suits])

    def _can_land(self, card: int) -> bool:
        loose = self._loose()
        return self._fit(card // 4 + 1, loose | self.base, loose | _CARD[card])

    def _can_leave(self, card: int) -> bool:
        loose = self._loose()
        return self._fit(card // 4, (loose | self.base) & ~_CARD[card], loose)

    def _expose(self, card: int) -> None:
        """A King at the foot of a column is like any King in a space."""
        if card >= 4 * _KING and self.beneath[card] < 0:
            self.locked &= ~_CARD[card]
        elif card >= 0:
            self.base |= _CARD[card]

    def _play(self, card: int, place: int) -> int:
        bit = _CARD[card]
        if self.base & bit:
            self.base ^= bit
            self.locked ^= bit
            self._expose(self.beneath[card])
        elif self.talon & bit:
            self.talon ^= bit
            self.in_waste = bits.count(self.talon & self.earlier[card])
        self.up = self.up | bit if place == _UP else self.up & ~bit
        return self.note(card, place) if self.is_logging else 0

    def _reach(self, in_waste: int) -> int:
        """The cards that dealing brings to the top in the rest of a pass."""
        cards = last = 0
        due = in_waste if in_waste else self.draw
        for n in range(self.dealt):
            bit = _CARD[self.order[n]]
            if self.talon & bit:
                last = bit
                due -= 1
                if due == 0:
                    cards |= bit
                    due = self.draw
        return cards | last

    def _offer(self) -> None:
        self.offered = _DECK if self.is_open else self._reach(self.in_waste)
        if self.passes == 0 and not self.is_open:
            self.offered |= self._reach(0)

    # Searching.

    def expand(self) -> int:
        self._load(self.node)
        self._keep()
        wanted, loose = self._wanted(), self._loose()
        cards = self.talon & self.offered
        if self.turns + 1 < self.passes:
            cards |= self._reach(0)
        while cards:
            card = bits.lowest(cards)
            cards &= cards - 1
            if not self.is_open:
                self._supply_for(card, _TABLEAU)
            if wanted & _CARD[card] and (not self.is_open or self._leads_on(card)):
                self._try(card, _UP, 0)
        cards = self.base | loose & wanted
        while cards:
            card = bits.lowest(cards)
            cards &= cards - 1
            if wanted & _CARD[card]:
                self._supply_for(card, _UP)
            if self.base & _CARD[card]:
                self._supply_for(card, _TABLEAU)
        return 0

    def _leads_on(self, card: int) -> bool:
        """Whether putting up cards of an open talon lets a face-up card of the tableau follow."""
        while self.talon & _CARD[card] and card < 4 * _KING:
            card += 4
        return (self.base | self._loose()) & _CARD[card] != 0

    def _supply_for(self, card: int, place: int) -> int:
        self.card, self.place = card, place
        self.lower = self._loose()
        self.higher = self.lower | self.base
        if place == _UP:
            self.higher &= ~_CARD[card]
            return self._supply(card // 4, 0)
        self.lower |= _CARD[card]
        return self._supply(card // 4 + 1, 0)

    def _supply(self, rank: int, supplied: int) -> int:
        """Try each least set of cards that makes room for the play, from this rank upwards.

        They come from the foundations or an open talon, and need room in their turn.
        """
        lower = self.lower | supplied
        if rank > _KING:
            return self._try(self.card, self.place, supplied) if self._fit(rank, 0, lower) else 0
        at_rank = 15 * _CARD[4 * rank]
        needed = (supplied & self.up) << 4 & self.up & at_rank  # They lie on one that is supplied.
        if not needed and self._fit(rank, self.higher, lower):
            return self._try(self.card, self.place, supplied)
        spare = (self.up | self.talon if self.is_open else self.up) & at_rank & ~needed
        chosen = spare
        while True:
            if self._is_least(rank, self.higher | needed, chosen, lower):
                self._supply(rank + 1, supplied | needed | chosen)
            if not chosen:
                return 0
            chosen = chosen - 1 & spare

    def _is_least(self, rank: int, higher: int, chosen: int, lower: int) -> bool:
        rest = chosen
        while rest and not self._fit(rank, higher | chosen & ~(rest & -rest), lower):
            rest &= rest - 1
        return not rest and self._fit(rank, higher | chosen, lower)

    def _try(self, card: int, place: int, supplied: int) -> int:
        move = self._move(card, place, supplied)
        self._make(move)
        self._add(move)
        self._restore()
        return 0

    def _move(self, card: int, place: int, supplied: int) -> int:
        move = card
        return (move << 1 | (place == _UP)) << 52 | supplied

    def _make(self, move: int) -> int:
        supplied, card = move & _DECK, move >> 53
        if self.is_logging:
            for other in range(51, -1, -1):
                if supplied & _CARD[other]:
                    self.note(other, _TABLEAU)
        self.up &= ~supplied
        self.talon &= ~supplied
        is_dealt = self.talon & _CARD[card] != 0
        self._play(card, _UP if move >> 52 & 1 else _TABLEAU)
        if is_dealt and not self.is_open:
            self.turns += self.offered & _CARD[card] == 0
            self._offer()
        return 0

    def _play_up(self) -> int:
        """Put up every card that could come straight back, and every card that is safe."""
        cards = self._wanted()
        while cards:
            card = bits.lowest(cards)
            cards &= cards - 1
            bit = _CARD[card]
            if self.talon & bit:
                goes = self.is_open and self._is_safe(card)
            elif self.locked & bit:
                goes = self.base & ~self.covering & bit != 0
                goes = goes and self._can_leave(card) and self._is_safe(card)
            else:
                goes = self._can_leave(card)
            if goes:
                self._play(card, _UP)
                cards = self._wanted()
        return 0

    def _is_safe(self, card: int) -> bool:
        """Whether all that could lie on it, or on those, are up or can go up."""
        unready = ~(self.up << 4 | 15)
        for _ in range(2):  # Any deeper cards are lower ones of the same suits.
            if self.held[card] & unready:
                return False
            if not self.held[card]:
                break
            card = bits.lowest(self.held[card])
        return True

    def _add(self, move: int) -> int:
        """A position that was met before is searched again only for what else the talon offers."""
        self._play_up()
        unmoved = self.turns << 52 | self.locked | self.talon
        self.tried.draft[0], self.tried.draft[1] = unmoved, self.up
        self.tried.draft[2] = 0
        row = self.tried.add()
        fresh = self.offered & ~self.tried.get(row, 2)
        if not fresh and not self.tried.was_added:
            return 0
        self.tried.put(row, 2, self.tried.get(row, 2) | fresh)
        node = self.states.append()
        self.states.put(node, 0, unmoved)
        self.states.put(node, 1, self.up)
        self.states.put(node, 2, self.in_waste << 52 | self.base)
        self.states.put(node, 3, fresh)
        estimate = 3 * bits.count(self.locked | self.talon)
        if self.passes:  # Cards that were dealt past are chances used up.
            estimate += self.turns * bits.count(self.talon) + self.in_waste
        return self.push(move, estimate, self.up == _DECK)

    # The winning line.

    def retrace(self, node: int, move: int) -> int:
        if node < 0:
            self.rewind()
        else:
            self._load(node)
            self._make(move)
        return self._play_up()

    def rewind(self) -> None:
        for n in range(7):
            self.saved[n] = self.first[n]
        self._restore()

    def is_won(self) -> bool:
        return self.up == _DECK

    def attempt(self, play: int) -> int:
        card, place = play >> 6, play & 63
        bit, moves = _CARD[card], 1
        if self.locked & ~self.base & bit:
            return 0
        if place == _UP:
            if not self._wanted() & bit or not (self.talon & bit or self._can_leave(card)):
                return 0
        elif self._loose() & bit or self.up & bit << 4 or not self._can_land(card):
            return 0
        if self.talon & bit:
            moves += self._deal_to(card)
        self._play(card, place)
        return max(moves, 0)

    def _deal_to(self, card: int) -> int:
        """How many deals bring a card to the top of the waste. -1 if none do."""
        size, depth = bits.count(self.talon), bits.count(self.talon & self.earlier[card]) + 1
        ahead = depth - self.in_waste
        if ahead >= 0 and (ahead % self.draw == 0 or depth == size):
            return (ahead + self.draw - 1) // self.draw
        self.turns += self.passes > 0
        if (depth % self.draw and depth < size) or 0 < self.passes <= self.turns:
            return -1
        rest_of_pass = (size - self.in_waste + self.draw - 1) // self.draw
        return rest_of_pass + 1 + (depth + self.draw - 1) // self.draw
