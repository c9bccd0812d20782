"""Choosing the next puzzle, so that no one reflex solves most. This runs as a search.

A reflex is always to make the same kind of move: to deal, to build, to fill a space, to discard.
"""

import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from patience._contract.advice import Remark
from patience._contract.game import GameType, Progress, State
from patience._errors import PatienceError
from patience._formats.records import Record
from patience._play.places import kind_of

_TRIES_A_DEAL = 12
_TRIES_A_REFLEX = 4
_LONGEST_GAME = 400
_ENOUGH = 40, 3.0
"""After so many tries and seconds, a fresh position need not be perfect."""
_MOST_SECONDS = 45.0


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

    def fits(self, puzzle: Puzzle) -> bool:
        is_on_theme = self.theme in ("", puzzle.mistake.principle)
        return bool(puzzle.mistake.grade) and is_on_theme and self.is_mixed(puzzle)

    def is_mixed(self, puzzle: Puzzle) -> bool:
        return self.overused.isdisjoint(puzzle.reflexes or ())


def is_grave(remark: Remark) -> bool:
    """An inaccuracy is too fine a point for a puzzle."""
    return remark.grade in ("mistake", "blunder")


def moves_in(line: str) -> list[str]:
    return [move.strip() for move in line.split(",") if move.strip()]


def overused(latest: Sequence[frozenset[str]]) -> frozenset[str]:
    """The reflexes that have solved their share. It varies, or turns could be counted."""
    share = random.uniform(0.25, 0.5)
    solved = Counter(reflex for reflexes in latest for reflex in reflexes)
    return frozenset(reflex for reflex, count in solved.items() if count >= share * len(latest))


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
    return Puzzle(record, mistake, _reflexes(state) if mistake.grade else frozenset())


def _judged(state: State, attempt: Sequence[str]) -> Remark:
    if remark := state.judge(attempt):
        return replace(remark, played=", ".join(attempt[: remark.number]))
    return Remark(number=len(attempt), played=", ".join(attempt), better=(), text="")


def _moves_by_reflex(state: State) -> dict[str, list[str]]:
    moves: dict[str, list[str]] = {}
    layout = state.layout()
    for move in state.legal_moves():
        target = state.step(move, layout).target
        kind = kind_of(target) or "spot"
        is_space = not target.cards and target.spread and not target.aside
        moves.setdefault("space" if is_space else kind, []).append(move)
    return moves


def _reflexes(state: State) -> frozenset[str]:
    def solves(moves: list[str]) -> bool:
        verdicts = (state.judge([move]) for move in moves[:_TRIES_A_REFLEX])
        return next((not verdict.grade for verdict in verdicts if verdict), False)

    return frozenset(reflex for reflex, moves in _moves_by_reflex(state).items() if solves(moves))


def _fresh(wanted: Wanted) -> Puzzle:
    """A position from a well-played game, where a move that is tempting is a mistake."""
    strategy = wanted.game.strategy(wanted.rules)
    names = [principle.name for principle in strategy.principles] if strategy else [""]
    themes = [wanted.theme] if wanted.theme else names
    began, found = time.monotonic(), []

    def merits(puzzle: Puzzle) -> tuple[bool, ...]:
        return wanted.is_mixed(puzzle), is_grave(puzzle.mistake)

    for tries, (record, state, attempt) in enumerate(_temptations(wanted, themes)):
        mistake = _judged(state, attempt)
        if mistake.grade and mistake.better and mistake.principle in themes:
            found.append(Puzzle(record, mistake, _reflexes(state)))
            if all(merits(found[-1])):
                break
        seconds = time.monotonic() - began
        if seconds > _MOST_SECONDS or (found and tries > _ENOUGH[0] and seconds > _ENOUGH[1]):
            break
    if not found:
        raise PatienceError("no fresh position turned up in time; ask again for another look")
    return max(found, key=merits)


def _temptations(
    wanted: Wanted, themes: list[str]
) -> Iterator[tuple[Record, State, Sequence[str]]]:
    """Without end: the overused reflexes, and what a player does who lacks a principle."""
    strategy = wanted.game.strategy(wanted.rules)
    while True:
        deal = Record.from_deal(wanted.game, rules=wanted.rules)
        yield deal, deal.start(), ()  # So that the clock is read, whatever the deals give.
        positions, tries = list(_well_played(deal)), 0
        for record, state, best in random.sample(positions, len(positions)):
            by_reflex = _moves_by_reflex(state)
            # Not only the reflexes, as one of them may never be wrong.
            if (reflexes := sorted(wanted.overused & by_reflex.keys())) and random.randrange(3):
                attempt = by_reflex[random.choice(reflexes)][:1]
            elif strategy:
                attempt = list(strategy.choose(state, random.choice(themes)))
            else:
                attempt = [random.choice(state.legal_moves())]
            if attempt and attempt != best[: len(attempt)]:
                yield record, state, attempt
                if (tries := tries + 1) == _TRIES_A_DEAL:
                    break


def _well_played(record: Record) -> Iterator[tuple[Record, State, list[str]]]:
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
