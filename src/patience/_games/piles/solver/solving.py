"""Running a search within its limits, and turning the plays that it finds into legal moves."""

import math
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from patience._contract.advice import Verdict
from patience._contract.game import SOLVER_MEGABYTES
from patience._engine.memory import Allowance, solver_allowance
from patience._games.piles import gestures, notation
from patience._games.piles.position import Move, Position
from patience._games.piles.rules import Rules
from patience._games.piles.solver.board import Board
from patience._games.piles.solver.search import PLACES
from patience._games.piles.solver.stacks import Stacks, suits_stacks

_SLICES_ALONE = 4
_SLICE = 250  # Positions between looks at the clock. Uncompiled, that is a third of a second.


class Outcome(NamedTuple):
    verdict: Verdict
    line: list[Move]
    positions: int


def new_search(rules: Rules, memory: Allowance, *, plain: bool = False) -> Board | Stacks:
    if suits_stacks(rules) and not plain:
        return Stacks(rules, memory)
    return Board(rules, memory, plain)


def solve(
    position: Position,
    time_limit: float = math.inf,
    memory_mb: int = SOLVER_MEGABYTES,
    *,
    work: float = math.inf,
    plain: bool = False,
) -> Outcome:
    """`work` is a number of positions. If it stops the search, every machine gives one result."""
    deadline = time.perf_counter() + time_limit
    memory = solver_allowance(time_limit, memory_mb)
    search, positions = new_search(position.rules, memory, plain=plain), 0
    with suppress(MemoryError):  # It is a limit like the others.
        for verdict, positions in _slices(search, position, memory):
            if verdict == "winnable":
                return Outcome("winnable", _winning_moves(position, search.line()), positions)
            if verdict == "lost":
                return Outcome("lost", [], positions)
            if positions >= work or time.perf_counter() >= deadline:
                break
    return Outcome("unknown", [], positions)


def _slices(
    search: Board | Stacks, position: Position, memory: Allowance
) -> Iterator[tuple[str, int]]:
    """The verdict and the positions seen, after each slice of work.

    A game that is lost even when any card of the stock may be played is lost, and that is far
    quicker to prove. So a search that is not soon over takes turns with one of that game.
    """
    search.start(position)
    for _ in range(_SLICES_ALONE):
        yield search.run(_SLICE), search.positions()
    rules, others = position.rules._replace(draw=1, passes=0), 0
    if isinstance(search, Stacks) and rules != position.rules:
        easier = Stacks(rules, memory)
        easier.start(position._replace(rules=rules))
        while (verdict := easier.run(_SLICE)) != "winnable":
            others = easier.positions()
            yield verdict if verdict == "lost" else search.run(_SLICE), search.positions() + others
        del easier
    while True:
        yield search.run(_SLICE), search.positions() + others


def _winning_moves(position: Position, plays: list[int]) -> list[Move]:
    line = list(legal_moves(position, plays))
    if not position.after(line).won:
        raise AssertionError("the solver's line does not win")
    return line


def legal_moves(position: Position, plays: list[int]) -> Iterator[Move]:
    """The moves that make a search's plays. Each is checked against the rules."""
    for play in plays:
        for move in _moves_for(position, *divmod(play, 64)):
            if move != notation.move_between(position, move.source, move.target):
                raise AssertionError("the search's line breaks the rules")
            yield move
            position = position.play(move)


def _moves_for(position: Position, card: int, place: int) -> Iterator[Move]:
    if place == PLACES["deal"]:
        yield notation.deal(position)
        return
    places, shift = position.places, 4 * position.start_rank
    card = (card + shift) % 52
    source = _pile_of(position, card)
    while source >= places.stock and position.face_up(source)[-1:] != bytes([card]):
        yield (deal := notation.deal(position))
        position = position.play(deal)
        source = _pile_of(position, card)
    size = len(position.piles[source]) - position.piles[source].index(card)
    if place == PLACES["up"]:
        if size > 1:  # The cards on it can lie on its twin as well.
            yield next(
                move
                for move in position.moves_from(source)
                if move.size == size - 1 and move.target in places.columns
            )
        yield Move(source, position.foundation_for(card))
    elif place == PLACES["cell"]:
        yield Move(source, next(cell for cell in places.cells if not position.piles[cell]))
    else:
        targets = [n for n in places.columns if n != source and card in position.taken_by(n)]
        if place == PLACES["space"]:
            targets = [n for n in targets if not position.piles[n]]
        elif place != PLACES["tableau"]:
            targets = [_pile_of(position, (place + shift) % 52)]
        yield from gestures.carry(position, source, targets[0], size)


def _pile_of(position: Position, card: int) -> int:
    return next(number for number, pile in enumerate(position.piles) if card in pile)
