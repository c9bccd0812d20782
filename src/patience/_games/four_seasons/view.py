"""Four Seasons as a player sees it: the piles, the box, the menu and the rules."""

from patience._contract.layout import Layout, Paint, Pile
from patience._games.four_seasons.notation import CROSS, FOUNDATIONS, HAND, WASTE, rank_above
from patience._games.four_seasons.position import Position
from patience.cards import Card

WELCOME = """\
Welcome.... we're playing Four Seasons today.

       Choices:
 p                   === Play
 m <s> <s#> <d> <d#> === Move
 d                   === Deal
 h                   === Help
 q                   === Quit
 z                   === Test deck
 u, r                === Undo, redo
 a                   === Autoplay
 look, run           === See piles, move runs
 hint, check         === Advice"""

RULES_TEXT = """\
Build all 52 cards onto the four foundations to win.

The first card on a foundation sets the start rank, and the other three begin
with that rank too. Each foundation climbs in one suit, with the Ace following
the King. A card never leaves a foundation.

The five piles of the cross build down, whatever the suit, and an empty one
takes any card. Under strict rules a King never goes on an Ace in the cross;
under wrap and classic rules it may.

Play the top cards of the waste and the cross to a foundation or the cross. The
waste takes only cards that are dealt from the hand. Under strict and wrap rules
the hand's top card is face up, and may be played instead of dealt. Under
classic rules it is face down, and must first be dealt over the waste's card.

Cards move one at a time, and you go through the hand only once."""

MOVES_HELP = """\
Piles: h hand, w waste, w1-w5 (or +1 to +5) cross, f1-f4 foundations, or f for
the one that fits. ST is the ten of spades. Case and blanks do not matter.

 m FROM TO     Move a card, as in m w2 w3, m w1 f2 or mwf
 h 1, w f, 3 5 The same in short; 3 3 sends a card to its obvious place
 run w3 w1 [N] Carry a run across, by single moves
 d, skip       Deal to the waste; go on dealing until a card has a place
 f, a, up      Put up one card; all that are safe; all that can go, safe or not"""

_BOX = """\
     |----------------|
     |  Four Seasons  |
     |----------------|
     |       f1 +1 f2 |
     | H  W  +2 +3 +4 |
     |       f3 +5 f4 |
     |----------------|
     |   Start: {start}     |
     |----------------|
     |                |
     |       {f1} {w1} {f2} |
     |                |
     | {h} {w} {w2} {w3} {w4} |
     |                |
     |       {f3} {w5} {f4} |
     |                |
     |----------------|"""

_CORNERS_AND_CROSS = {
    name: (column, row)
    for row, names in enumerate((("f1", "w1", "f2"), ("w2", "w3", "w4"), ("f3", "w5", "f4")))
    for column, name in enumerate(names)
}


def layout(position: Position) -> Layout:
    start = str(position.foundations[0][0])[:-1]

    def in_cross(name: str) -> Pile:
        pile = Pile(name, name, position.pile(name), *_CORNERS_AND_CROSS[name])
        return pile._replace(key=name[1], title=f"Cross {name[1]}", spread=True)

    def in_corner(name: str) -> Pile:
        cards = position.pile(name)
        wants = Card(rank_above(cards[-1].rank), cards[-1].suit) if 0 < len(cards) < 13 else None
        pile = Pile(name, name, cards, *_CORNERS_AND_CROSS[name])
        return pile._replace(
            key="f", title=f"Foundation {name[1]}", blank=start, wants=wants, gives=False
        )

    face_up = position.hand[position.unseen :]
    hand = Pile(HAND, "hand", face_up, 0, 0, aside=True, key=HAND, title="Hand")
    waste = Pile(WASTE, "waste", position.waste, 1, 0, aside=True, key=WASTE, title="Waste")
    piles = (
        hand._replace(face_down=position.unseen),
        waste._replace(spread=True),
        *map(in_cross, CROSS),
        *map(in_corner, FOUNDATIONS),
    )
    return Layout(piles, caption=f"Up in suit from {start}")


def lay_out(layout: Layout) -> Layout:
    """The general engine's piles, moved to their places in the box."""

    def placed(pile: Pile) -> Pile:
        pile = pile._replace(fan="", showing=0)
        if pile.name in (HAND, WASTE):
            return pile._replace(aside=True, key=pile.name)
        column, row = _CORNERS_AND_CROSS[pile.name]
        return pile._replace(column=column, row=row, title=pile.title.replace("Column", "Cross"))

    piles = layout.by_name()
    order = (HAND, WASTE, *CROSS, *FOUNDATIONS)
    caption = f"Up in suit from {piles['f1'].blank}"
    return Layout(tuple(placed(piles[name]) for name in order), caption=layout.caption or caption)


def start_card(layout: Layout) -> Card:
    return layout.by_name()[FOUNDATIONS[0]].cards[0]


def draw(layout: Layout, paint: Paint) -> str:
    def label(pile: Pile) -> str:
        if card := pile.top:
            return paint(card, card.code[::-1])
        return "##" if pile.face_down else "--"

    tops = {pile.name: label(pile) for pile in layout.piles}
    return _BOX.format(start=start_card(layout).code[0], **tops)
