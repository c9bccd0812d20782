"""The cards as SVG: a full face with pips or a court figure, and one with a large index.

A page can restyle them: the parts have classes, and the suit's colour is the inherited `color`.
"""

from collections.abc import Iterable
from typing import Protocol

from patience._pictures import courts

WIDTH, HEIGHT = 100, 140
INKS = {"C": "#16181d", "D": "#c8102e", "H": "#c8102e", "S": "#16181d"}

# In a box of 100 by 100.
SUITS = {
    "C": "M50 4a21 21 0 0 1 17 34 21 21 0 1 1-13 32c1 12 5 21 12 27H34c7-6 11-15 12-27"
    "A21 21 0 1 1 33 38 21 21 0 0 1 50 4Z",
    "D": "M50 2Q68 29 89 50 68 71 50 98 32 71 11 50 32 29 50 2Z",
    "H": "M50 94C20 67 4 51 4 31 4 17 15 7 28 7c9 0 17 5 22 14C55 12 63 7 72 7c13 0 24 10 24 24"
    " 0 20-16 36-46 63Z",
    "S": "M50 3C76 28 95 42 95 60c0 12-9 21-21 21-8 0-15-4-20-10 1 11 5 20 12 26H34"
    "c7-6 11-15 12-26-5 6-12 10-20 10C14 81 5 72 5 60 5 42 24 28 50 3Z",
}
_PAPER = (
    '<rect class="paper" x=".5" y=".5" width="99" height="139" rx="7" fill="#fffdf8" '
    'stroke="#b9b6ab"/>'
)
_UPSIDE_DOWN = 'transform="rotate(180 50 70)"'

# The middle of each pip. Those in the lower half are upside down.
_FOUR = [(x, y) for x in (33, 67) for y in (34, 106)]
_SIX = [*_FOUR, (33, 70), (67, 70)]
_EIGHT = [*_FOUR, *((x, y) for x in (33, 67) for y in (58, 82))]
_PIPS = {
    2: [(50, 34), (50, 106)],
    3: [(50, 34), (50, 70), (50, 106)],
    4: _FOUR,
    5: [*_FOUR, (50, 70)],
    6: _SIX,
    7: [*_SIX, (50, 52)],
    8: [*_SIX, (50, 52), (50, 88)],
    9: [*_EIGHT, (50, 70)],
    10: [*_EIGHT, (50, 46), (50, 94)],
}
_COURTS = 11, 12, 13


class CardLike(Protocol):
    """A `Card`, which imports this module to draw itself."""

    rank: int
    suit: str

    @property
    def name(self) -> str: ...


def face(card: CardLike) -> str:
    """The parts of a card with a large index, for an `svg` of `WIDTH` by `HEIGHT`."""
    figure = courts.figure(card.rank) if card.rank in _COURTS else ""
    return _large_face(card, f'<path d="{SUITS[card.suit]}"', figure)


def symbols(cards: Iterable[CardLike]) -> str:
    """For a page to `use`: "card-TH" has the large index, and "full-TH" the pips."""
    parts = [f'<path id="suit-{suit}" d="{outline}"/>' for suit, outline in SUITS.items()]
    parts += [f'<g id="figure-{rank}">{courts.figure(rank)}</g>' for rank in _COURTS]
    for card in cards:
        code = str(card).replace("10", "T")
        pip, figure = f'<use href="#suit-{card.suit}"', f'<use href="#figure-{card.rank}"/>'
        parts.append(f'<g id="card-{code}">{_large_face(card, pip, figure)}</g>')
        parts.append(f'<g id="full-{code}">{_full_face(card, pip, figure)}</g>')
    return "".join(parts)


def _large_face(card: CardLike, pip: str, figure: str) -> str:
    """`pip` is the opening of an element that draws the suit."""
    picture = _pip(pip, 50, 92, 68)
    if card.rank in _COURTS:
        picture = f'<g transform="translate(-27.5 25) scale(1.55)">{figure}</g>'
    return (
        f'{_PAPER}<g fill="currentColor">{_rank(card, 21, 32, 38, 33)}{_pip(pip, 79, 19, 29)}'
        f'<g class="picture">{picture}</g>'
        # It shows in the picture's stead when the card is fanned across.
        + _pip(pip, 20, 53, 27, ' class="if-across" opacity="0"')
        + "</g>"
    )


def _full_face(card: CardLike, pip: str, figure: str) -> str:
    index = _rank(card, 12, 22, 22, 19) + _pip(pip, 12, 33, 14)
    if card.rank in _COURTS:
        half = figure + _pip(pip, 29, 25, 12)
        picture = (
            '<rect x="22" y="11" width="56" height="118" rx="3" fill="#f8efd6" stroke="#c9a851"/>'
            f'<g transform="translate(3 0) scale(.94 1)">{half}</g><g {_UPSIDE_DOWN}>'
            f'<g transform="translate(3 0) scale(.94 1)">{half}</g></g>'
            '<path fill="#e9b63c" stroke="#2b2230" stroke-width=".6" d="M22.5 68.5h55v3h-55Z"/>'
        )
    elif card.rank == 1:
        ring = '<circle cx="50" cy="70" r="31" fill="none" stroke="#c9a851"/>'
        picture = ring + _pip(pip, 50, 70, 44)
    else:
        picture = "".join(_pip(pip, x, y, 20 * (-1 if y > 70 else 1)) for x, y in _PIPS[card.rank])
    return (
        f'{_PAPER}<g fill="currentColor">{index}<g {_UPSIDE_DOWN}>{index}</g>{picture}'
        + _pip(pip, 88, 14, 16, ' class="if-down" opacity="0"')
        + "</g>"
    )


def _rank(card: CardLike, x: int, y: int, size: int, widest: int) -> str:
    rank = str(card)[:-1]
    narrow = f' textLength="{widest}" lengthAdjust="spacingAndGlyphs"' if rank == "10" else ""
    font = f'font-family="system-ui,sans-serif" font-size="{size}" font-weight="700"'
    return f'<text x="{x}" y="{y}" text-anchor="middle" {font}{narrow}>{rank}</text>'


def _pip(pip: str, x: int, y: int, size: int, traits: str = "") -> str:
    """A negative size turns it upside down."""
    place = f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / 100:g})"
    return f'{pip} transform="{place}"{traits}/>'
