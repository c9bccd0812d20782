"""Why one line is better than another, in words that are true of the cards seen."""

from collections.abc import Sequence

from patience._games.piles.coach.player import Plan
from patience._games.piles.coach.steps import samples
from patience._games.piles.position import Move, Position
from patience._games.piles.rules import Rules
from patience._games.piles.strategy import freecell, golf, klondike
from patience._games.piles.strategy.guide import SAFE, Change, Guide, name
from patience._wording import plural

_CLOSE_CALL = 0.25  # Of the least cost that earns a grade.


def guide_for(rules: Rules) -> Guide | None:
    if rules.foundations == "single":
        return golf.guide(rules)
    if rules.face_down:
        return klondike.guide(rules)
    return None if rules.draw else freecell.GUIDE


def contrast(
    position: Position,
    better: Sequence[Move],
    worse: Sequence[Move],
    subject: str,
    sequel: Sequence[Move] = (),
) -> tuple[str, str]:
    """As `Guide.cite`, in any game. It cites no principle that a `sequel` to the line breaks."""
    position, guide = next(samples(position)), guide_for(position.rules)
    if guide is None:
        return "", ""
    change, rules = Change(position, better), guide.rules
    if change.is_safe and not worse:
        rules = [rule for rule in rules if rule.weigh(change) is SAFE]
    elif sequel:
        following = Change(change.after, sequel)
        rules = [rule for rule in rules if rule.weigh(following).merit >= 0]
    rival = Change(position, worse) if worse else None
    return guide._replace(rules=rules).cite(change, rival, subject)


def for_hint(
    position: Position, plan: Plan, least_cost: float, sequel: Sequence[Move]
) -> tuple[str, str]:
    """The principle behind a plan, if any, and the whole reason."""
    if position.legal_moves() == plan.moves == [position.dealing()]:
        return "", "Deal: no card can be played."
    does = effect(position, plan.moves)
    what = "Deal." if does == "deals" else f"This {does}."
    if plan.is_forced:
        return "", f"{what} I found nothing else that helps."
    if plan.rival and plan.lead < _CLOSE_CALL * least_cost:
        return "", f"{what} It is a close call: {_other(position, plan)} does about as well."
    principle, why = contrast(position, plan.moves, plan.rival, "the next best play", sequel)
    if not why:
        rating = f", but I rate it above {_other(position, plan)}" if plan.rival else ""
        why = f"No rule of thumb decides it{rating}."
    return principle, f"{what} {why}"


def _other(position: Position, plan: Plan) -> str:
    """The rival, by a card that it moves and the plan does not, or else the other way round."""
    ours, theirs = (
        [(play.card, play.goes_up) for play in Change(position, line).plays]
        for line in (plan.moves, plan.rival)
    )
    for card, goes_up in reversed(theirs):
        if (card, goes_up) not in ours:
            is_up = goes_up and position.rules.foundations != "single"
            return f"a line that {'puts up' if is_up else 'plays'} {name(card)}"
    if not theirs:
        return "dealing"
    extra = [card for card, _ in ours if card not in dict(theirs)]
    return f"a line without {name(extra[0])}" if extra else "another line with the same cards"


def nudge(position: Position, line: Sequence[Move]) -> str:
    change = Change(position, line)
    if not (plays := change.plays):
        return f"Think about the {position.rules.stock_name}."
    if plays[1:] and plays[-1].turns_a_card:
        return f"Look for a way to move {name(plays[-1].card)}."
    card = (plays[0] if position.rules.foundations == "single" else change.main_play).card
    where = ", which dealing will bring round" if line[0] == position.dealing() else ""
    return f"Look at {name(card)}{where}."


def _cards(cards: Sequence[int]) -> str:
    return name(cards[0]) if len(cards) == 1 else plural(len(cards), "card")


def effect(position: Position, line: Sequence[Move]) -> str:
    """As in "turns up the card under the nine of clubs"."""
    change = Change(position, line)
    if not (plays := change.plays):
        return "deals" if position.stock else "turns the waste over"
    play, places = change.main_play, position.places
    card = name(play.card)
    if position.rules.foundations == "single":
        cleared = f"a chain of {len(plays)}, ending with {card}" if plays[1:] else card
        return f"clears {cleared}" + ", and then deals" * (line[-1].source == places.stock)
    if play.turns_a_card:
        taken = [each.card for each in plays if each.is_from_stock]
        ups = [each.card for each in plays[:-1] if each.goes_up and not each.is_from_stock]
        depth = play.before.down[play.move.source]
        means = [f"takes {_cards(taken)} from the stock, "] * bool(taken)
        means += [f"puts up {_cards(ups)}, "] * bool(ups)
        turned = "the card" if depth == 1 else f"one of the {depth} cards"
        return f"{''.join(means)}{'and ' * bool(means)}turns up {turned} under {card}"
    if play.goes_up:
        count = sum(each.goes_up for each in plays)
        return f"puts up {plural(count, 'card')}" if count > 1 else f"puts {card} up"
    if play.is_from_stock:
        return f"brings {card} into play"
    if play.move.source in places.cells:
        return f"takes {card} out of its cell"
    if play.makes_a_space:
        return f"moves {card}, to make a space"
    beneath = play.after.piles[play.move.source][-1:]
    if play.move.source not in places.columns or not beneath:
        return f"moves {card}"
    can_go = ", which can go up" if play.after.goes_up(beneath[0]) else ""
    return f"moves {card} off {name(beneath[0])}{can_go}"
