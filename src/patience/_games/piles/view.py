"""A pile game as its player sees it: the layout, and that as text and as sentences."""

from itertools import zip_longest

from patience._contract.layout import Cards, Layout, Paint, Pile
from patience._games.piles.position import Position
from patience._games.piles.rules import CARDS, Rules, places_of
from patience._wording import listing
from patience.cards import Card

CELL_KEYS = "hjkbep"
TURN_OVER = "Redeal"
_MOST_SHOWING = 3
_WIDTH = 7


def layout(position: Position) -> Layout:
    """The stock, the waste, the cells and the foundations in row 0, over the tableau in row 1."""
    rules, places = position.rules, position.places

    def pile(number: int, title: str, column: int, row: int = 0) -> Pile:
        name, cards = places.names[number], position.face_up(number)
        label = name if name[-1].isdigit() else title.lower()
        face_down = len(position.piles[number]) - len(cards)
        return Pile(name, label, _cards(cards), column, row, title=title, face_down=face_down)

    piles = []
    if rules.draw:
        stock = pile(places.stock, rules.stock_name.title(), 0)
        known = position.stock[position.unseen_in_stock : stock.face_down]
        blank = TURN_OVER if position.waste and position.turns + 1 != rules.passes else ""
        piles.append(stock._replace(known=_cards(known), blank=blank))
    if places.names[places.waste]:
        waste, showing = pile(places.waste, "Waste", 1), min(rules.draw, _MOST_SHOWING)
        piles.append(waste._replace(key="w", spread=True, fan="across", showing=showing))
    first = 3 if rules.draw else 0  # The waste's fan takes two places.
    for n, number in enumerate(places.cells):
        cell = pile(number, f"Cell {n + 1}", first + n)
        piles.append(cell._replace(key=CELL_KEYS[n], group_key="x"))
    if rules.foundations == "single":
        only = pile(places.foundations[0], "Foundation", 1)
        piles.append(only._replace(key="f", gives=False))
    else:
        first = max(first + rules.cells, len(places.columns) - 4)
        start = str(CARDS[4 * position.start_rank])[:-1]
        for n, number in enumerate(places.foundations):
            cards, up = position.piles[number], pile(number, f"Foundation {n + 1}", first + n)
            wants = CARDS[(cards[-1] + 4) % 52] if 0 < len(cards) < 13 else None
            piles.append(up._replace(key="f", blank=start, wants=wants, gives=rules.take_back))
    for n in places.columns:
        column = pile(n, f"Column {n + 1}", n, 1)
        blank = "K" if rules.kings_only else ""
        piles.append(column._replace(key=str(n + 1), blank=blank, spread=True, fan="down"))
    caption = f"Pass {position.turns + 1} of {rules.passes}" if rules.passes > 1 else ""
    return Layout(tuple(piles), caption=caption)


def _cards(numbers: bytes) -> Cards:
    return tuple(CARDS[number] for number in numbers)


def draw(layout: Layout, paint: Paint) -> str:
    def face(card: Card) -> str:
        return " " * (3 - len(str(card))) + paint(card, str(card))

    def lines(pile: Pile) -> list[tuple[str, int]]:
        """Each line's text, and its width without colour codes."""
        if pile.fan == "down":
            cards = [" ##"] * pile.face_down + list(map(face, pile.cards))
            return [(text, 3) for text in (f"{pile.name:>3}", *(cards or [" --"]))]
        shown = pile.cards[-max(pile.showing, 1) :]
        top = " ".join(map(face, shown)) or (" ##" if pile.face_down else " --")
        return [(f"{pile.name:>3}", 3), (top, max(4 * len(shown) - 1, 3))]

    rows = []
    for row in sorted({pile.row for pile in layout.piles}):
        piles = [pile for pile in layout.piles if pile.row == row]
        for cells in zip_longest(*map(lines, piles), fillvalue=("", 0)):
            text, used = "", 0
            for pile, (cell, width) in zip(piles, cells, strict=True):
                text += " " * (1 + pile.column * _WIDTH - used) + cell
                used = 1 + pile.column * _WIDTH + width
            rows.append(text.rstrip())
        rows.append("")
    return "\n".join(rows[:-1])


def describe(layout: Layout) -> str:
    """A pile's cards are said from the top, since that is the one to play."""

    def cards(pile: Pile) -> str:
        shown = pile.cards if pile.fan == "down" else pile.cards[-max(pile.showing, 1) :]
        names = [card.name for card in reversed(shown)]
        if not names:
            return pile.top_in_words + ", and the waste can be turned over" * (
                pile.blank == TURN_OVER and not pile.face_down
            )
        under = names[1:] + [f"{pile.face_down} face down"] * (pile.face_down > 0)
        return f"{names[0]}, on {listing(under)}" if under else names[0]

    return "\n".join(f"{pile.title}: {cards(pile)}." for pile in layout.piles)


def status(layout: Layout) -> str:
    sizes = {pile.name: len(pile.cards) + pile.face_down for pile in layout.piles}
    piles = layout.by_name()
    counts = [f"{sizes[name]} in {piles[name].label}" for name in "shw" if name in piles]
    if cells := [pile for pile in layout.piles if pile.group_key]:
        counts.append(f"{sum(not cell.cards for cell in cells)} of {len(cells)} cells free")
    if "f" in piles:
        counts.append(f"{52 - sizes['f'] - sizes.get('s', 0)} left to clear")
    else:
        counts.append(f"{sum(size for name, size in sizes.items() if name[0] == 'f')} of 52 up")
    if layout.caption.startswith("Pass"):  # The drawn board shows what any other caption says.
        counts.append(layout.caption.lower())
    return ", ".join(counts)


def moves_help(rules: Rules) -> str:
    places, is_single = places_of(rules), rules.foundations == "single"
    last = len(places.columns)
    piles = [f"t1-t{last} (or 1-{last}) tableau", "f foundation" if is_single else "f1-f4"]
    piles[-1] += "" if is_single else " foundations (f is the one that fits)"
    piles += ["c1, c2... cells (c is any that is free)"] * bool(rules.cells)
    piles += ["s stock"] * bool(rules.draw) + ["w waste"] * bool(places.names[places.waste])
    what = "the cards that fit" if rules.groups else "a card"
    commands = {
        "m FROM TO": f"Move {what}, as in m t2 f" + " or m t2 t5" * bool(rules.build),
        "2 f": "The same in short; 2 2 sends a card to its obvious place",
    }
    if rules.build and not rules.groups:
        commands["2 5"] = "Carry the run that fits, by single moves; run 2 5 N carries N"
    if rules.draw:
        commands["d, skip"] = "Deal; go on dealing until there is a card to play"
    if not is_single:
        commands["f, a, up"] = "Put up one card; all that are safe; all that can go, safe or not"
    lines = [f"Piles: {', '.join(piles[:2])}", *[", ".join(piles[2:])] * bool(piles[2:])]
    table = "\n".join(f" {typed:14}{meaning}" for typed, meaning in commands.items())
    return ",\n".join(lines) + f". Case does not matter.\n\n{table}"
