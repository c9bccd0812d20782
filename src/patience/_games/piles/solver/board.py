"""Positions of any declaration, card by card: each card knows what it lies on.

That says nothing of which column or cell a card is in, so positions that differ only in the order
of like piles are one. Six bits a card make a key that is compared whole.
"""

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._engine.storage import HashTable
from patience._games.piles.position import Position
from patience._games.piles.rules import Rules, are_neighbours, places_of
from patience._games.piles.solver.search import PLACES, Search

_SPACE, _CELL, _UP, _DEAL = PLACES["space"], PLACES["cell"], PLACES["up"], PLACES["deal"]
_TALON, _FACE_DOWN = _DEAL, 56
_CARD = [1 << card for card in range(53)]
_DECK = (1 << 52) - 1
_WORD = [card // 10 for card in range(52)]
_SHIFT = [card % 10 * 6 for card in range(52)]
_NO_CARD = 52
# The weights of the estimate, found by trial on FreeCell deals from 20,001.
_NOT_UP, _IN_TALON, _IN_USE, _ON_LOWER, _OUT_OF_RUN, _ON_WANTED = 3, 4, 2, 3, 2, 1


class Board(Search):
    """The stock and the waste are one `talon`, in dealing order, with a `cursor` between them."""

    def __init__(self, rules: Rules, memory: Allowance, is_plain: bool = False) -> None:
        """A plain search has no pruning rule: it tries every legal move, and only those."""
        Search.__init__(self, memory)
        self.table = HashTable(keys=6, values=0, memory=memory)
        self.rules, self.is_plain = rules, is_plain
        self.columns, self.cells = len(rules.columns), rules.cells
        self.draw, self.passes, self.open_stock = rules.draw, rules.passes, rules.open_stock
        self.groups, self.kings_only = rules.groups, rules.kings_only
        self.take_back, self.is_single = rules.take_back, rules.foundations == "single"
        self.wrap, self.start_rank = rules.wrap, -1
        self.words, self.first_words, self.saved_words = [0] * 6, [0] * 6, [0] * 6
        self.under, self.dealt_under = [0] * 52, [0] * 52
        self.order, self.column, self.moved = [0] * 52, [0] * 52, [0] * 128
        self.saved = [0] * 8
        self.neighbours = [
            sum([15 * _CARD[4 * b] for b in range(13) if _are_adjacent(rules, 4 * a, 4 * b)])
            for a in range(13)
        ]

    def start(self, position: Position) -> None:
        self.forget()
        self.table.clear()
        if position.start_rank != self.start_rank:
            self._learn_building(position.start_rank)
        for n in range(6):
            self.words[n] = 0
        places, shift = position.places, 52 - 4 * self.start_rank
        piles = [[(card + shift) % 52 for card in pile] for pile in position.piles]
        for pile, down in zip(piles, position.down, strict=False):
            below = _SPACE
            for depth, card in enumerate(pile):
                self.dealt_under[card] = below
                self._write(card, _FACE_DOWN if depth < down else below)
                below = card
        for number in (*places.cells, *places.foundations):
            for card in piles[number]:
                self._write(card, _CELL if number in places.cells else _UP)
        self.dealt = 0
        for card in piles[places.waste] + piles[places.stock][::-1]:
            self._write(card, _TALON)
            self.order[self.dealt] = card
            self.dealt += 1
        self.cursor, self.turns = len(position.waste), position.turns if self.passes else 0
        self.top = piles[places.foundations[0]].pop() // 4 if self.is_single else 0
        self._write_counters()
        for n in range(6):
            self.first_words[n] = self.words[n]
        self.rewind()
        self.depth = 0
        self._add(0)

    def _learn_building(self, start_rank: int) -> None:
        places, shift = places_of(self.rules), 52 - 4 * start_rank
        held, holders = [0] * 52, [0] * 52
        for under, cards in enumerate(places.holds):
            for card in cards:
                held[(under + shift) % 52] |= _CARD[(card + shift) % 52]
                holders[(card + shift) % 52] |= _CARD[(under + shift) % 52]
        self.start_rank, self.held, self.holders = start_rank, held, holders
        self.fill_spaces = sum([_CARD[(card + shift) % 52] for card in places.fill_spaces])

    # The position.

    def _write(self, card: int, code: int) -> None:
        word, wide = _WORD[card], code
        old = self.words[word] >> _SHIFT[card] & 63
        self.words[word] ^= (old ^ wide) << _SHIFT[card]

    def _write_counters(self) -> None:
        self.words[5] = (
            self.words[5] & 4095 | (self.cursor | self.turns << 6 | self.top << 10) << 12
        )

    def _read(self) -> None:
        """Work out everything else from the words."""
        self.tableau = self.covered = self.in_cells = self.up = self.talon = self.face_down = 0
        self.spaces, self.free_cells, self.changes = self.columns, self.cells, 0
        for card in range(52):
            code = self.words[_WORD[card]] >> _SHIFT[card] & 63
            if code == _FACE_DOWN:
                self.face_down |= _CARD[card]
                code = self.dealt_under[card]
            self.under[card] = code
            self._enter(card, code)
        self.cursor = self.words[5] >> 12 & 63
        self.turns, self.top = self.words[5] >> 18 & 15, self.words[5] >> 22

    def _enter(self, card: int, place: int) -> None:
        if place < _SPACE:
            self.tableau |= _CARD[card]
            self.covered |= _CARD[place]
        elif place == _UP:
            self.up |= _CARD[card]
        elif place == _SPACE:
            self.tableau |= _CARD[card]
            self.spaces -= 1
        elif place == _CELL:
            self.in_cells |= _CARD[card]
            self.free_cells -= 1
        else:
            self.talon |= _CARD[card]

    def _load(self, node: int) -> None:
        for n in range(6):
            self.words[n] = self.table.get(node, n)
        self._read()

    def _keep(self) -> None:
        for n in range(6):
            self.saved_words[n] = self.words[n]
        self.saved[0], self.saved[1], self.saved[2] = self.tableau, self.covered, self.in_cells
        self.saved[3], self.saved[4], self.saved[5] = self.up, self.talon, self.face_down
        self.saved[6], self.saved[7] = self.spaces, self.free_cells

    def _restore(self) -> None:
        for n in range(6):
            self.words[n] = self.saved_words[n]
        self.tableau, self.covered, self.in_cells = self.saved[0], self.saved[1], self.saved[2]
        self.up, self.talon, self.face_down = self.saved[3], self.saved[4], self.saved[5]
        self.spaces, self.free_cells = self.saved[6], self.saved[7]
        self.cursor = self.words[5] >> 12 & 63
        self.turns, self.top = self.words[5] >> 18 & 15, self.words[5] >> 22
        while self.changes:
            self.changes -= 1
            self.under[self.moved[self.changes] >> 6] = self.moved[self.changes] & 63

    def _wanted(self) -> int:
        return self.neighbours[self.top] if self.is_single else (self.up << 4 | 15) & ~self.up

    def _talon_tops(self) -> int:
        """The top card of the waste, and that of an open stock."""
        cards = _CARD[self.order[self.cursor - 1]] if self.cursor else 0
        if self.open_stock and self._next_in_stock() < self.dealt:
            cards |= _CARD[self.order[self._next_in_stock()]]
        return cards

    def _next_in_stock(self) -> int:
        n = self.cursor
        while n < self.dealt and not self.talon & _CARD[self.order[n]]:
            n += 1
        return n

    def _can_deal(self) -> bool:
        if self._next_in_stock() < self.dealt:
            return True
        return self.cursor > 0 and self.turns + 1 != self.passes

    def _deal(self) -> None:
        n = self._next_in_stock()
        if n == self.dealt:
            self.cursor = 0
            self.turns += self.passes > 0
        elif self.is_single:
            self._move(self.order[n], _UP)
        else:
            for _ in range(self.draw):
                if self._next_in_stock() < self.dealt:
                    self.cursor = self._next_in_stock() + 1

    def _move(self, card: int, place: int) -> None:
        bit, old = _CARD[card], self.under[card]
        self.moved[self.changes & 127] = card << 6 | old  # Only a search reads it, and few of them.
        self.changes += 1
        self.tableau &= ~bit
        self.in_cells &= ~bit
        self.up &= ~bit
        self.talon &= ~bit
        self.spaces += old == _SPACE
        self.free_cells += old == _CELL
        if old < _SPACE:
            self.covered &= ~_CARD[old]
            if self.face_down & _CARD[old]:
                self.face_down ^= _CARD[old]
                self._write(old, self.under[old])
        while self.cursor and not self.talon & _CARD[self.order[self.cursor - 1]]:
            self.cursor -= 1
        if self.is_single:
            self.top = card // 4
        self.under[card] = place
        self._enter(card, place)
        self._write(card, place)

    def _make(self, card: int, place: int) -> int:
        if place == _DEAL:
            self._deal()
        else:
            self._move(card, place)
        return self.note(card, place) if self.is_logging else 0

    def _single_cards(self) -> int:
        """Those that nothing covers, but for the foundations'."""
        return self.tableau & ~self.covered | self.in_cells | self._talon_tops()

    def _returners(self) -> int:
        return self.up & ~(self.up >> 4) if self.take_back else 0

    def _run_goes_on(self, card: int) -> bool:
        under = self.under[card]
        return under < _SPACE and self.holders[card] & ~self.face_down & _CARD[under] != 0

    def _most_carried(self, place: int) -> int:
        if self.groups:
            return 52
        if self.is_plain:
            return 1
        return self.free_cells + 1 << (0 if self.kings_only else self.spaces - (place == _SPACE))

    def _fills_space(self, card: int) -> bool:
        """Of a group, it is the longest part that may go there that goes."""
        if self.groups and not self.kings_only and self._run_goes_on(card):
            return False
        return self.spaces > 0 and self.fill_spaces & _CARD[card] != 0

    # Searching.

    def expand(self) -> int:
        self._load(self.node)
        self._keep()
        self.depth = self.links.get(self.node, 1) >> 12
        if self._can_deal():
            self._try(_NO_CARD, _DEAL, 1)
        singles, wanted = self._single_cards(), self._wanted()
        cards = singles | self._returners() if self.fill_spaces else singles & wanted
        while cards:
            card = bits.lowest(cards)
            cards &= cards - 1
            if self.free_cells and singles & ~self.in_cells & _CARD[card]:
                self._try(card, _CELL, 1)
            self._try_tableau(card)
            if singles & wanted & _CARD[card]:
                self._try(card, _UP, 0)
        return 0

    def _try_tableau(self, top: int) -> int:
        """Each part of the run that ends with this card, to each place that takes it."""
        card, size = top, 1
        while size <= self._most_carried(0):
            targets = self.holders[card] & self.tableau & ~self.covered & ~_CARD[top]
            while targets:
                self._try(card, bits.lowest(targets), size)
                targets &= targets - 1
            if self._fills_space(card) and size <= self._most_carried(_SPACE):
                self._try(card, _SPACE, size)
            if not self._run_goes_on(card):
                break
            card = self.under[card]
            size += 1
        return 0

    def _try(self, card: int, place: int, cost: int) -> int:
        """The costs add up to a `depth`, which keeps a search from wandering into long lines."""
        self.depth += cost
        self._make(card, place)
        self._add(card << 6 | place)
        self.depth -= cost
        self._restore()
        return 0

    def _play_up(self) -> int:
        """Put up every card that is safe, as `gestures.is_safe` defines that."""
        while not (self.is_plain or self.is_single):
            cards = self._single_cards() & self._wanted()
            if self.draw > 1:
                cards &= ~self.talon
            while cards and not self._is_safe(bits.lowest(cards)):
                cards &= cards - 1
            if not cards:
                break
            self._make(bits.lowest(cards), _UP)
        return 0

    def _is_safe(self, card: int) -> bool:
        cards, ready = _CARD[card], self.up | self._wanted()
        for _ in range(13):
            lower = 0
            while cards:
                lower |= self.held[bits.lowest(cards)]
                cards &= cards - 1
            if lower & ~ready:
                return False
            cards = lower if self.take_back else lower & ~self.up
            if not cards:
                break
        return True

    def _add(self, play: int) -> int:
        self._play_up()
        self._write_counters()
        if self.is_single and not (self.is_plain or self.wrap) and self._lacks_neighbours():
            return 0
        for n in range(6):
            self.table.draft[n] = self.words[n]
        self.table.add()
        if not self.table.was_added:
            return 0
        return self.push(self.depth << 12 | play, self._estimate(), self.is_won())

    def _lacks_neighbours(self) -> bool:
        """Each card that is cleared needs its own card, a rank higher or lower, to be played on."""
        to_clear = bits.rank_counts(self.tableau)
        to_come = bits.rank_counts(self.tableau | self.talon) + _CARD[4 * self.top]
        spare_below, spare = 0, to_come & 15
        for rank in range(13):  # Each rank uses what is left below it first, and then those above.
            above = (to_come >> 4 * rank + 4 & 15) - max(
                (to_clear >> 4 * rank & 15) - spare_below, 0
            )
            if above < 0:
                return True
            spare_below, spare = spare, above
        return False

    def _estimate(self) -> int:
        """How much is left to do, in no particular unit."""
        if self.is_single:
            return 4 * bits.count(self.tableau) + 3 * (self.dealt - bits.count(self.talon))
        total = _NOT_UP * (52 - bits.count(self.up)) + _IN_TALON * bits.count(self.talon)
        total += _IN_USE * (self.cells - self.free_cells + self.columns - self.spaces)
        tops, wanted = self.tableau & ~self.covered, self._wanted()
        while tops:
            total += self._trouble(bits.lowest(tops), wanted)
            tops &= tops - 1
        return total + self.depth * 3 // 2

    def _trouble(self, card: int, wanted: int) -> int:
        """What stands in the way in one column: broken runs, and cards that lie on lower ones."""
        size = total = 0
        while card < _SPACE:
            self.column[size] = card
            if wanted & _CARD[card]:
                total += _ON_WANTED * size
            size += 1
            card = self.under[card]
        lowest = self.column[size - 1] // 4
        for depth in range(size - 2, -1, -1):
            card = self.column[depth]
            if not self._run_goes_on(card):
                total += _ON_LOWER if card // 4 > lowest else _OUT_OF_RUN
            lowest = min(lowest, card // 4)
        return total

    # The winning line.

    def retrace(self, node: int, move: int) -> int:
        if node < 0:
            self.rewind()
        else:
            self._load(node)
            self._make(move >> 6 & 63, move & 63)
        return self._play_up()

    def rewind(self) -> None:
        for n in range(6):
            self.words[n] = self.first_words[n]
        self._read()

    def is_won(self) -> bool:
        return self.tableau == 0 if self.is_single else self.up == _DECK

    def attempt(self, play: int) -> int:
        card, place, size = play >> 6, play & 63, 1
        if place == _DEAL:
            is_legal = self._can_deal()
        elif place == _UP:
            is_legal = self._single_cards() & self._wanted() & _CARD[card] != 0
        elif place == _CELL:
            is_legal = self.free_cells > 0 and self._single_cards() & _CARD[card] != 0
        else:
            size = self._run_size(card, place)
            if place == _SPACE:
                is_legal = self._fills_space(card)
            else:
                is_legal = self.holders[card] & self.tableau & ~self.covered & _CARD[place] != 0
            is_legal = is_legal and 0 < size <= self._most_carried(place)
        if not is_legal:
            return 0
        self._make(card, place)
        return 1 if self.groups else 2 * size - 1

    def _run_size(self, base: int, target: int) -> int:
        """How many cards move with this one. 0 if it cannot move, or the target is among them."""
        if (self._single_cards() | self._returners()) & _CARD[base]:
            return 1
        tops = self.tableau & ~self.covered & ~_CARD[target]
        while tops:
            card, size = bits.lowest(tops), 1
            tops &= tops - 1
            while card != base and self._run_goes_on(card):
                card = self.under[card]
                size += 1
            if card == base:
                return size
        return 0


def _are_adjacent(rules: Rules, card: int, other: int) -> bool:
    return are_neighbours(rules, card, other) or are_neighbours(rules, other, card)
