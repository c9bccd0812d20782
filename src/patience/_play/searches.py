"""The searches that the screens start. Each may run in another process."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from patience._contract.game import SOLVER_SECONDS, GameType, Progress, State
from patience._engine.turning import last_winnable
from patience._errors import PatienceError
from patience._formats.days import is_proved
from patience._formats.records import Record
from patience._play.history import History

if TYPE_CHECKING:
    from patience._contract.advice import Hint, Remark, Review, Solution, Verdict

WINNABLE = "winnable"
DIFFICULTIES = ("easy", "medium", "hard")
PICKS = WINNABLE, *DIFFICULTIES
"""What a deal can be picked for."""
_PROBE_SECONDS = 1.0
_ATTEMPT_SECONDS = 5.0
_STEPS_IN_A_HINT = 6
_MOST_DEALS_TRIED = 5000  # Under some house rules hardly any deal is easy.
_MOST_SECONDS_A_DEAL = 20.0


def hint(state: State, _progress: Progress) -> Hint:
    return state.hint()


def solvers_hint(
    state: State, known: Solution | None, _progress: Progress
) -> tuple[Hint, Solution]:
    """The solver's line, up to a card that is turned or played. With no win, the coach's hint."""
    from dataclasses import replace

    from patience._contract.advice import Hint

    goal = state.game.goal
    is_known = known and goal.verdict(known) != "unknown"
    solution = known if known and is_known else state.solve(_ATTEMPT_SECONDS)
    if goal.verdict(solution) != WINNABLE:
        hint = state.hint()
        lead = f"The solver finds no way to {goal.success} from here, so this is the coach's hint."
        return replace(hint, reason=f"{lead} {hint.reason}", nudge=""), solution
    moves, after = [], state
    for step in state.gather(solution.moves)[:_STEPS_IN_A_HINT]:
        moves += step
        after = after.after(*step)
        if (after.unseen, after.score) != (state.unseen, state.score):
            break
    reason = f"This is the solver's way to {goal.success}. It has seen every card."
    return Hint(moves=tuple(moves), reason=reason), solution


def solution(state: State, seconds: float, _progress: Progress) -> Solution:
    return state.solve(seconds)


def review(record: Record, deep: bool, progress: Progress) -> Review:
    from patience._engine.praise import full_review

    return full_review(record.start(), record.moves, progress, deep)


def picked_deal(game: GameType, rules: str | None, pick: str, _progress: Progress) -> Record:
    """A random deal that is proved winnable, and has the difficulty that `pick` may name."""
    seconds = 0.2
    for _ in range(_MOST_DEALS_TRIED):
        record = Record.from_deal(game, rules=rules)
        start = record.start()
        if pick != WINNABLE and start.difficulty() != pick:
            continue
        # A deal that holds the solver up is quicker to replace than to solve.
        verdict = record.goal.verdict(start.solve(seconds))
        if verdict == WINNABLE:
            return record
        if verdict == "unknown":
            seconds *= 1.3  # A slow machine needs longer for any deal.
        if seconds > _MOST_SECONDS_A_DEAL:
            break
    raise PatienceError(f"the solver found no {pick} deal under these rules")


def last_win(record: Record, progress: Progress) -> tuple[int, Solution]:
    """How many moves lead to the game's last position that is proved winnable, and its win."""
    return last_winnable(History.of(record).states(), record.goal, progress)


def best_line(
    record: Record, first_moves: tuple[str, ...], progress: Progress
) -> tuple[int, tuple[str, ...]]:
    """A win, or in a game of points the best finish found, and after how many moves it begins.

    It goes on from the record with `first_moves` or, if no win is found so, from the last win.
    """
    state = record.end().after(*first_moves)
    solution = state.solve(_PROBE_SECONDS)
    if not solution.moves and record.goal.verdict(solution) == "unknown":
        solution = state.solve(SOLVER_SECONDS)
    if solution.moves or state.won or solution.score is not None:
        return len(record.moves), first_moves + solution.moves
    kept, solution = last_win(record, progress)
    return kept, solution.moves


class Ruling(NamedTuple):
    """Whether a day's deal can be won, and how the coach does on it."""

    verdict: Verdict
    coach_score: int
    coach_won: bool


def ruling(deal: Record, was_won: bool, _progress: Progress) -> Ruling:
    start = deal.start()
    coach = start.coach()
    is_winnable = was_won or coach.won or is_proved(deal.game, deal.rules)
    verdict: Verdict = "winnable" if is_winnable else "unknown"
    for seconds in _PROBE_SECONDS, SOLVER_SECONDS:  # A search for points takes all that it gets.
        if verdict == "unknown":
            verdict = deal.goal.verdict(start.solve(seconds))
    return Ruling(verdict, coach.score, coach.won)


class Analysis(NamedTuple):
    best_possible: str | None
    ruling: Ruling | None


def analysis(deal: Record, score: int, won: bool, is_daily: bool, progress: Progress) -> Analysis:
    """What the solver and the coach make of a finished game's deal."""
    afterword = deal.goal.afterword(score, partial(deal.start().solve, _PROBE_SECONDS))
    return Analysis(afterword, ruling(deal, won, progress) if is_daily else None)


def judgement(
    state: State, attempt: Sequence[str], mistake: Remark, _progress: Progress | None = None
) -> Remark | None:
    """The verdict on an attempt at an exercise. None until a move decides it.

    The answer itself always solves it, though it may decide nothing, as a deal in Klondike does.
    No step of it is blamed, though the coach may find better when it is asked again halfway.
    """
    from dataclasses import replace

    if state.after(*attempt) == state.after(*mistake.better):
        return replace(mistake, cost=0.0, grade=None)
    verdict, followed = state.judge(attempt), shared_start(attempt, mistake.better)
    if verdict and verdict.grade and verdict.number <= len(followed):
        verdict = state.after(*followed).judge(attempt[len(followed) :])
        verdict = verdict and replace(verdict, number=len(followed) + verdict.number)
    return verdict


def shared_start(line: Sequence[str], other: Sequence[str]) -> tuple[str, ...]:
    pairs = takewhile(lambda pair: pair[0] == pair[1], zip(line, other, strict=False))
    return tuple(move for move, _ in pairs)


def keeps_win(
    state: State, attempt: list[str], turning_point: Remark, _progress: Progress
) -> Verdict | None:
    """The solver's verdict on an attempt at a turning point. None until a move decides it."""
    end = state.after(*attempt)
    if end == state.after(*turning_point.better):
        return "winnable"  # The review has proved it, perhaps with a longer search.
    is_repeated = end == state.after(turning_point.played)
    if not (end.finished or is_repeated or state.judge(attempt)):
        return None
    return state.game.goal.verdict(end.solve(_ATTEMPT_SECONDS))
