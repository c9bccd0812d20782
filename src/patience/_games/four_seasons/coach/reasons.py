"""Why the coach advises some moves, in the terms of the game."""

from patience._contract.game import replay
from patience._games.four_seasons.autoplay import is_safe
from patience._games.four_seasons.notation import (
    CROSS,
    DEAL,
    FOUNDATIONS,
    HAND,
    WASTE,
    Move,
    a_rank,
    to_first_irreversible,
)
from patience._games.four_seasons.position import Position
from patience._wording import listing
from patience.cards import Card


def explain(position: Position, moves: list[Move]) -> str:
    if moves == [DEAL]:
        return f"Deal: {_why_deal(position)}."
    if len(moves) == 1:
        return _sentence(_why_move(position, moves[0]))
    return f"These moves {listing(_achievements(position, moves))}."


def nudge(position: Position, moves: list[Move]) -> str:
    """What the first move that cannot be played back is about, without naming a pile."""
    *cross_moves, move = to_first_irreversible(moves)
    source = position.new_card_pile if move == DEAL else move.source
    card = replay(position, map(str, cross_moves))[-1].top(source)
    if card is None:
        return "Ask whether anything needs to move before the next card."
    if move.source == WASTE:
        return f"Look for a way to get the {card.name} out of the waste."
    if cross_moves and move.source in CROSS:
        return f"Try to uncover the {card.name}."
    if cross_moves:
        return f"Try to make a good place for the {card.name}."
    if move.target in FOUNDATIONS:
        return f"Look at the {card.name}."
    return f"Ask whether the {card.name} is worth a place in the cross."


def _why_deal(position: Position) -> str:
    if (card := position.top(position.new_card_pile)) is None:
        return "the waste is empty, so the next card buries nothing"
    the_card = f"the {card.name}"
    places = [
        pile for pile in CROSS if position.objection(Move(position.new_card_pile, pile)) is None
    ]
    if position.goes_up(card):
        return f"{the_card} could go up, but may be needed later to hold a lower card"
    if not places:
        return f"{the_card} cannot go up, and no pile of the cross takes it as it stands"
    covered = [top for pile in places if (top := position.top(pile))]
    if covered:
        sooner = min(covered, key=lambda top: position.distance(top))
        if position.distance(sooner) < position.distance(card):
            return f"in the cross {the_card} would bury the {sooner.name}, which is needed sooner"
    keep = "its place in the cross" if covered else "the space"
    return f"{the_card} is {_how_far(position, card)}, so keep {keep} for a better card"


def _why_move(position: Position, move: Move) -> str:
    card = position.pile(move.source)[-1]
    the_card = f"the {card.name}"
    if move.target in FOUNDATIONS:
        if is_safe(position, card):
            return f"{the_card} can go up, and no card still needs it to lie on"
        return f"{the_card} is worth more on its foundation than as a place for a lower card"
    holder = position.top(move.target)
    if holder and holder.suit == card.suit:
        return f"{the_card} goes on the {holder.name}, in suit, so they can go up together"
    place = f"on the {holder.name}" if holder else "in the space"
    if move.source in CROSS:
        return f"{the_card} is better {place}"
    if move.source != position.new_card_pile:
        return f"{the_card} leaves the waste for a place {place}"
    if buried := [c for c in position.waste if _must_wait(position, card, c)]:
        return f"{the_card} goes {place}; in the waste it would block the {buried[-1].name}"
    if holder:
        does = "gets" if position.face_down else "keeps"
        return f"{the_card} builds {place}, which {does} it out of the waste and uses no space"
    if (lower := position.rank_held_by(card.rank)) and position.distance(card) > 2:
        return f"{the_card} takes the space, where it can hold {a_rank(lower)} and start a run"
    return f"{the_card} takes the space: it is {_how_far(position, card)}"


def _achievements(position: Position, moves: list[Move]) -> list[str]:
    positions = replay(position, map(str, moves))
    steps = [(move, at.pile(move.source)[-1]) for move, at in zip(moves, positions, strict=False)]
    up = [card for move, card in steps if move.target in FOUNDATIONS]
    freed = [card for move, card in steps if move.source == WASTE and card not in up]
    spaces = positions[-1].cross.count(()) - position.cross.count(())

    done = []
    if up:
        done.append(f"put {_cards(up)} up")
    if freed:
        done.append(f"bring {_cards(freed)} from the waste into the cross")
    if spaces > 0:
        done.append("open a space" if spaces == 1 else f"open {spaces} spaces")
    last, card = steps[-1]
    if last == DEAL:
        done.append(f"{'then ' * bool(done)}deal the {card.name}")
    elif last.source == HAND and last.target in CROSS:
        holder = positions[-2].top(last.target)
        place = f"on the {holder.name}" if holder else "in a space"
        done.append(f"make room for the {card.name} {place}")
    return done


def _must_wait(position: Position, card: Card, other: Card) -> bool:
    return card.suit == other.suit and position.distance(other) < position.distance(card)


def _how_far(position: Position, card: Card) -> str:
    distance = position.distance(card)
    if distance == 0:
        return "ready to go up"
    return f"{distance} card{'s' * (distance > 1)} away from going up"


def _cards(cards: list[Card]) -> str:
    return (
        listing([f"the {card.name}" for card in cards]) if len(cards) < 3 else f"{len(cards)} cards"
    )


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
