"""FreeCell's principles. A line digs into one column, and then tidies up."""

from collections.abc import Iterator
from contextlib import suppress

from patience._contract.advice import Example, Principle
from patience._errors import IllegalMoveError
from patience._games.piles import gestures
from patience._games.piles.coach.steps import Line, first_build, work_left
from patience._games.piles.position import Move, Position
from patience._games.piles.strategy.guide import (
    SAFE,
    Change,
    Finding,
    Guide,
    Rule,
    count_empty,
    keeping_down,
    name,
)
from patience._wording import plural


def _cells(change: Change) -> Finding:
    cells = change.before.places.cells
    free = count_empty(change.after, cells)
    if not (gain := free - count_empty(change.before, cells)):
        return Finding()
    return Finding(gain, f"leaves {plural(free, 'cell') if free else 'no cell'} free")


def _spaces(change: Change) -> Finding:
    columns = change.before.places.columns
    if not (gain := count_empty(change.after, columns) - count_empty(change.before, columns)):
        return Finding()
    return Finding(gain, f"{'makes' if gain > 0 else 'uses up'} a space")


def _cover(position: Position) -> dict[int, int]:
    """The cards that the foundations want next, and how many lie on each."""
    piles = (position.piles[column][::-1] for column in position.places.columns)
    return {card: n for pile in piles for n, card in enumerate(pile) if position.goes_up(card)}


def _low_cards(change: Change) -> Finding:
    if ups := [play.card for play in change.plays if play.goes_up]:
        return Finding(10 * len(ups), f"gets {plural(len(ups), 'card')} up")
    before, after = _cover(change.before), _cover(change.after)
    gains = {card: depth - after.get(card, 0) for card, depth in before.items()}
    if not (total := sum(gains.values())):
        return Finding()
    card = (max if total > 0 else min)(gains, key=gains.__getitem__)
    effect = "digs towards" if total > 0 else "buries"
    return Finding(total, f"{effect} {name(card)}")


def _keep_down(change: Change) -> Finding:
    return SAFE if change.is_safe else keeping_down(change.plays)


def _tidying(position: Position) -> Line:
    """Put up what is safe, and bring back from the cells whatever has a card to lie on."""
    line = Line()
    while more := gestures.safe_moves(position) or first_build(position, position.places.cells):
        line, position = line + more, position.after(more)
    return line


def _lines(position: Position) -> Iterator[Line]:
    """Each lessens the work that is left, or else the cells in use, so the player never loops."""
    if tidying := _tidying(position):
        yield tidying
        return
    places = position.places
    for source in position.sources():
        line, now = Line(), position
        with suppress(IllegalMoveError):
            while now.piles[source]:
                moves = gestures.obvious_moves(now, source)
                if source in places.columns and moves[-1].target in places.columns:
                    moves = _sparing_a_space(now, moves)
                line, now = line + moves, now.after(moves)
                whole = line + _tidying(now)
                if source in places.cells or work_left(position.after(whole)) < work_left(position):
                    yield whole


def _sparing_a_space(position: Position, moves: Line) -> Line:
    """A single card takes a cell rather than a space."""
    free = [cell for cell in position.places.cells if not position.piles[cell]]
    is_spared = free and not moves[1:] and not position.piles[moves[0].target]
    return [Move(moves[0].source, free[0])] if is_spared else moves


_SPACES = Principle(
    "spaces",
    "Make spaces, and keep them",
    "A space doubles the run that you can carry. Look down each column for a way to empty "
    "it, and give a single card a cell rather than a space.",
    "If it does not value spaces",
    Example(
        17,
        "m t8 f1, m t2 f1, m t6 c1, m t6 c2, m t6 c3, m t6 f2, m t6 f3, m t6 t5, m t2 c4, m t2 t5",
        "m t2 t6",
        "standard",
    ),
)
_CELLS = Principle(
    "free-cells",
    "Keep the cells free",
    "A cell is quick to fill and slow to empty. Before you dig into a column, count the "
    "cells that will still be free when you have finished, and choose the dig that leaves "
    "most. Bring a card back as soon as it has one to lie on.",
    "If it does not count the cells",
    Example(2, "m t1 f1, m t2 c1, m t2 f2, m t4 c2, m t7 c3, m t2 t3", "m t5 c4", "standard"),
)
_KEEP_DOWN = Principle(
    "keep-down",
    "Put up only what no card needs",
    "A card never comes back from a foundation. Leave a red five down while a black four "
    "may need it.",
    "If it puts cards up without thought",
    Example(
        2,
        "m t1 f1, m t1 c1, m t1 f2, m t8 c2, m t8 f2, m c1 f2, m t1 t8, m t2 c1, m t2 f3, m t2 "
        "t3, m t6 t3, m t6 t4, m t6 f2",
        "m t5 f2",
        "cells=2",
    ),
)
_LOW_CARDS = Principle(
    "low-cards",
    "Dig out the cards that go up next",
    "Every card that goes up makes room. Find the four that the foundations want next, dig "
    "towards them, and put nothing on top of them.",
    "If it does not look for them",
    Example(13, "m t5 c1, m t8 c2, m t6 t8, m t5 c3, m t6 c4, m t6 f1", "m t3 t4", "standard"),
)
_RULES = [
    Rule(_SPACES, _spaces),
    Rule(_CELLS, _cells),
    Rule(_KEEP_DOWN, _keep_down),
    Rule(_LOW_CARDS, _low_cards),
]
GUIDE = Guide(
    _RULES,
    _lines,
    "deals 1-200, with four cells",
    {"": 61.0, "spaces": 25.0, "free-cells": 23.5, "keep-down": 61.5, "low-cards": 57.5},
)
