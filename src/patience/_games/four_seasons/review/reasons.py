"""What was wrong with a move, in the terms of the game.

A reason is either a fact of the position, or something that the better moves do and this one
prevents. Each kind of move has its reasons in order, the most telling first.
"""

from collections.abc import Iterator, Sequence

from patience._games.four_seasons.notation import CROSS, DEAL, FOUNDATIONS, WASTE, Move, a_rank
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.review.lines import CardMove, card_moves
from patience.cards import Card


def fault(position: Position, move: Move, better: Sequence[CardMove]) -> str:
    (played,) = card_moves(position, [move])
    if position.face_down:  # An exercise gives the reason before the hand's card is seen.
        better = [step for step in better if step.move != DEAL]
        if move == DEAL:
            return f"Dealing {_of_dealing_blind(played.onto, better)}."
    if move.target == WASTE:
        reasons = _of_dealing
    elif move.target in FOUNDATIONS:
        reasons = _of_going_up
    else:
        reasons = _of_building if played.onto else _of_filling_a_space
    return f"The {played.card.name} {next(reasons(position, played, better))}."


def _of_dealing_blind(top: Card | None, better: Sequence[CardMove]) -> str:
    if top and (freed := _last_move_of(top, better)):
        return f"buried the {top.name}, which could have gone {_where(freed)} first"
    if better:
        return f"came before the {better[-1].card.name} had gone {_where(better[-1])}"
    return f"buried the {top.name}" if top else "turned the next card"


def _of_dealing(position: Position, played: CardMove, better: Sequence[CardMove]) -> Iterator[str]:
    card, top = played.card, played.onto
    own = _last_move_of(card, better)
    placed = own if own and own.move.target != WASTE else None
    if top and (freed := _last_move_of(top, better)):
        yield f"buried the {top.name}, which could have gone {_where(freed)} first"
    for lower in reversed(position.waste):
        if lower.suit == card.suit and position.distance(lower) < position.distance(card):
            instead = f"; it could have gone {_where(placed)}" if placed else ""
            yield f"buried the {lower.name} in the waste, which must go up before it{instead}"
    went = f"buried the {top.name}" if top else "went to the waste"
    if placed:
        yield f"{went}, when it could have gone {_where(placed)}"
    yield went


def _of_filling_a_space(
    position: Position, played: CardMove, better: Sequence[CardMove]
) -> Iterator[str]:
    is_last = position.cross.count(()) == 1
    took = "took the last space" if is_last else "took a space"
    yield from _missed_going_up(played, better, took)
    for step in better:
        if is_last and step.move.target in CROSS and not step.onto and step.card != played.card:
            yield f"{took}, which was needed for the {step.card.name}"
    own = _last_move_of(played.card, better)
    if own and own.move.target in CROSS and own.onto:
        yield f"{took}, when it could have gone {_where(own)}"
    if is_last and position.unseen:
        tops = (pile[-1] for pile in position.play(played.move).cross)
        ranks = {position.rank_held_by(top.rank) for top in tops}
        unseen = position.hand[: position.unseen]
        if homeless := sum(c.rank not in ranks and not position.goes_up(c) for c in unseen):
            yield f"{took}, and left no place for {homeless} of the {len(unseen)} unseen cards"
    yield f"{took}, {_how_far(position, played.card)}"


def _of_building(position: Position, played: CardMove, better: Sequence[CardMove]) -> Iterator[str]:
    card, holder = played.card, position.pile(played.move.target)[-1]
    covered = f"covered the {holder.name}"
    yield from _missed_going_up(played, better, covered)
    if moved := _last_move_of(holder, better):
        yield f"{covered}, which could have gone {_where(moved)} first"
    for step in better:
        if step.onto == holder and step.card != card:
            yield f"{covered}, which was the place for the {step.card.name}"
    own = _last_move_of(card, better)
    if own and own.move.target in CROSS and own.onto and own.onto.suit == card.suit != holder.suit:
        yield f"{covered}, when it could have gone {_where(own)}, in suit"
    nearest = min(position.pile(played.move.target), key=lambda each: position.distance(each))
    if position.distance(nearest) < position.distance(card):
        yield f"buried the {nearest.name}, which is nearer to going up"
    if own and own.move.target in CROSS and own.onto != holder:
        yield f"{covered}, when it could have gone {_where(own)}"
    if [pile[-1].rank for pile in position.cross if pile].count(holder.rank) == 1:
        yield f"{covered}, the only card on top that takes {a_rank(card.rank)}"
    yield f"{covered}, {_how_far(position, card)}"


def _of_going_up(position: Position, played: CardMove, better: Sequence[CardMove]) -> Iterator[str]:
    for step in better:
        if step.onto == played.card and step.move.target in CROSS:
            yield f"went up too soon: it was the place for the {step.card.name}"
    rank = position.rank_held_by(played.card.rank)
    for lower in reversed(position.waste):
        if lower.rank == rank:
            yield f"went up, and can no longer hold the {lower.name} from the waste"
    up = {card for pile in position.foundations for card in pile}
    if rank and (down := sum(Card(rank, suit) not in up for suit in "CDHS")):
        yield f"went up, and can no longer hold {a_rank(rank)}, with {down} of them still to go up"
    for step in better:
        if step.card != played.card:
            yield f"went up before the {step.card.name} had gone {_where(step)}"
    yield "went up, and cannot come back to the cross"


def _missed_going_up(played: CardMove, better: Sequence[CardMove], went: str) -> Iterator[str]:
    if (own := _last_move_of(played.card, better)) and own.move.target in FOUNDATIONS:
        yield f"{went}, when it could have gone up"


def _last_move_of(card: Card, line: Sequence[CardMove]) -> CardMove | None:
    return next((step for step in reversed(line) if step.card == card), None)


def _where(step: CardMove) -> str:
    if step.move.target in FOUNDATIONS:
        return "up"
    if step.move.target == WASTE:
        return "to the waste"
    return f"on the {step.onto.name}" if step.onto else "into a space"


def _how_far(position: Position, card: Card) -> str:
    if (distance := position.distance(card)) == 0:
        return "though it was ready to go up"
    return f"and must wait for {distance} card{'s' * (distance > 1)} of its suit to go up"
