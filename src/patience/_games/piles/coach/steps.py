"""The steps that cannot be taken back, and deals that fit the cards seen.

Each step lessens `work_left`, so a player that takes only these can never go in a circle.
"""

import random
from collections.abc import Iterable, Iterator
from itertools import pairwise

from patience._games.piles.position import Move, Position

Line = list[Move]


def is_open(position: Position) -> bool:
    """Whether every card is known. A last face-down card is: it is the one not yet seen."""
    return position.unseen <= 1


def is_in_step(position: Position) -> bool:
    """Whether the rest of this pass offers only cards that the next pass offers too."""
    return not position.stock or len(position.waste) % position.rules.draw == 0


def out_of_place(position: Position) -> int:
    """The cards that are in the stock or the waste, face down, or not in a run that could stay."""
    places, count = position.places, len(position.stock) + len(position.waste)
    for column in places.columns:
        cards = position.face_up(column)
        count += sum(b not in places.holds[a] for a, b in pairwise(cards))
        if cards and (position.down[column] or cards[0] not in places.fill_spaces):
            count += position.down[column] + 1
    return count


def work_left(position: Position) -> int:
    """It falls with every move that cannot be taken back, but for dealing cards already seen."""
    return 100 * (out_of_place(position) + position.unseen) - position.score


def choices(position: Position, rearrangements: int = 40) -> list[Line]:
    """The shortest way to each next step. None goes on past the turn of an unseen card."""
    found: dict[tuple[int, int], Line] = {}
    before, places = work_left(position), position.places
    seen, queue = {position.likeness()}, [(position, Line())]
    for start, line in queue:
        for at, deals, move in _moves_after_dealing(start):
            after = at.play(move)
            if work_left(after) < before:
                card = -1 if move == at.dealing() else at.piles[move.source][-move.size]
                kind = (move.target in places.columns) + 2 * (move.target in places.cells)
                found.setdefault((card, kind), [*line, *deals, move])
            elif len(seen) < rearrangements and after.likeness() not in seen:
                seen.add(after.likeness())
                queue.append((after, [*line, move]))
    return list(found.values())


def _moves_after_dealing(position: Position) -> Iterator[tuple[Position, Line, Move]]:
    """Every move of a card, with any deals of known cards that bring it to the top."""
    places, rules, deals, turns = position.places, position.rules, Line(), 0
    is_blind = position.unseen_in_stock or rules.foundations == "single"
    for move in position.legal_moves():
        if is_blind or move != position.dealing():
            yield position, deals, move
    wanted = frozenset().union(*map(position.taken_by, places.columns))
    while not is_blind and (deal := position.dealing()):
        if (turns := turns + (not position.stock)) > 1:
            return
        position, deals = position.play(deal), [*deals, deal]
        for source in (places.waste, *[places.stock] * rules.open_stock):
            top = position.piles[source][-1:]
            if top and (top[0] in wanted or rules.cells or position.goes_up(top[0])):
                yield from ((position, deals, move) for move in position.moves_from(source))


def samples(position: Position) -> Iterator[Position]:
    """Deals that fit the cards seen. They are the same every time, whatever the true one is."""
    cards = position.unseen_cards()
    luck = random.Random(1)  # Python promises a stable sequence for its random() alone.
    while True:
        yield position.with_unseen(sorted(cards, key=lambda _: luck.random()))


def first_build(position: Position, piles: Iterable[int]) -> Line:
    """One move, if there is any, from these piles onto a card of the tableau."""
    columns = position.places.columns
    moves = (move for pile in piles for move in position.moves_from(pile))
    return [move for move in moves if move.target in columns and position.piles[move.target]][:1]


def to_new_card(position: Position, moves: Iterable[Move]) -> Line:
    """The moves, as far as the first that turns up an unseen card."""
    line, unseen = Line(), position.unseen
    for move in moves:
        line.append(move)
        if (position := position.play(move)).unseen < unseen:
            break
    return line
