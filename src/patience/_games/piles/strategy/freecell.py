"""FreeCell's principles. A line digs into one column, and then tidies up."""

from collections.abc import Iterator
from contextlib import suppress

from patience._contract.advice import Example, Principle
from patience._errors import IllegalMoveError
from patience._games.piles import gestures
from patience._games.piles.coach.steps import Line, first_build, work_left
from patience._games.piles.position import Move, Position
from patience._games.piles.rules import KING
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
from patience._wording import listing, plural

_TEN = 9


def _room(change: Change) -> Finding:
    before, after, places = change.before, change.after, change.before.places
    cells, spaces = count_empty(after, places.cells), count_empty(after, places.columns)
    gain = cells - count_empty(before, places.cells)
    gain += 2 * (spaces - count_empty(before, places.columns))
    room = [plural(cells, "free cell")] * bool(cells) + [plural(spaces, "space")] * bool(spaces)
    return Finding(gain, f"leaves {listing(room) or 'no room'}" * bool(gain))


def _bottom_cards(position: Position, piles: range) -> set[int]:
    return {position.piles[pile][0] for pile in piles if position.piles[pile]}


def _kings(change: Change) -> Finding:
    cells = change.before.places.cells
    celled = _bottom_cards(change.after, cells) - _bottom_cards(change.before, cells)
    kings = [card for card in celled if card // 4 == KING]
    return Finding(-len(kings), f"shuts {name(min(kings))} in a cell") if kings else Finding()


def _high_cards(change: Change) -> Finding:
    columns = change.before.places.columns
    seated = _bottom_cards(change.after, columns) - _bottom_cards(change.before, columns)
    if not seated or not (merit := min(seated) // 4 - _TEN):
        return Finding()
    return Finding(
        merit, f"{'gives a space to' if merit > 0 else 'spends a space on'} {name(min(seated))}"
    )


def _cover(position: Position) -> dict[int, int]:
    """The cards that the foundations want next, and how many lie on each."""
    piles = (position.piles[column][::-1] for column in position.places.columns)
    return {card: n for pile in piles for n, card in enumerate(pile) if position.goes_up(card)}


def _low_cards(change: Change) -> Finding:
    if ups := [play.card for play in change.plays if play.goes_up]:
        return Finding(10 * len(ups), f"gets {plural(len(ups), 'card')} up")
    before = _cover(change.before)
    after = dict.fromkeys(before, 0) | _cover(change.after)  # One may have gone to a cell.
    gains = {card: depth - after[card] for card, depth in before.items()}
    if not (total := sum(gains.values())):
        return Finding()
    if total < 0:
        return Finding(total, f"buries {name(min(gains, key=gains.__getitem__))}")
    card = min((card for card in gains if gains[card] > 0), key=after.__getitem__)
    return Finding(total, f"{'digs towards' if after[card] else 'uncovers'} {name(card)}")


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


_ROOM = Principle(
    "room",
    "Keep room to work",
    "Count one for each free cell, and two for each space, which doubles the run that you can "
    "carry. Before you dig into a column, count the room that will be left when you have "
    "finished, and choose the dig that leaves most. Give a single card a cell rather than a "
    "space, and bring it back as soon as it has a card to lie on.",
    "If it does not count its room",
    Example(2, "m t1 f1, m t2 c1, m t2 f2, m t4 c2, m t7 c3, m t2 t3", "m t5 c4", "standard"),
)
_KINGS = Principle(
    "kings",
    "Keep Kings out of the cells",
    "A King can lie on no card. It holds its cell until it is given a space, or until the rest "
    "of its suit has gone up.",
    "If it treats them like other cards",
    Example(
        117, "m t2 f1, m t7 t1, m t7 t2, m t7 c1, m t7 c2, m t7 f2, m t7 t2", "m t8 c3", "standard"
    ),
)
_HIGH_CARDS = Principle(
    "high-cards",
    "Give a space to a high card",
    "A King, Queen or Jack starts a long run, which takes cards off the other columns. A low "
    "card can hold only a few.",
    "If it fills a space with any card",
    Example(
        145,
        "m t2 f1, m t6 f2, m t7 f3, m t4 f2, m t6 c1, m t6 c2, m c1 t6, m c2 t6, m t1 t6, "
        "m t8 c1, m t8 c2, m t8 t1, m t8 c3, m t8 f4, m t8 f2",
        "m t2 t8",
        "standard",
    ),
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
    Rule(_ROOM, _room),
    Rule(_KINGS, _kings),
    Rule(_HIGH_CARDS, _high_cards),
    Rule(_KEEP_DOWN, _keep_down),
    Rule(_LOW_CARDS, _low_cards),
]
_WINS = {
    "": 75.2,
    "room": 4.8,
    "kings": 76.3,
    "high-cards": 68.8,
    "keep-down": 75.0,
    "low-cards": 74.2,
}
GUIDE = Guide(_RULES, _lines, "deals 1-1000, with four cells", _WINS)
