"""Pixel pictures: large suits, the court's shield and crowns, and the letters of the banners."""

Sprite = tuple[str, ...]


def _sheet(names: str, picture: str) -> dict[str, Sprite]:
    rows = (line.split() for line in picture.strip().splitlines())
    return dict(zip(names, zip(*rows, strict=True), strict=True))


LARGE_SUITS = _sheet(
    "CDHS",
    """
    ..###..  ...#...  .##.##.  ...#...
    ..###..  ..###..  #######  ..###..
    ##.#.##  .#####.  #######  .#####.
    #######  #######  #######  #######
    ##.#.##  .#####.  .#####.  #######
    ...#...  ..###..  ..###..  ...#...
    ..###..  ...#...  ...#...  ..###..
    """,
)

SMALL_SUITS = _sheet(
    "CDHS",
    """
    .....  .....  .....  .....
    .###.  ..#..  ##.##  ..#..
    .###.  .###.  #####  .###.
    ##.##  #####  #####  #####
    #####  .###.  .###.  #####
    ..#..  ..#..  ..#..  ..#..
    """,
)

COURT = _sheet(
    "JQK",
    """
    .#####.  ...#...  #..#..#
    .#####.  .#.#.#.  ##.#.##
    ..###..  .#####.  #######
    ...#...  ..###..  #######
    """,
)

_LETTERS = _sheet(
    "ACEINOPTUWY ",
    """
    .##.  .###  ####  ###  #..#  .##.  ###.  #####  #..#  #...#  #...#  .
    #..#  #...  #...  .#.  ##.#  #..#  #..#  ..#..  #..#  #...#  .#.#.  .
    ####  #...  ###.  .#.  #.##  #..#  ###.  ..#..  #..#  #.#.#  ..#..  .
    #..#  #...  #...  .#.  #..#  #..#  #...  ..#..  #..#  ##.##  ..#..  .
    #..#  .###  ####  ###  #..#  .##.  #...  ..#..  .##.  #...#  ..#..  .
    """,
) | _sheet(
    "0123456789",
    """
    ###  .#.  ###  ###  #.#  ###  ###  ###  ###  ###
    #.#  ##.  ..#  ..#  #.#  #..  #..  ..#  #.#  #.#
    #.#  .#.  ###  ###  ###  ###  ###  ..#  ###  ###
    #.#  .#.  #..  ..#  ..#  ..#  #.#  ..#  #.#  ..#
    ###  ###  ###  ###  ..#  ###  ###  ..#  ###  ###
    """,
)


def lettering(text: str) -> Sprite:
    """The text five pixels high, which is three rows."""
    return tuple(".".join(row) for row in zip(*(_LETTERS[letter] for letter in text), strict=True))
