"""What a line of moves achieves, in words that are true of the cards seen."""

from patience._games.piles import gestures
from patience._games.piles.coach import Line
from patience._games.piles.notation import label
from patience._games.piles.position import Move, Position
from patience._games.piles.rules import CARDS


def _last_gesture(position: Position, line: Line) -> tuple[Position, Move]:
    *_, (whole, parts) = gestures.gather(position, line)
    return position.after(line[: -len(parts)]), whole


def _name(card: int) -> str:
    return f"the {CARDS[card].name}"


def nudge(position: Position, line: Line) -> str:
    before, move = _last_gesture(position, line)
    if move == before.dealing():
        return f"Think about {label(before, before.places.stock)}."
    where = ", which dealing will bring round" if line[0] == position.dealing() else ""
    return f"Look at {_name(before.piles[move.source][-move.size])}{where}."


def explain(position: Position, line: Line, *, had_choice: bool = True) -> str:
    before, move = _last_gesture(position, line)
    if move == before.dealing():
        if had_choice:
            return "Deal: no other move did clearly better in the deals that I tried."
        return "Deal: I found nothing useful to play."
    return f"This {effect(position, line)}."


def effect(position: Position, line: Line) -> str:
    """As in "turns up a card in t5"."""
    before, move = _last_gesture(position, line)
    if move == before.dealing():
        return "deals"
    places, after = before.places, before.play(move)
    source, card = move.source, before.piles[move.source][-move.size]
    if sum(after.down) < sum(before.down):
        is_deepest = before.down[source] == max(before.down) > 1
        depth = ", and no pile hides more" if is_deepest else ""
        return f"turns up a card in {label(before, source)}{depth}"
    if move.target in places.foundations:
        return _going_up(before, after, source)
    if source >= places.stock:
        return f"brings {_name(card)} into play{_use_of(before, after, move)}"
    if source in places.cells:
        return f"frees {label(before, source)}"
    if not after.piles[source]:
        kings = " for a King" if before.rules.kings_only else ""
        return f"makes a space{kings} in {label(before, source)}"
    uncovered = after.piles[source][-1]
    return f"uncovers {_name(uncovered)}" + ", which can go up" * after.goes_up(uncovered)


def _going_up(before: Position, after: Position, source: int) -> str:
    card = _name(before.piles[source][-1])
    if before.rules.foundations == "single":
        tops = (after.piles[column][-1] for column in after.sources())
        following = next(filter(after.goes_up, tops), None)
        return f"clears {card}" + ("" if following is None else f", and {_name(following)} fits it")
    return f"puts {card} up" + ", where no card can need it" * gestures.is_safe(before, source)


def _use_of(before: Position, after: Position, move: Move) -> str:
    rules = before.rules
    if move.target in before.places.columns:
        for column in before.places.columns:
            cards = after.face_up(column)
            if after.down[column] and cards[0] in after.taken_by(move.target):
                return f", where it can hold {_name(cards[0])}"
    if len(after.stock) > rules.draw > 1 and after.turns + 1 != rules.passes:
        return ", and so changes which cards the next pass offers"
    return ""
