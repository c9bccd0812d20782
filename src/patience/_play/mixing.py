"""Choosing the next puzzle, so that no one reflex solves most. This runs as a search.

A reflex is to make one kind of move whenever it can be made: from the waste, say, or to a space.
"""

import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from typing import NamedTuple

from patience._contract.advice import Remark
from patience._contract.game import GameType, Progress, State
from patience._contract.layout import Pile
from patience._errors import PatienceError
from patience._formats.records import Record
from patience._play.places import kind_of
from patience._play.searches import judgement, shared_start

_TRIES_A_DEAL, _DEALS_FOR_A_THEME = 12, 4
_LONGEST_REFLEX = 6
_DEALING = "from stock", "to waste"
_LONGEST_GAME = 400
_ENOUGH = 40, 3.0
"""After so many tries and seconds, a fresh position need not be perfect."""
_MOST_SECONDS = 45.0
_SECONDS_BEFORE_SPARE = 2.0


class Puzzle(NamedTuple):
    record: Record
    """The game as far as the position."""
    mistake: Remark
    """Its `played` may be several moves, with commas between them."""
    reflexes: frozenset[str] | None = None
    """Those that solve it. None until it has been examined."""


class Wanted(NamedTuple):
    game: GameType
    rules: str | None
    """With the game, where a fresh position comes from."""
    theme: str
    overused: frozenset[str]
    """The reflexes that should fail."""
    spare: Puzzle | None = None
    """For when no fresh position turns up soon, as some themes are rare."""

    def fits(self, puzzle: Puzzle) -> bool:
        is_on_theme = self.theme in ("", puzzle.mistake.principle)
        return bool(puzzle.mistake.grade) and is_on_theme and not self.clashes(puzzle)

    def clashes(self, puzzle: Puzzle) -> int:
        return len(self.overused.intersection(puzzle.reflexes or ()))


def is_grave(remark: Remark) -> bool:
    """An inaccuracy is too fine a point for a puzzle."""
    return remark.grade in ("mistake", "blunder")


def moves_in(line: str) -> list[str]:
    return [move.strip() for move in line.split(",") if move.strip()]


def overused(latest: Sequence[frozenset[str]]) -> frozenset[str]:
    """The reflexes that have solved their share. It varies, or turns could be counted."""
    share = random.uniform(1 / 3, 1 / 2)
    solved = Counter(reflex for reflexes in latest for reflex in reflexes)
    return frozenset(reflex for reflex, times in solved.items() if times >= share * len(latest))


def next_puzzle(
    waiting: Sequence[Puzzle], wanted: Wanted, _progress: Progress
) -> tuple[list[Puzzle], Puzzle]:
    """The first that fits or else a fresh one, after any that were examined on the way."""
    examined = []
    for puzzle in waiting:
        if puzzle.reflexes is None:
            examined.append(puzzle := examine(puzzle.record, puzzle.mistake.played))
        if wanted.fits(puzzle):
            return examined, puzzle
    return examined, _fresh(wanted)


def examine(record: Record, played: str, _progress: Progress | None = None) -> Puzzle:
    """Judge a mistake as today's coach does. It may turn out to have no grade."""
    state = record.end()
    mistake = _judged(state, moves_in(played))
    return Puzzle(record, mistake, _reflexes(state, mistake) if mistake.grade else frozenset())


def _judged(state: State, attempt: Sequence[str]) -> Remark:
    if remark := state.judge(attempt):
        return replace(remark, played=", ".join(attempt[: remark.number]))
    return Remark(number=len(attempt), played=", ".join(attempt), better=(), text="")


def _by_reflex(state: State, reflex: str) -> tuple[str, ...]:
    """What a reflex plays, as far as the next card: the first move of its kind, or else a deal."""
    line: list[str] = []
    seen, unseen = {state}, state.unseen
    while len(line) < _LONGEST_REFLEX and state.unseen == unseen:
        piles, options = state.layout().by_name(), state.options()
        moves = (
            move
            for kind in (reflex, *_DEALING)
            for move in options
            if kind in (_way("from", piles[move.source]), _way("to", piles[move.target]))
            and state.after(move) not in seen
        )
        if (move := next(moves, None)) is None:
            break
        line.append(str(move))
        seen.add(state := state.after(move))
    return tuple(line)


