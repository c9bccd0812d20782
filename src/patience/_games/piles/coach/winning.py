"""Hints once every card is known: the solver's win, a step at a time.

Each hint comes from a search of its own. A player may ask again after any move, so a search must
not be left to take back what the last one began.
"""

from functools import lru_cache

from patience._games.piles import gestures
from patience._games.piles.coach.steps import Line, choices, first_build, work_left
from patience._games.piles.position import Move, Position
from patience._games.piles.solver.solving import Outcome, solve

_WORK = 400_000
_MOST_REARRANGEMENTS = 2000
_Play = tuple[int, int]
"""A card, and the card that it goes on or else the kind of pile, below 0."""


@lru_cache(maxsize=32)
def outcome(position: Position) -> Outcome:
    return solve(position, work=_WORK)


def first_step(position: Position, line: Line) -> Line:
    """The start of a win, up to a move that makes progress and does not just fill a cell."""
    before, step = work_left(position), Line()
    for whole, parts in gestures.gather(position, line):
        unseen, position = position.unseen, position.after(parts)
        step += parts
        is_progress = work_left(position) < before and whole.target not in position.places.cells
        if is_progress or position.unseen < unseen:
            break
    return step


def next_step(position: Position) -> Line:
    """For a position that is winnable: a step that keeps the win.

    Where such steps would circle, it is the shortest way to any progress that keeps the win.
    """
    now, passed = position, set()
    while work_left(now) >= work_left(position) and outcome(now).line:
        if now in passed:
            for line in choices(position, _MOST_REARRANGEMENTS):
                if outcome(position.after(line)).verdict == "winnable":
                    return line
            break
        passed.add(now)
        now = now.play(_steady_step(now)[0])
    return _steady_step(position)


def _steady_step(position: Position) -> Line:
    """It is planned with the waiting cards put back, so a run half carried changes no plan."""
    returns, start = _returns(position), position
    if outcome(position.after(returns)).line:
        start = position.after(returns)
    else:
        returns = []
    step = first_step(start, outcome(start).line)
    moves, end = returns + step, start.after(step).likeness()
    for n in reversed(range(len(returns))):
        plays = _plays(position, moves)
        again = next((m for m in range(n + 1, len(plays)) if plays[m][0] == plays[n][0]), n)
        for dropped in ({n, again}, {n}):
            fewer = _moves(position, [play for m, play in enumerate(plays) if m not in dropped])
            if fewer and position.after(fewer).likeness() == end:
                moves = fewer
                break
    return moves


def _returns(position: Position) -> Line:
    """Move each card that waits in a cell, or alone in a space, onto a card that holds it."""
    places, line = position.places, Line()
    piles = (*places.cells, *places.columns) if places.cells else ()
    while more := first_build(position, [n for n in piles if len(position.piles[n]) == 1]):
        line, position = line + more, position.after(more)
    return line


def _play(position: Position, move: Move) -> _Play:
    places, pile = position.places, position.piles[move.target]
    kind = -1 - (move.target in places.cells) - 2 * (move.target in places.foundations)
    under = pile[-1] if pile and move.target in places.columns else kind
    return position.piles[move.source][-move.size], under


def _plays(position: Position, line: Line) -> list[_Play]:
    return [_play(position.after(line[:n]), move) for n, move in enumerate(line)]


def _moves(position: Position, plays: list[_Play]) -> Line:
    """None at all, if a play cannot be made in its turn."""
    line = Line()
    for play in plays:
        moves = [move for move in position.legal_moves() if _play(position, move) == play]
        if not moves:
            return []
        line, position = [*line, moves[0]], position.play(moves[0])
    return line
