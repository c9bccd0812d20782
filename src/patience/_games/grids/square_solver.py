"""The best Poker or Cribbage Squares grid with every card known, or the best found in the time.

The cards to come can take the free spots in any arrangement. One that beats the best so far does
so by its rows or by its columns, so each in turn leads a search in which it must do its share.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

from patience._games.grids.advisor import BestGrid
from patience._games.grids.rules import Position, Spots
from patience._games.grids.square import as_square
from patience._games.grids.square_evaluator import card_number
from patience._games.grids.square_search import Annealer, BranchAndBound
from patience.cards import Card

_FEW_SPOTS = 16  # Up to here, the search is over before a first guess would pay.
_ANNEALINGS, _SWAPS = 24, 25_000


def as_set(cards: Iterable[Card]) -> int:
    return sum(1 << card_number(card) for card in cards)


class SquareSolver:
    def __init__(self, start: Position, should_stop: Callable[[int], bool]) -> None:
        """`should_stop` is told the work done. It is not asked until some grid has been filled."""
        self.start, self.should_stop = start, should_stop
        self.square = square = as_square(start.grid)
        self.free = set(start.legal_moves())
        self.cards = [as_set([card]) for card in start.deck[: len(square.cells)]]
        self.to_come = self.cards[len(start.placed) :]
        self.starter = as_set(start.deck[len(square.cells) :][: square.has_starter])
        self.rows, self.columns = start.open_hands(square.rows), start.open_hands(square.columns)
        self.end = start
        """The best full grid so far."""
        self.best = -1
        """What it scores in the hands that were open."""
        self.work = self.positions = 0

    def solve(self) -> BestGrid:
        if len(self.free) > _FEW_SPOTS:
            self._guess()
        is_proved = self._search()
        return BestGrid(self.end, is_proved, self.positions)

    def _guess(self) -> None:
        at = dict(zip((*self.start.placed, *sorted(self.free)), self.cards, strict=True))
        cards, free = [at[spot] for spot in self.square.cells], [s - 1 for s in sorted(self.free)]
        annealer = Annealer(self.square.hand_evaluator(), cards, free, self.starter)
        for _ in range(_ANNEALINGS):
            annealer.anneal(_SWAPS, self.square.par // 4)
            self.positions += _SWAPS
            if self.should_stop(0):
                break
        self._adopt([annealer.solution.index(card) + 1 for card in self.to_come])

    def _search(self) -> bool:
        """Returns whether it proved that nothing is better."""
        options = self._options()

        def lead(hands: list[Spots], others: list[Spots]) -> int:
            """By how much these hands must beat the others. It evens out the two searches.

            Any figure would be sound, as long as the other search gets its negative.
            """
            tops = [sum(options[hand][0] >> 52 for hand in each) for each in (hands, others)]
            return (tops[0] - tops[1]) // 2

        turns = [(self.rows, self.columns), (self.columns, self.rows)]
        turns.sort(key=lambda turn: -lead(*turn))
        for leading, others in turns if self.start.placed else turns[:1]:  # Empty, it is symmetric.
            hands = [*leading, *others]
            search = BranchAndBound(
                [options[hand] for hand in hands],
                self._twins(leading) + self._twins(others),
                self._shared(hands),
                len(leading),
                self.should_stop,
                self.work,
            )
            is_finished = search.run(self.best, lead(leading, others))
            self.work, self.positions = search.work, self.positions + search.positions
            if search.best > self.best:
                filling = dict(zip(hands, search.solution, strict=False))
                self._adopt([_crossing(filling, card) for card in self.to_come])
            if search.best != self.best:
                raise AssertionError(f"the solver's line does not score what it claims: {self.end}")
            if not is_finished:
                return False
        return True

    def _adopt(self, spots: Sequence[int]) -> None:
        """Play the cards to come on these spots, and keep the result as the best grid."""
        end = self.start
        for spot in spots:
            end = end.play(spot)
        hands = map(end.cards_at, (*self.rows, *self.columns))
        self.best = sum(self.square.points(hand, len(hand), end.starter) for hand in hands)
        self.end = end

    def _options(self) -> dict[Spots, list[int]]:
        """For each open hand, every way to complete it, as `BranchAndBound` wants them."""
        points, starter = self.square.hand_evaluator().points, self.starter
        held = {spots: as_set(self.start.cards_at(spots)) for spots in (*self.rows, *self.columns)}

        def completions(hand: int) -> list[int]:
            fills = map(sum, combinations(self.to_come, self.square.side - hand.bit_count()))
            return sorted([points(hand | f, starter) << 52 | f for f in fills], reverse=True)

        lists = {hand: completions(hand) for hand in set(held.values())}
        return {spots: lists[hand] for spots, hand in held.items()}

    def _twins(self, hands: Sequence[Spots]) -> list[bool]:
        """Empty hands come last, so whatever follows one is its twin."""
        return [False, *map(self.free.issuperset, hands[:-1])]

    def _shared(self, hands: Sequence[Spots]) -> list[int]:
        padded = [*hands, *[()] * (10 - len(hands))]
        return [len(self.free.intersection(one, other)) for one in padded for other in padded]


def _crossing(filling: dict[Spots, int], card: int) -> int:
    one, other = (hand for hand, cards in filling.items() if cards & card)
    (spot,) = set(one).intersection(other)
    return spot