def _way(direction: str, pile: Pile) -> str:
    """As in "from waste", "to foundation" or "to space"."""
    kind = kind_of(pile) or "spot"
    return f"{direction} {'space' if kind in ('cross', 'column') and not pile.cards else kind}"


def _reflexes(state: State, mistake: Remark) -> frozenset[str]:
    @cache
    def solves(line: tuple[str, ...]) -> bool:
        verdict = judgement(state, line, mistake)
        return verdict is not None and verdict.grade is None

    ways = {"from waste", "from hand", *(_way("to", pile) for pile in state.piles())}
    return frozenset(reflex for reflex in ways if solves(_by_reflex(state, reflex)))


def _fresh(wanted: Wanted) -> Puzzle:
    """A position from a well-played game, where a move that is tempting is a mistake."""
    strategy = wanted.game.strategy(wanted.rules)
    names = [principle.name for principle in strategy.principles] if strategy else [""]
    themes = [wanted.theme] if wanted.theme else names
    began, found = time.monotonic(), []
    limit = _SECONDS_BEFORE_SPARE if wanted.spare else _MOST_SECONDS

    def flaws(puzzle: Puzzle) -> tuple[int, bool]:
        return wanted.clashes(puzzle), not is_grave(puzzle.mistake)

    for tries, temptation in enumerate(_temptations(wanted, themes)):
        record, state, mistake = at_the_fork(*temptation)
        if mistake.grade and mistake.better and mistake.principle in themes:
            found.append(Puzzle(record, mistake, _reflexes(state, mistake)))
            if not any(flaws(found[-1])):
                break
        seconds = time.monotonic() - began
        if seconds > limit or (found and tries > _ENOUGH[0] and seconds > _ENOUGH[1]):
            break
    if not found and (spare := wanted.spare):
        return examine(spare.record, spare.mistake.played)
    if not found:
        raise PatienceError("no fresh position turned up in time; ask again for another look")
    return min(found, key=flaws)


def at_the_fork(
    record: Record, state: State, attempt: Sequence[str]
) -> tuple[Record, State, Remark]:
    """Judge an attempt where it leaves the better line, since a reason tells only of the rest."""
    mistake = _judged(state, attempt)
    while mistake.grade and (shared := shared_start(moves_in(mistake.played)[:-1], mistake.better)):
        record, attempt = record._replace(moves=record.moves + shared), attempt[len(shared) :]
        mistake = _judged(state := state.after(*shared), attempt)
    return record, state, mistake


def _temptations(
    wanted: Wanted, themes: list[str]
) -> Iterator[tuple[Record, State, Sequence[str]]]:
    """Without end: the overused reflexes, and what a player does who lacks a principle."""
    strategy = wanted.game.strategy(wanted.rules)
    for deals in count():
        is_rare = bool(wanted.theme) and deals >= _DEALS_FOR_A_THEME  # Then any move will do.
        deal = Record.from_deal(wanted.game, rules=wanted.rules)
        yield deal, deal.start(), ()  # So that the clock is read, whatever the deals give.
        positions, tries = list(well_played(deal)), 0
        for record, state, best in random.sample(positions, len(positions)):
            # Not only the reflexes, as one of them may never be wrong.
            if wanted.overused and random.randrange(3):
                attempt = list(_by_reflex(state, random.choice(sorted(wanted.overused))))
            elif strategy and not (is_rare and random.randrange(4)):
                attempt = list(strategy.choose(state, random.choice(themes)))
            else:
                attempt = [random.choice(state.legal_moves())]
            if attempt and attempt != best[: len(attempt)]:
                yield record, state, attempt
                if (tries := tries + 1) == _TRIES_A_DEAL and not is_rare:
                    break


def well_played(record: Record) -> Iterator[tuple[Record, State, list[str]]]:
    """The positions of a game by the strategy page, or else by the coach, with the moves made."""
    state, strategy = record.start(), record.game.strategy(record.rules)
    coached = iter(() if strategy else state.gather(state.coach().moves))
    while not state.finished and len(record.moves) < _LONGEST_GAME:
        if not (moves := list(strategy.choose(state, "") if strategy else next(coached, ()))):
            return
        yield record, state, moves
        for move in moves:
            move, state = state.play(move)
            record = record._replace(moves=(*record.moves, move))
