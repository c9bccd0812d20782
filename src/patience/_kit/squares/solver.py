"""The best score that is still possible with every card known, or the best found in the time.

The cards to come can take the free spots in any arrangement. One that beats the best so far does
so by its rows or by its columns, so each in turn leads a search in which it must do its share.
"""

import time
from collections.abc import Callable, Sequence
from itertools import combinations

from patience._kit.advice import Solution
from patience._kit.game import replay
from patience._kit.grid.rules import Position, Spots
from patience._kit.squares.arranging import Arranger
from patience._kit.squares.coach import as_set
from patience._kit.squares.rules import square_of


def solve(position: Position, is_time_up: Callable[[int], bool]) -> Solution:
    """`is_time_up` is told the work done. It is not asked until some arrangement has been found."""
    began = time.perf_counter()
    if position.finished:
        return Solution(score=position.score)
    square, free = square_of(position), set(position.legal_moves())
    to_come = [as_set([card]) for card in position.deck[len(position.placed) : len(square.cells)]]
    options = _options(position, to_come)
    rows, columns = position.open_hands(square.rows), position.open_hands(square.columns)

    def lead(hands: list[Spots], others: list[Spots]) -> int:
        """Any figure is sound that the other turn negates. This one evens out their work."""
        tops = [sum(options[hand][0] >> 52 for hand in each) for each in (hands, others)]
        return (tops[0] - tops[1]) // 2

    turns = sorted([(rows, columns), (columns, rows)], key=lambda turn: -lead(*turn))
    best, filling, is_exact, work, positions = -1, {}, True, 0, 0
    for leading, others in turns if position.placed else turns[:1]:  # Empty, it is symmetric.
        hands = [*leading, *others]
        lists, twins = (
            [options[hand] for hand in hands],
            _twins(leading, free) + _twins(others, free),
        )
        arranger = Arranger(lists, twins, _shared(hands, free), len(leading), is_time_up, work)
        is_exact = arranger.search(best, lead(leading, others)) and is_exact
        if arranger.best > best:
            best, filling = arranger.best, dict(zip(hands, arranger.solution, strict=False))
        work, positions = arranger.work, positions + arranger.positions

    moves = tuple(_crossing(filling, card) for card in to_come)
    end = replay(position, moves)[-1]
    if sum(square.points(end.cards_at(h), square.side, end.starter) for h in filling) != best:
        raise AssertionError(f"the solver's line does not score what it claims: {moves}")
    seconds = time.perf_counter() - began
    return Solution(
        score=end.score, exact=is_exact, moves=moves, seconds=seconds, positions=positions
    )


def _options(position: Position, to_come: Sequence[int]) -> dict[Spots, list[int]]:
    """For each hand, every way to complete it, as `Arranger` wants them."""
    square = square_of(position)
    points = square.reader().points
    starter = as_set(position.deck[len(square.cells) :][: square.has_starter])
    held = {spots: as_set(position.cards_at(spots)) for spots in square.hands.values()}

    def completions(hand: int) -> list[int]:
        fills = map(sum, combinations(to_come, square.side - hand.bit_count()))
        return sorted([points(hand | fill, starter) << 52 | fill for fill in fills], reverse=True)

    lists = {hand: completions(hand) for hand in set(held.values())}
    return {spots: lists[hand] for spots, hand in held.items()}


def _twins(hands: Sequence[Spots], free: set[int]) -> list[bool]:
    """Empty hands come last, so whatever follows one is its twin."""
    return [False, *map(free.issuperset, hands[:-1])]


def _shared(hands: Sequence[Spots], free: set[int]) -> list[int]:
    padded = [*hands, *[()] * (10 - len(hands))]
    return [len(free.intersection(one, other)) for one in padded for other in padded]


def _crossing(filling: dict[Spots, int], card: int) -> str:
    one, other = (hand for hand, cards in filling.items() if cards & card)
    return str(*set(one).intersection(other))
