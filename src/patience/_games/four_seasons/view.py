"""Four Seasons as text: the board drawn or in sentences, the menu and the rules."""

from patience._games.four_seasons.notation import CROSS, FOUNDATIONS, HAND, WASTE
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.ranks import a_rank
from patience._kit.game import Cards, Paint
from patience.cards import Card

PROMPT = "=> "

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
 hint, check         === Advice"""

RULES_TEXT = """\
Build all 52 cards onto the four foundations to win.

The first card on a foundation sets the start rank, and the other three begin
with that rank too. Each foundation climbs in one suit, with the Ace following
the King. A card never leaves a foundation.

The five piles of the cross build down, whatever the suit, and an empty one
takes any card. Under strict rules a King never goes on an Ace in the cross;
under wrap rules it may.

The top card of the hand is face up. Play it to a foundation or the cross, or
deal it to the waste, which takes cards from nowhere else. The top cards of the
waste and the cross can be played too.

Cards move one at a time, and you go through the hand only once."""

COMMANDS_TEXT = """\
Piles: h is the hand, w the waste, w1-w5 (or +1 to +5) the cross, and f1-f4 the
foundations; f alone picks the foundation that fits. Cards show the suit, then
the rank: ST is the ten of spades. Case and blanks do not matter.

 m FROM TO   Move a card, as in m h w3, m w1 f2 or mwf
 d           Deal the hand's top card to the waste
 a           Autoplay the safe foundation moves, or finish an easy ending
 u, r        Undo or redo a move
 hint, ?     Ask the coach, who sees only what you have seen
 check       Ask the solver, which sees every card, whether you can still win
 p           Play a new deal
 z           Play the test deck
 board       Show the board again
 h           Show this help
 q           Quit

A hint, a check, or an undo that turns a card back marks the game as assisted."""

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

_NAMES = {
    HAND: "Hand",
    WASTE: "Waste",
    **{pile: f"Cross {pile[1]}" for pile in CROSS},
    **{pile: f"Foundation {pile[1]}" for pile in FOUNDATIONS},
}


def draw(position: Position, paint: Paint) -> str:
    def label(card: Card | None) -> str:
        return paint(card, card.code[::-1]) if card else "--"

    tops = {pile: label(position.top(pile)) for pile in _NAMES}
    return _BOX.format(start=position.foundations[0][0].code[0], **tops)


def describe(position: Position) -> str:
    lines = [f"Foundations start with {a_rank(position.start_rank)}."]
    for pile, name in _NAMES.items():
        card = position.top(pile)
        lines.append(f"{name}: {card.name if card else 'empty'}.")
    return "\n".join(lines)


def status(position: Position) -> str:
    hand, waste = len(position.hand), len(position.waste)
    return f"{hand} in hand, {waste} in waste, {position.score} of 52 up"


def outcome(position: Position) -> str | None:
    if position.won:
        return "You won! All 52 cards are on the foundations."
    if not position.pseudo_blocked:
        return None
    blocked = "Pseudo-blocked: no available card can go to a foundation"
    if position.game_over:
        return f"{blocked}.\nGame over: no moves can free one. You put up {position.score} of 52."
    return f"{blocked}, but play goes on."


def face_up(position: Position) -> dict[str, Cards]:
    return {pile: position.pile(pile) for pile in _NAMES} | {HAND: position.hand[-1:]}
