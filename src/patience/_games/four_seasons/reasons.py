"""Why one way to play a turn is better than another, for hints and reviews alike.

Both ways are played out. A principle is cited only if the better one keeps to it, and the other
breaks it or rules it out.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from patience._contract.advice import Principle
from patience._games.four_seasons import strategy
from patience._games.four_seasons.autoplay import to_a_place
from patience._games.four_seasons.notation import CROSS, DEAL, FOUNDATIONS, HAND, WASTE, Move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.rearranging import dig_out, make_room, open_space
from patience._games.four_seasons.strategy import BUILD, DEAL_FIRST, DIG, JOIN, SPACE, UP
from patience._wording import plural
from patience.cards import Card

NO_PRINCIPLE = "No principle covers this."
CAN_BE_TAKEN_BACK = "can still be played from the waste once you have seen the next card"
_AS_A_PLACE = "can go up later, and till then can hold a lower card"


class Reason(NamedTuple):
    card: Card
    fact: str
    """What is so of the card: "can go up"."""
    principle: Principle | None = None

    def __str__(self) -> str:
        return f"the {self.card.name} {self.fact}"

    @property
    def sentence(self) -> str:
        return f"The {self.card.name} {self.fact}."

    @property
    def moral(self) -> str:
        return f"{self.principle.title}." if self.principle else NO_PRINCIPLE

    @property
    def name(self) -> str:
        return self.principle.name if self.principle else ""


class Play(NamedTuple):
    """A move that puts a card up or brings one into the cross."""

    move: Move
    card: Card
    onto: Card | None
    before: Position
    """Before any cross moves that lead up to it."""
    after: Position

    @property
    def goes_up(self) -> bool:
        return self.move.target in FOUNDATIONS

    @property
    def takes_a_space(self) -> bool:
        return strategy.spaces_to_be_had(self.after) < strategy.spaces_to_be_had(self.before)


def plays_of(position: Position, moves: Sequence[Move]) -> list[Play]:
    plays, before = [], position
    for move in moves:
        card, onto = position.pile(move.source)[-1], position.top(move.target)
        position = position.play(move)
        if not move.is_cross_move:
            plays += [] if move == DEAL else [Play(move, card, onto, before, position)]
            before = position
    return plays


def compare(position: Position, better: Sequence[Move], other: Sequence[Move]) -> Reason | None:
    """What sets the better moves apart. None if the others do no more, and rule nothing out."""
    plays, end = plays_of(position, better), reduce(Position.play, better, position)
    lost = _ruled_out(reduce(Position.play, other, position), plays)
    harms = (_harm(position, play, plays, end) for play in plays_of(position, other))
    reasons = list(filter(None, harms))
    if lost:  # Then to deal at once would be no cure.
        reasons = [reason for reason in reasons if reason.principle != DEAL_FIRST]
        reasons.append(merit(position, lost))
    return min(reasons, key=lambda reason: not reason.principle, default=None)


def merit(position: Position, plays: Sequence[Play]) -> Reason:
    """What is to be said for the first of some plays."""
    play, card = plays[0], plays[0].card
    if play.goes_up:
        how = "" if card == position.top(play.move.source) else " once it is uncovered"
        return Reason(card, f"can go up{how if play.before == position else ' this turn'}", UP)
    if play.before.goes_up(card):
        return Reason(card, _AS_A_PLACE)

    brought = [n for n, each in enumerate(plays) if not each.goes_up]
    in_sight = plays[: brought[strategy.DEPTH]] if brought[strategy.DEPTH :] else plays
    under = position.waste[: position.waste.index(card)] if card in position.waste else ()
    if dug := next((each.card for each in in_sight if each.goes_up and each.card in under), None):
        cover = plural(position.waste[::-1].index(dug), "card")
        return Reason(dug, f"can be dug out from under {cover} of the waste to go up", DIG)
    spaces = strategy.spaces_to_be_had(play.before)
    is_free = any(strategy.spaces_to_be_had(each.after) >= spaces for each in in_sight)
    if not is_free and position.distance(card) > strategy.NEAR:
        return Reason(card, f"is worth a space here, though it waits for {_wait(position, card)}")
    if spaces and all(play.before.objection(Move(play.move.source, pile)) for pile in CROSS):
        return Reason(card, "has a place once piles are joined", JOIN)
    if play.onto and not play.takes_a_space:
        return Reason(card, f"can go on the {play.onto.name} without costing a space", BUILD)
    if is_free:
        return Reason(card, "needs only the loan of a space, which comes back", BUILD)
    return Reason(card, f"is worth a space, as it waits for only {_wait(position, card)}", SPACE)


def passed_over(end: Position, card: Card) -> Reason:
    """For a card that could have been played in the turn that has just ended, and was not."""
    if card not in end.waste:
        return Reason(card, _AS_A_PLACE)
    if end.face_down or not _is_within_reach(end, card):
        return Reason(card, "is better left in the waste")
    return Reason(card, CAN_BE_TAKEN_BACK, DEAL_FIRST)


def _is_within_reach(end: Position, card: Card) -> bool:
    """Whether a card can leave the waste after a turn, whatever the hand then shows."""
    while card in end.waste:
        if not (moves := to_a_place(end, WASTE) or dig_out(end)):
            return False
        end = reduce(Position.play, moves, end)
    return True


def fault(position: Position, move: Move, reason: Reason | None) -> str:
    """What a move did, and what speaks against it."""
    card, onto = position.top(move.source), position.top(move.target)
    subject = f"The {card.name}" if card and move != DEAL else "Dealing"
    if move.target in FOUNDATIONS:
        did, onto = "went up", None
    elif move == DEAL:
        did = f"buried the {onto.name}" if onto else "turned the next card"
    elif onto:
        did = f"covered the {onto.name}"
        if plays_of(position, [move])[0].takes_a_space:
            did, onto = f"{did} at the cost of a space", None
        elif position.goes_up(onto) and not (reason and reason.card == onto):
            did = f"{did} before that had gone up"
    else:
        did = "took the last space" if position.cross.count(()) == 1 else "took a space"
    if not reason:
        return f"{subject} {did}."
    if reason.card == card and reason.fact == CAN_BE_TAKEN_BACK:
        return f"{subject} {did}, but could have waited in the waste until you saw the next card."
    if reason.card == card and move != DEAL:
        return f"{subject} {did}, but {reason.fact}."
    if reason.card == onto:
        return f"{subject} {did}, which {reason.fact}."
    return f"{subject} {did}{' too soon:' if move.target in FOUNDATIONS else ', but'} {reason}."


def _harm(position: Position, play: Play, better: Sequence[Play], end: Position) -> Reason | None:
    """What is wrong with a play, given those of the better moves and where they end."""
    card, is_from_hand = play.card, play.move.source == HAND
    if own := [each for each in better if each.card == card]:
        if play.goes_up != own[-1].goes_up and position.goes_up(card):
            return merit(position, own[-1:])
        is_hasty = (
            not play.goes_up and play.onto and play.takes_a_space and not own[0].takes_a_space
        )
        fact = "costs no space if piles are joined first"
        return Reason(card, fact, JOIN) if is_hasty and open_space(position) else None
    if position.unseen <= 1:  # With every card known, the better moves are not a whole turn.
        return None
    if (
        not play.goes_up
        and play.takes_a_space
        and (is_from_hand or not strategy.unloading(play.before))
    ):
        if play.before.distance(card) > strategy.NEAR:
            return Reason(card, f"waits for {_wait(position, card)}, too many for a space", SPACE)
        if nearer := strategy.nearer_in_hand(position, card):
            fact = f"is further from going up than the {nearer.name}, and gives way to it"
            return Reason(card, fact, DEAL_FIRST if nearer in end.waste else SPACE)
    return passed_over(end, card)


def _ruled_out(position: Position, plays: Sequence[Play]) -> Sequence[Play]:
    """The plays from the first that can no longer be made, however the cross is rearranged."""
    for n, play in enumerate(plays):
        if not (after := _after_playing(position, play)):
            return plays[n:]
        position = after
    return []


def _after_playing(position: Position, play: Play) -> Position | None:
    card = play.card
    if play.move.source in CROSS and position.cross == play.before.cross and position.goes_up(card):
        return position._replace(cross=play.after.cross, foundations=play.after.foundations)
    if card in position.waste or card in position.hand:
        source = WASTE if card in position.waste else HAND
        if card != position.top(source):
            return None
        moves = [move for move in position.foundation_moves() if move.source == source]
        moves = moves if play.goes_up else make_room(position, source)
    elif play.goes_up and position.distance(card) >= 0:
        moves = dig_out(position, [card])
    else:
        return position  # It has been played already.
    return reduce(Position.play, moves, position) if moves else None


def _wait(position: Position, card: Card) -> str:
    return f"{plural(position.distance(card), 'card')} of its suit"
