"""Where each part of any game's layout goes in a window.

The tableau is on the right. On the left are the score, the piles that lie aside, and the note.
A game with columns has its piles in a row over them, and the rest on the right.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from patience._contract.layout import Layout, Pile

# From the largest down, each with the size for piles of less account, such as discards.
_CARD_SIZES = {
    Size(19, 13): Size(11, 7),
    Size(15, 11): Size(11, 7),
    Size(13, 9): Size(9, 6),
    Size(11, 7): Size(7, 4),
    Size(9, 6): Size(7, 4),
    Size(9, 5): Size(7, 4),
    Size(7, 4): Size(7, 3),
    Size(7, 3): Size(7, 3),
}
TOTAL_WIDTH = 7
_NARROWEST_SIDE = 28
_WIDEST_FAN = 21
_ROWS_UNDER_SIDE_PILES = 12
_ROWS_FOR_A_COLUMN = 13
_WIDEST_SIDE = 40
_WASTE_FAN = 6


class Geometry(NamedTuple):
    places: Mapping[str, Region]
    """Of each pile's top card or, for a column, its bottom one."""
    panel: Region
    """For the score."""
    shelf: Region
    """Under the piles that lie aside: for the waste's cards, or the table of points."""
    note: Region
    fan: int = 0
    """How many columns a spread pile may take, to the left of its top card."""
    margin: tuple[int, int] = (0, 0)
    """Beyond the tableau, for labels and totals."""

    @property
    def extent(self) -> Size:
        cards = Region.from_union(list(self.places.values())).grow((0, *self.margin, 0))
        whole = cards.union(self.note)
        return Size(whole.right, whole.bottom)

    def neighbour(self, place: str, across: int, down: int) -> str:
        """The nearest place in a direction, or the same one at the table's edge."""
        here = self.places[place]

        def ahead_and_aside(other: str) -> tuple[float, float]:
            (x, y), (from_x, from_y) = self.places[other].center, here.center
            dx, dy = (x - from_x) / here.width, (y - from_y) / here.height
            return dx * across + dy * down, abs(dx * down + dy * across)

        steps = {other: ahead_and_aside(other) for other in self.places}
        costs = {other: ahead + 4 * aside for other, (ahead, aside) in steps.items() if ahead > 0.5}
        return min(costs, key=costs.__getitem__, default=place)


def arrange(layout: Layout, window: Size, *, spread: bool) -> Geometry:
    """Lay a game out with the largest cards that fit, in the middle of the window."""
    if any(pile.fan == "down" for pile in layout.piles):
        return _arrange_columns(layout, window)
    fans = spread and any(pile.spread and not pile.aside for pile in layout.piles)
    columns = max(pile.column for pile in layout.piles if not pile.aside) + 1
    for card in _CARD_SIZES:
        # A fan gets as much room as the card that it lies beside.
        geometry = _arrange(layout, card, card.width - 1 if fans else 0, 0)
        spare = window.width - geometry.extent.width
        if spare >= 0 and geometry.extent.height <= window.height:
            break
    spare = max(spare, 0)
    if fans:
        geometry = _arrange(layout, card, min(geometry.fan + spare // columns, _WIDEST_FAN), 0)
    else:
        geometry = _arrange(layout, card, 0, max(min(spare - 2, 5), 0))
    shift = Offset(
        *((whole - used) // 2 for whole, used in zip(window, geometry.extent, strict=True))
    )
    return geometry._replace(
        places={name: region + shift for name, region in geometry.places.items()},
        panel=geometry.panel + shift,
        shelf=geometry.shelf + shift,
        note=geometry.note + shift,
    )


def _arrange(layout: Layout, card: Size, fan: int, gap: int) -> Geometry:
    # Piles that are picked from have a label and room to tell them apart. A grid is packed tight.
    label, apart = (0, 0) if layout.dealt else (1, 3)
    aside = [pile for pile in layout.piles if pile.aside]
    tableau = [pile for pile in layout.piles if not pile.aside]
    margin = (TOTAL_WIDTH, 2) if layout.hands else (0, label)
    drop = card.height + label
    bottom = (max(pile.row for pile in tableau) + 1) * drop - label + margin[1]

    first = Size(11, 7) if layout.dealt and card.height in (5, 6) else card
    small = _CARD_SIZES[card]
    first_width = _count(p for p in aside if not p.row) * (first.width + apart) - apart
    small_width = _count(p for p in aside if p.row) * small.width
    left = max(first_width + 6 * label, small_width, _NARROWEST_SIDE + label)
    if layout.dealt:
        x = y = 0
        panel = Region(first_width, 0, left - first_width, first.height)
    else:
        x, y = (left - first_width) // 2, max(4, min(drop, bottom - drop - _ROWS_UNDER_SIDE_PILES))
        panel = Region(0, 0, left, y)

    places = {}
    under_first = y + first.height + (1 if card.height <= 6 else 2) - label * (card.height > 6)
    for pile in aside:
        if pile.row:
            top = under_first + (pile.row - 1) * (small.height + 1)
            places[pile.name] = Region(pile.column * small.width, top, *small)
        else:
            places[pile.name] = Region(x + pile.column * (first.width + apart), y, *first)
    shelf_top = max([under_first, *(region.bottom + 1 for region in places.values())])

    step = card.width + (fan or apart)
    for pile in tableau:
        places[pile.name] = Region(left + gap + fan + pile.column * step, pile.row * drop, *card)

    # The note reaches into any corner that the tableau leaves free.
    bottom = max(bottom, shelf_top + 3)
    note_top = max(shelf_top, bottom - max(drop, 8 - 2 * label))
    beside = [(pile, places[pile.name]) for pile in tableau]
    edges = (at.x - fan * pile.spread for pile, at in beside if at.bottom + margin[1] > note_top)
    note = Region.from_corners(0, note_top, min(edges, default=left + 2) - 2 + label, bottom)
    shelf = Region.from_corners(0, shelf_top, left, bottom)
    return Geometry(places, panel, shelf, note, fan, margin)


def _arrange_columns(layout: Layout, window: Size) -> Geometry:
    columns = _count(pile for pile in layout.piles if pile.row)
    sizes = [size for size in _CARD_SIZES if size.height >= 4]
    card = next(
        (
            size
            for size in sizes
            if max(columns * size.width + _NARROWEST_SIDE, _count(layout.piles) * size.width)
            <= window.width
            and 2 * size.height + _ROWS_FOR_A_COLUMN <= window.height
        ),
        sizes[-1],
    )
    side = min(window.width - columns * card.width - 1, _WIDEST_SIDE)
    left = (window.width - columns * card.width - side) // 2
    drop = card.height + 3  # With a label under the top row, and another over the columns.
    places = {
        pile.name: Region(
            left + pile.column * card.width + _WASTE_FAN * (pile.showing > 1),
            pile.row * drop,
            *card,
        )
        for pile in layout.piles
    }
    x, y = left + columns * card.width + 1, drop * (_count(layout.piles) > columns)
    note = Region.from_corners(x, y + 4, x + side, window.height)
    return Geometry(places, Region(x - 1, y, side + 2, 4), note, note, _WASTE_FAN)


def _count(piles: Iterable[Pile]) -> int:
    return max((pile.column + 1 for pile in piles), default=0)
