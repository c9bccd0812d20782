"""The cross without its suits, and which cards may lie where in it.

A *run* is `length * 16 + rank of its base`, or 0 for a space. A *shape* is five runs of ten bits
each, in rising order. A *place* is where one card lies in a shape. Places are numbered as cards
are, four to a rank, so a set of places is like a set of cards.
"""

from patience._engine import bits
from patience._engine.storage import Array
from patience._games.four_seasons.engine import bitboard
from patience._games.four_seasons.engine.bitboard import Bitboard

_TOP = [(run % 16 + 66 - run // 16) % 13 for run in range(1024)]  # 66 is 1, plus some 13s.
_ONES = 0x1111111111111


def run_in(shape: int, slot: int) -> int:
    return shape >> 10 * slot & 1023


def top_of(run: int) -> int:
    """The rank on top of a run that is not a space."""
    return _TOP[run]


def takes(run: int, rank: int, ace: int) -> bool:
    return run == 0 or (_TOP[run] == (rank + 1) % 13 and _TOP[run] != ace)


def with_top(run: int, rank: int) -> int:
    return run + 16 if run else 16 + rank


def without_top(run: int) -> int:
    return run - 16 if run >= 32 else 0


def with_run(shape: int, slot: int, run: int) -> int:
    """The shape with one run replaced. It may then need sorting."""
    return shape ^ (run_in(shape, slot) ^ run) * bits.CARD[10 * slot]


def in_order(shape: int) -> int:
    """Sort the runs, by a fixed network of comparisons, as branches would be mispredicted."""
    a, b, c = run_in(shape, 0), run_in(shape, 1), run_in(shape, 2)
    d, e = run_in(shape, 3), run_in(shape, 4)
    a, b, d, e = min(a, b), max(a, b), min(d, e), max(d, e)
    c, e = min(c, e), max(c, e)
    b, e, c, d = min(b, e), max(b, e), min(c, d), max(c, d)
    a, d = min(a, d), max(a, d)
    a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
    b, c = min(b, c), max(b, c)
    shape = e
    return (((shape << 10 | d) << 10 | c) << 10 | b) << 10 | a


def shape_of(board: Bitboard) -> int:
    shape = 0
    tops = board.tops
    while tops:
        card = bits.lowest(tops)
        tops &= tops - 1
        run = 0
        while card != bitboard.NO_CARD:
            run = (run // 16 + 1) * 16 + (card >> 2)
            card = board.under(card)
        shape = shape * 1024 + run
    return in_order(shape)


def lay_out(shape: int, board: Bitboard) -> None:
    """Arrange a board's cleared cross in this shape, with the suits in any order."""
    left = board.cross()
    for slot in range(5):
        run = run_in(shape, slot)
        target = bitboard.SPACE
        for length in range(1, run // 16 + 1):
            card = bits.lowest(left & bits.RANK[_TOP[length * 16 + run % 16]])
            board.drop(card, target)
            left &= ~bits.CARD[card]
            target = card


def neatness(shape: int) -> int:
    """Higher for more spaces and then for longer runs: the way that a player leaves the cross."""
    total = 0
    for slot in range(5):
        length = run_in(shape, slot) // 16
        total += length * length if length else 1000
    return total


def uncovered(shape: int) -> int:
    """Every card of each rank that lies under no other card."""
    cards = bits.DECK
    for slot in range(5):
        run = without_top(run_in(shape, slot))
        while run:
            cards &= ~bits.RANK[_TOP[run]]
            run = without_top(run)
    return cards


class CardPlaces:
    """For each card of the cross, the places of its rank that it may be in.

    In the same way, it can say which places of one family may become which of another.
    """

    def __init__(self) -> None:
        self.options = [0] * 4  # For each suit, the places of all its cards.

    def clear(self) -> None:
        for suit in range(4):
            self.options[suit] = 0

    def copy(self, other: "CardPlaces") -> None:
        for suit in range(4):
            self.options[suit] = other.options[suit]

    def load(self, rows: Array, row: int, column: int) -> None:
        """From four columns of a row."""
        for suit in range(4):
            self.options[suit] = rows.cells[row * rows.width + column + suit]

    def store(self, rows: Array, row: int, column: int) -> None:
        for suit in range(4):
            rows.cells[row * rows.width + column + suit] = self.options[suit]

    def allow(self, cards: int, places: int) -> None:
        """Let each of the cards be in any of these places that has its rank."""
        for suit in range(4):
            self.options[suit] |= places & _whole_ranks(cards, suit)

    def places_of(self, card: int) -> int:
        return self.options[card & 3] & bits.RANK[card >> 2]

    def forget(self, card: int) -> None:
        self.options[card & 3] &= ~bits.RANK[card >> 2]

    def placed_cards(self) -> int:
        """The cards that have a place."""
        cards = 0
        for suit in range(4):
            places = self.options[suit] | self.options[suit] >> 2
            cards |= ((places | places >> 1) & _ONES) << suit
        return cards

    def follow(self, rows: Array, row: int, column: int) -> None:
        """Move each card to the places that a stored mapping gives for its present ones."""
        first = row * rows.width + column
        for suit in range(4):
            places = 0
            for place in range(4):
                places |= rows.cells[first + place] & _whole_ranks(self.options[suit], place)
            self.options[suit] = places

    def close(self) -> None:
        """Take the transitive closure of a mapping of places within one family."""
        for via in range(4):
            for place in range(4):
                self.options[place] |= self.options[via] & _whole_ranks(self.options[place], via)


def _whole_ranks(cards: int, suit: int) -> int:
    """All four of each rank in which the cards have this suit."""
    return (cards >> suit & _ONES) * 15


class NumberedShape:
    """Five runs in any order, with their places numbered so that cards can be followed.

    Under wrap, a long run has two places of one rank. Either may be lifted as its top, for `match`
    lets each stand for the other.
    """

    def __init__(self) -> None:
        self.runs = 0
        self.places = [0] * 5

    def run_in(self, slot: int) -> int:
        return run_in(self.runs, slot)

    def shape(self) -> int:
        return in_order(self.runs)

    def number(self, shape: int) -> None:
        """Take a shape, and give the cards of each rank its lowest places."""
        self.runs = shape
        free = bits.DECK
        for slot in range(5):
            self.places[slot] = 0
            run = self.run_in(slot)
            while run:
                place = bits.CARD[bits.lowest(free & bits.RANK[top_of(run)])]
                free &= ~place
                self.places[slot] |= place
                run = without_top(run)

    def read(self, board: Bitboard) -> None:
        """Take a board's cross, with each card as its own place."""
        self.number(0)
        tops = board.tops
        for slot in range(5):
            card = bits.lowest(tops) if tops else bitboard.NO_CARD
            tops &= tops - 1
            run = 0
            while card != bitboard.NO_CARD:
                run = (run // 16 + 1) * 16 + (card >> 2)
                self.places[slot] |= bits.CARD[card]
                card = board.under(card)
            self.runs = with_run(self.runs, slot, run)

    def load(self, rows: Array, row: int, column: int) -> None:
        """From six columns of a row."""
        first = row * rows.width + column
        self.runs = rows.cells[first]
        for slot in range(5):
            self.places[slot] = rows.cells[first + 1 + slot]

    def store(self, rows: Array, row: int, column: int) -> None:
        first = row * rows.width + column
        rows.cells[first] = self.runs
        for slot in range(5):
            rows.cells[first + 1 + slot] = self.places[slot]

    def lift(self, slot: int) -> int:
        """Take the top off a run, and return its place."""
        run = self.run_in(slot)
        place = bits.lowest(self.places[slot] & bits.RANK[top_of(run)])
        self.places[slot] &= ~bits.CARD[place]
        self.runs = with_run(self.runs, slot, without_top(run))
        return place

    def drop(self, place: int, slot: int) -> None:
        self.places[slot] |= bits.CARD[place]
        self.runs = with_run(self.runs, slot, with_top(self.run_in(slot), place >> 2))

    def match(self, other: "NumberedShape", card_places: CardPlaces) -> None:
        """Map each place to its counterpart in another numbering of the same shape."""
        for slot in range(5):
            if run := self.run_in(slot):
                for twin in range(5):
                    if other.run_in(twin) == run:
                        card_places.allow(self.places[slot], other.places[twin])
