"""The cards as SVG, with indices large enough to read on a phone.

Each picture stands on its own. A page can restyle it: the parts have classes, and the suit's colour
is the inherited `color`.
"""

from typing import Protocol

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
# A Jack's coronet, a Queen's tiara and a King's crown, in a box of 56 by 30.
_HEADGEAR = {
    11: "M8 30V10h8v7h8V10h8v7h8V10h8V30Z",
    12: "M6 30 1 12Q11 20 16 19 23 15 28 0 33 15 40 19 45 20 55 12L50 30Z",
    13: "M4 30 0 3 15 16 28 0 41 16 56 3 52 30Z",
}


class CardLike(Protocol):
    """A `Card`, which imports this module to draw itself."""

    rank: int
    suit: str

    @property
    def name(self) -> str: ...


def face(card: CardLike) -> str:
    """The parts of a card, for an `svg` or a `symbol` of `WIDTH` by `HEIGHT`."""

    def pip(x: float, y: float, size: float, role: str = "pip", extra: str = "") -> str:
        place = f"translate({x} {y}) scale({size / 100})"
        return f'<path class="{role}" transform="{place}" d="{SUITS[card.suit]}"{extra}/>'

    rank = str(card)[:-1]
    narrow = ' textLength="32" dx="-3" lengthAdjust="spacingAndGlyphs"' if rank == "10" else ""
    picture = pip(35, 68, 58)
    if headgear := _HEADGEAR.get(card.rank):
        crown = f'<path fill="#c99a2e" transform="translate(35 56)" d="{headgear}"/>'
        picture = crown + pip(43, 90, 40)
    return (
        '<rect class="paper" x=".5" y=".5" width="99" height="139" rx="9" fill="#fffdf8" '
        'stroke="#b9b6ab"/><g fill="currentColor">'
        '<text x="6" y="36" font-family="system-ui,sans-serif" font-size="38" font-weight="700"'
        f"{narrow}>{rank}</text>"
        # One suit shows when cards are fanned downwards, and the other when they are fanned across.
        + pip(62, 7, 31, "beside", ' opacity="0"')
        + pip(6, 43, 25, "beneath")
        + f"{picture}</g>"
    )
