"""Klondike's principles."""

from collections.abc import Iterator

from patience._contract.advice import Example, Principle
from patience._games.piles.coach.steps import Line, choices, is_in_step
from patience._games.piles.position import Position
from patience._games.piles.rules import KING, Rules
from patience._games.piles.strategy.guide import (
    SAFE,
    Change,
    Finding,
    Guide,
    Rule,
    count_empty,
    keeping_down,
    name,
)
from patience._wording import plural

_LONGEST_CHAIN = 3


def _known_stock(position: Position) -> bytes:
    return position.waste + position.stock[position.unseen_in_stock :]


def _bases(position: Position) -> dict[int, int]:
    """Each card that lies on face-down ones, and how many."""
    return {position.piles[n][down]: down for n, down in enumerate(position.down) if down}


def _waiting_king(position: Position) -> int | None:
    """The King that hides most, or else one of the stock."""
    bases = _bases(position)
    kings = [card for card in (*bases, *_known_stock(position)) if card // 4 == KING]
    return max(kings, key=lambda card: bases.get(card, 0), default=None)


def _spaces(position: Position) -> int:
    return count_empty(position, position.places.columns)


def _served(position: Position, card: int, *, up: bool) -> tuple[int, int] | None:
    """A stuck card that this one helps to move, and through how many of the stock's cards."""
    holds, stock, columns = position.places.holds, _known_stock(position), position.places.columns
    stuck = set(_bases(position))
    if not _spaces(position) and _waiting_king(position) is not None:
        stuck |= {position.piles[n][0] for n in columns if not position.down[n]}
    in_sight = {card for column in columns for card in position.face_up(column)}
    cards, between = {card}, 0
    while cards and between < _LONGEST_CHAIN:
        following = {c + 4 for c in cards} if up else {c for top in cards for c in holds[top]}
        if found := following & stuck:
            return min(found), between
        cards = {c for c in following if c in stock or (up and c in in_sight)}
        between += not (up and cards & in_sight)
    return None


def _look(change: Change) -> Finding:
    unseen = change.before.unseen_in_stock
    if change.plays or not unseen or not is_in_step(change.before):
        return Finding()
    return Finding(1, f"costs nothing, and the stock has {plural(unseen, 'card')} still unseen")


def _depth(change: Change) -> Finding:
    for play in change.plays:
        if play.turns_a_card:
            depth = play.before.down[play.move.source]
            return Finding(depth, f"opens a pile that hides {plural(depth, 'card')}")
    return Finding()


def _kings(change: Change) -> Finding:
    finding = Finding()
    for play in change.plays:
        king, card = _waiting_king(play.before), name(play.card)
        if play.makes_a_space and not play.is_safe:
            if king is None or _spaces(play.before):
                return Finding(-1, f"moves {card} for a space that no King needs")
            finding = Finding(1, f"makes a space, which {name(king)} is waiting for")
        is_seated = play.card // 4 == KING and play.is_from_stock and not play.goes_up
        if is_seated and king and king in _bases(play.before) and not _spaces(play.after):
            return Finding(-1, f"gives {card} the space that {name(king)} needs")
    return finding


def _keep_down(change: Change) -> Finding:
    ups = [play for play in change.plays if play.goes_up and not play.turns_a_card]
    idle = [play for play in ups if not _served(play.before, play.card, up=True)]
    return SAFE if change.is_safe else keeping_down(idle)


def _purpose(change: Change) -> Finding:
    """A line that turns a card does best with few of the stock's. Any other must help one."""
    taken = [play for play in change.plays if play.is_from_stock]
    if change.plays and change.plays[-1].turns_a_card:
        cards = plural(len(taken), "card") if taken else "no card"
        return Finding(30 - len(taken), f"needs {cards} from the stock")
    for play in taken[:1]:
        if served := _served(play.before, play.card, up=play.goes_up):
            card, between = served
            merit = _LONGEST_CHAIN - between + _bases(play.before).get(card, 0) / 10
            return Finding(merit, f"takes {name(play.card)}, which helps to free {name(card)}")
        if not play.is_safe:
            return Finding(-1, f"takes {name(play.card)}, which frees no stuck card")
    return Finding()


def _offered(position: Position) -> set[int]:
    """What the next pass brings to the top."""
    cards = position.waste + position.stock[::-1]
    return {*cards[position.rules.draw - 1 :: position.rules.draw], *cards[-1:]}


def _next_pass(change: Change) -> Finding:
    before, after = change.before, change.after
    if before.unseen_in_stock or not any(play.is_from_stock for play in change.plays):
        return Finding()
    columns = [n for n in after.places.columns if after.down[n] == before.down[n]]
    takers = frozenset().union(*map(after.taken_by, columns))
    playable = {card for card in _offered(after) if card in takers or after.goes_up(card)}
    if not (new := playable - _offered(before)):
        return Finding()
    offer = f"{plural(len(playable), 'playable card')}, with {name(min(new))} newly in reach"
    return Finding(len(playable), f"makes the next pass offer {offer}")


def _lines(position: Position) -> Iterator[Line]:
    """Later cards of the stock come first, since taking one disturbs fewer of the others."""
    yield from reversed(choices(position, rearrangements=0))


_LOOK = Principle(
    "look-first",
    "See the whole stock first",
    "With unlimited passes, dealing through the stock once without taking a card costs nothing. "
    "Then you know every card but those face down, and can choose between plays on the facts. "
    "The coach turns a card sooner only where the stock would hardly ever change its mind.",
    "If it plays before it has looked",
    Example(228, "m t4 f1, m t7 f2, d, d, d, d, d, d", "m w t1", "draw-3"),
)
_DEEPEST = Principle(
    "deepest-pile",
    "Turn up cards, deepest pile first",
    "The game is won by turning up the face-down cards, so a play that turns one comes before any "
    "other. Given the choice, take the card that hides most.",
    "If it takes no notice of what a card hides",
    Example(209, "m t3 f1, m t7 f2, d, d, d, d, d, m t3 t5", "m t3 t2", "draw-3"),
)
_KINGS = Principle(
    "kings",
    "Keep spaces for Kings that wait",
    "Empty a column only if a King is waiting for it, as the move uses up a place that another "
    "card may need. A King that hides cards gets the space before one from the stock.",
    "If it makes and fills spaces without thought",
    Example(158, "m t1 f1, m t7 f1, d, d, d, d, d, d", "m w t1", "draw-3"),
)
_KEEP_DOWN = Principle(
    "keep-down",
    "Put up only what no card needs",
    "A card that nothing could lie on goes up at once. But leave a red five down while a black "
    "four may need it, unless putting it up helps to free a stuck card.",
    "If it puts cards up without thought",
    Example(
        312,
        "m t7 f1, d, d, d, d, d, d, d, d, d, d, m w f1, d, d, d, d, d, d, d, d, d, d, d, m w t2, "
        "d, d, d, d, d, d, d, d, d, d, d, m w t1, d, d, d, d, d, d, d, d, d, d, m w t1, d, d, d, "
        "m w t2, m t6 t2, d, d",
        "m w f1",
        "draw-3",
    ),
)
_PURPOSE = Principle(
    "stock-for-a-purpose",
    "Take from the stock for a purpose",
    "A card from the stock uses up a place, and is no worse off where it is. Take one that frees a "
    "stuck card, at once or through one or two more: the fewer the better. A card is stuck if it "
    "hides others, or keeps a King from a space. Take any other only as a last resort.",
    "If it takes any card that fits",
    Example(19, "d, d, d, d, d, d, d, d", "m w t7", "draw-3"),
)
_NEXT_PASS = Principle(
    "next-pass",
    "Change what the next pass offers",
    "Taking a card shifts all that follow it, so the next pass shows different ones. Choose the "
    "card after which most of those can be played, and otherwise the last that you can.",
    "If it always takes the last that it can",
    Example(55, "m t7 f1, d, d, d, d, d, d, d, d", "m t6 t4", "draw-3"),
)
_RULES = [
    Rule(_LOOK, _look),
    Rule(_DEEPEST, _depth),
    Rule(_KINGS, _kings),
    Rule(_KEEP_DOWN, _keep_down),
    Rule(_PURPOSE, _purpose),
    Rule(_NEXT_PASS, _next_pass),
]
_WINS: dict[int, dict[str, float]] = {
    1: {
        "": 54.3,
        "look-first": 48.7,
        "deepest-pile": 49.0,
        "kings": 51.7,
        "keep-down": 53.0,
        "stock-for-a-purpose": 43.3,
    },
    3: {
        "": 18.0,
        "look-first": 18.3,
        "deepest-pile": 16.3,
        "kings": 17.7,
        "keep-down": 15.7,
        "stock-for-a-purpose": 11.7,
        "next-pass": 15.3,
    },
}


def guide(rules: Rules) -> Guide:
    """House rules have the figures of the nearest rule set."""
    draw = 1 if rules.draw == 1 else 3
    unsuited = [_NEXT_PASS] * (draw == 1) + [_LOOK] * (rules.passes > 0)
    suited = [rule for rule in _RULES if rule.principle not in unsuited]
    return Guide(suited, _lines, f"deals 1-300 under draw-{draw}", _WINS[draw])
