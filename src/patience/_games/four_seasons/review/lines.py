"""Winning lines that outlive the position that they were found for.

A line is kept as what it does with each card, not as moves between piles. It can then be followed
from a neighbouring position, where some of it is done already and the piles have changed places.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from patience._games.four_seasons.autoplay import is_safe
from patience._games.four_seasons.notation import CROSS, FOUNDATIONS, HAND, SOURCES, WASTE, Move
from patience._games.four_seasons.position import Position
from patience.cards import Card


class Deed(NamedTuple):
    """A move, and the cards that it concerns."""

    move: Move
    card: Card
    onto: Card | None


def deeds(position: Position, moves: Iterable[Move]) -> list[Deed]:
    done = []
    for move in moves:
        done.append(Deed(move, position.pile(move.source)[-1], position.top(move.target)))
        position = position.play(move)
    return done


def follow(position: Position, line: Iterable[Deed]) -> list[Deed] | None:
    """Do whatever of a line the rules allow from here. None unless that wins."""
    done = []
    for deed in line:
        if move := _move_for(position, deed):
            done.append(Deed(move, deed.card, position.top(move.target)))
            position = position.play(move)
    return done if position.won else None


def _move_for(position: Position, deed: Deed) -> Move | None:
    source = next((pile for pile in SOURCES if deed.card in position.pile(pile)[-1:]), None)
    if source is None:
        return None
    if deed.move.target in FOUNDATIONS:
        targets = [position.foundation_for(deed.card)]
    elif deed.move.target == WASTE:
        targets = [WASTE]
    elif source in CROSS and position.pile(source)[-2:-1] == ((deed.onto,) if deed.onto else ()):
        return None  # It is there already.
    else:  # The very card to lie on, or else another of its rank.
        targets = [pile for pile in CROSS if bool(position.pile(pile)) == bool(deed.onto)]
        targets.sort(key=lambda pile: position.top(pile) != deed.onto)
    moves = (Move(source, target) for target in targets)
    return next((move for move in moves if position.objection(move) is None), None)


def decisive_part(position: Position, line: Sequence[Deed]) -> list[Deed]:
    """To the end of the turn or, in an ending, to the first move that takes a risk."""
    is_ending = position.unseen <= 1
    for count, (move, card, _) in enumerate(line, 1):
        is_riskless = move.is_shuffle or (move.target in FOUNDATIONS and is_safe(position, card))
        if not is_riskless if is_ending else move.source == HAND:
            return list(line[:count])
        position = position.play(move)
    return list(line)


def without_filler(position: Position, line: list[Deed]) -> list[Deed]:
    """A winning line whose decisive part has no shuffle that can be left out, or left for later."""
    end = len(decisive_part(position, line))
    for i in reversed(range(end)):
        if line[i].move.is_shuffle:
            for later in ([], [line[i]]):
                tried = follow(position, [*line[:i], *line[i + 1 : end], *later, *line[end:]])
                if tried and len(decisive_part(position, tried)) < end:
                    return without_filler(position, tried)
    return line
