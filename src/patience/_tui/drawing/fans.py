"""The cards under a pile's top one: fanned out beside it or above it, or listed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual.geometry import Region

from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.look import SUITS, Look, card_label, rank_label
from patience.cards import Card

_WIDEST_STEP = 3
_CHIP = 4


def fan_regions(look: Look, top: Region, buried: int, room: int) -> Iterator[Region]:
    """Where each buried card shows, from the top down, for as many as there is room."""
    if not (buried and room):
        return
    right = top.x if look.outlined else top.x + 1
    if buried <= room:
        step = min(room // buried, _WIDEST_STEP)
        yield from (Region(right - n * step, top.y, step, top.height) for n in range(1, buried + 1))
        return
    # Too many for one row, so they lie in tiers, with the deepest above.
    tiers = min(-(-buried // room), max((top.height - 1) // 2, 1))
    across = min(-(-buried // tiers), room)
    for n in range(min(buried, tiers * across)):
        tier, column = divmod(n, across)
        yield Region(right - 1 - column, top.y + 1 + 2 * (tiers - 1 - tier), 1, 2)


def paint_fan(
    canvas: Canvas, look: Look, top: Region, buried: Sequence[Card], room: int, held: int = 0
) -> None:
    """`buried` runs from the bottom up, and the last `held` of them have been picked up."""
    palette = look.palette
    regions = fan_regions(look, top, len(buried), room)
    for depth, (card, region) in enumerate(zip(reversed(buried), regions, strict=False)):
        colour = palette.moved_face if depth < held else palette.shades[depth % 2]
        face = region.shrink((1, 0, 1, 0)) if region.height > 2 else region
        canvas.fill(face, colour)
        if face != region:
            above, below = ("─", "─") if look.outlined else ("▄", "▀")
            edge = palette.ink if look.outlined else colour
            canvas.write(region.x, region.y, above * region.width, edge)
            canvas.write(region.x, face.bottom, below * region.width, edge)
        x = face.x + (face.width == _WIDEST_STEP)
        if look.outlined and x > face.x:
            for y, line in zip(region.line_range, "╭" + "│" * face.height + "╰", strict=True):
                canvas.write(face.x, y, line, palette.ink)
        rank, ink = rank_label(card) if face.width > 1 else card.code[0], look.ink(card.suit)
        canvas.write(x, face.y, rank, ink, bold=True)
        canvas.write(x, face.y + 1, SUITS[card.suit], ink)
        if depth < held and face.height > 2:
            canvas.write(x, face.y + 2, "▲", palette.black)


class Column(NamedTuple):
    """Where the cards of a column lie."""

    backs: list[Region]
    """One for each face-down card, or one for them all."""
    buried: list[Region]
    """The face-up cards under the top one, from the top down."""
    top: Region


def column_regions(base: Region, face_down: int, buried: int, bottom: int) -> Column:
    """A row for each card. Where rows run out the backs share one, and then cards go in pairs."""
    rows = bottom - base.y - base.height + 1
    backs = face_down if face_down + buried <= rows else min(face_down, 1)
    pairs = min(max(backs + buried - rows, 0), buried // 2)
    x, width, half = base.x + 1, base.width - 2, (base.width - 1) // 2
    y = base.y + backs
    paired = [
        Region(x + n % 2 * half, y + n // 2, width - half if n % 2 else half, 1)
        for n in range(2 * pairs)
    ]
    single = [Region(x, y + n, width, 1) for n in range(pairs, buried - pairs)]
    return Column(  # The top card's upper margin lies under the card before it.
        [Region(x, base.y + n, width, 1) for n in range(backs)],
        [*paired, *single][::-1],
        base._replace(y=max(y + buried - pairs - 1, base.y)),
    )


def paint_column(
    canvas: Canvas, look: Look, column: Column, face_down: int, buried: Sequence[Card], held: int
) -> None:
    """All but the top card. The last `held` of `buried` have been picked up."""
    palette = look.palette
    for region in column.backs:
        count = str(face_down) if len(column.backs) < face_down else ""
        weave = ("◊·" * region.width)[region.y % 2 :][: region.width - len(count)]
        canvas.write(region.x, region.y, count + weave, palette.back_pattern, palette.back)
    for depth, (card, region) in enumerate(zip(reversed(buried), column.buried, strict=True)):
        colour = palette.moved_face if depth < held else palette.shades[depth % 2]
        label = f" {card_label(card)}" if region.width > 4 else card.code[0] + SUITS[card.suit]
        text = label.ljust(region.width - 1) + ("▲" if depth < held else " ")
        canvas.write(
            region.x, region.y, text[: region.width], look.ink(card.suit), colour, bold=True
        )
    for region in (*column.backs, *column.buried) if look.outlined else ():
        canvas.write(column.top.x, region.y, "│", palette.ink)
        canvas.write(column.top.right - 1, region.y, "│", palette.ink)


def paint_list(canvas: Canvas, look: Look, region: Region, buried: Sequence[Card]) -> None:
    """In reading order, from the top of the pile down."""
    across = region.width // _CHIP
    left = region.x + (region.width - across * _CHIP + 1) // 2
    for depth, card in enumerate(reversed(buried)):
        row, column = divmod(depth, across)
        colour = look.palette.shades[row % 2]
        label = f"{card_label(card):>{_CHIP - 1}}"
        canvas.write(
            left + column * _CHIP, region.y + row, label, look.ink(card.suit), colour, bold=True
        )
