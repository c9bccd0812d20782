"""A grid as a player sees it."""

from collections.abc import Iterable
from functools import cache

from patience._contract.layout import Hand, Layout, Paint, Pile
from patience._games.grids.rules import Grid, Position
from patience._wording import plural

DEALT = "deal"
ANY_DISCARD = "d"


def layout(position: Position) -> Layout:
    grid = position.grid
    caption = "with starter" if position.starter else f"par {grid.par}"
    legend = _final_legend(position) if position.finished else grid.legend
    return Layout(piles(position), hands(position), DEALT, caption, legend)


def _final_legend(end: Position) -> tuple[tuple[str, int], ...]:
    """An entry for each hand, then any for the starter. Their points add up to the score."""
    grid, starter, entries = end.grid, end.starter, []
    for name, spots in grid.hands.items():
        hand = end.cards_at(spots)
        words = f"{name.replace('Column', 'Col')}: {grid.scores_for(hand, starter)}"
        entries.append((words, grid.points(hand, len(hand), starter)))
    if bonus := grid.bonus(starter):
        entries.append(("Jack as starter", bonus))
    return tuple(entries)


def piles(position: Position) -> tuple[Pile, ...]:
    grid, starter = position.grid, position.starter
    card = position.card or starter
    label = "starter" if starter else "deal"
    cards = (card,) if card else ()
    dealt = Pile(DEALT, label, cards, 0, 0, True, face_down=position.unseen, gives=not starter)
    spots = list(_empty_spots(grid))
    for spot, card in zip(position.placed, position.deck, strict=False):
        spots[spot - 1] = spots[spot - 1]._replace(cards=(card,))
    return dealt, *spots


def hands(position: Position, through: int | None = None) -> tuple[Hand, ...]:
    """Every hand, or the two that cross at a spot."""
    summarise = position.grid.summarise
    return tuple(
        Hand(
            name, tuple(map(str, spots)), *summarise(position.cards_at(spots), len(spots), position)
        )
        for name, spots in position.grid.hands.items()
        if through is None or through in spots
    )


@cache
def _empty_spots(grid: Grid) -> list[Pile]:
    def spot(number: int, column: int, row: int) -> Pile:
        return Pile(str(number), f"spot {number}", (), column, row, blank=str(number), gives=False)

    cells = [
        spot(number, column, row)
        for row, spots in enumerate(grid.rows)
        for column, number in enumerate(spots, (len(grid.columns) - len(spots)) // 2)
    ]
    return cells + [
        spot(number, column, 1)._replace(aside=True, key=ANY_DISCARD, title="Discards")
        for column, number in enumerate(grid.discards)
    ]


def cells(layout: Layout, spots: Iterable[object], width: int, paint: Paint) -> str:
    """Each spot's card, or else its number."""
    named = layout.by_name()
    return "".join(
        " " * (width - len(str(card))) + paint(card, str(card))
        if (card := named[name].top)
        else name.rjust(width)
        for name in map(str, spots)
    )


def deal_lines(layout: Layout, paint: Paint) -> list[str]:
    pile = layout.by_name()[DEALT]
    return [f"{pile.label.title()}: {paint(pile.top, str(pile.top))}", ""] if pile.top else []


def describe(layout: Layout) -> str:
    named = layout.by_name()

    def sentence(name: str, spots: Iterable[str], *about: str) -> str:
        parts = [f"spot {spot} {card.name}" for spot in spots if (card := named[spot].top)]
        parts += about if parts else ()
        if free := [spot for spot in spots if not named[spot].top]:
            parts.append(f"free {', '.join(free)}")
        return f"{name}: {'; '.join(parts)}."

    lines = [sentence(h.name, h.piles, h.detail or f"total {h.value}") for h in layout.hands]
    if discards := [pile.name for pile in layout.piles if pile.key == ANY_DISCARD]:
        lines.append(sentence("Discards", discards))
    if named[DEALT].label == "starter":
        bonuses = layout.legend[len(layout.hands) :]
        lines += [f"{name}: {plural(points, 'point')}." for name, points in bonuses]
    # The card comes last, next to the prompt, so that a listener need not remember it.
    if card := named[DEALT].top:
        lines.append(f"{named[DEALT].label.title()}: {card.name}.")
    return "\n".join(lines)


def scorecard(position: Position) -> list[str]:
    """The lines that account for a full grid's score."""
    grid, starter = position.grid, position.starter
    lines = [grid.itemise(name, position.cards_at(at), starter) for name, at in grid.hands.items()]
    if starter and (bonus := grid.bonus(starter)):
        lines.append(f"The {starter.name} as starter adds {bonus}.")
    return lines


def announcement(position: Position) -> str | None:
    if not position.finished:
        return None
    return "\n".join([*scorecard(position), "", f"Score: {position.score}"])
