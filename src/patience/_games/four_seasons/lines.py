"""Replaying a winning line from a position near the one that it was found for.

A line is kept as what it does with each card, not as moves between piles. It can then be followed
where some of it is done already, or the piles have changed places.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from patience._games.four_seasons.autoplay import is_safe
from patience._games.four_seasons.notation import CROSS, FOUNDATIONS, HAND, SOURCES, WASTE, Move
from patience._games.four_seasons.position import Position
from patience.cards import Card


class CardMove(NamedTuple):
    """A move, with the card that it takes and the card that it covers."""

    move: Move
    card: Card
    onto: Card | None


def card_moves(position: Position, moves: Iterable[Move]) -> list[CardMove]:
    done = []
    for move in moves:
        done.append(CardMove(move, position.pile(move.source)[-1], position.top(move.target)))
        position = position.play(move)
    return done


def follow(position: Position, line: Iterable[CardMove]) -> list[CardMove] | None:
    """Do whatever of a line the rules allow from here. None unless that wins."""
    done = []
    for step in line:
        if move := _move_for(position, step):
            done.append(CardMove(move, step.card, position.top(move.target)))
            position = position.play(move)
    return done if position.won else None


def _move_for(position: Position, step: CardMove) -> Move | None:
    source = next((pile for pile in SOURCES if step.card in position.pile(pile)[-1:]), None)
    if source is None:
        return None
    if step.move.target in FOUNDATIONS:
        targets = [position.foundation_for(step.card)]
    elif step.move.target == WASTE:
        targets = [WASTE]
    elif source in CROSS and position.pile(source)[-2:-1] == ((step.onto,) if step.onto else ()):
        return None  # It is there already.
    else:  # The very card to lie on, or else another of its rank.
        targets = [pile for pile in CROSS if bool(position.pile(pile)) == bool(step.onto)]
        targets.sort(key=lambda pile: position.top(pile) != step.onto)
    moves = (Move(source, target) for target in targets)
    return next((move for move in moves if position.objection(move) is None), None)


def decisive_part(position: Position, line: Sequence[CardMove]) -> list[CardMove]:
    """The start of a line: its first turn or, in an ending, up to its first risky move."""
    is_ending = position.unseen <= 1
    for count, (move, card, _) in enumerate(line, 1):
        is_riskless = move.is_cross_move or (move.target in FOUNDATIONS and is_safe(position, card))
        if not is_riskless if is_ending else move.source == HAND:
            return list(line[:count])
        position = position.play(move)
    return list(line)


def without_filler(position: Position, line: list[CardMove]) -> list[CardMove]:
    """Remove from the decisive part of a winning line each cross move that can go or wait."""
    end = len(decisive_part(position, line))
    for i in reversed(range(end)):
        if line[i].move.is_cross_move:
            for later in ([], [line[i]]):
                tried = follow(position, [*line[:i], *line[i + 1 : end], *later, *line[end:]])
                if tried and len(decisive_part(position, tried)) < end:
                    return without_filler(position, tried)
    return line
