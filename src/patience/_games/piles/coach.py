"""A coach that sees only what the player has seen.

It lists the ways to take the next step that cannot be taken back, and tries each on deals that fit
the cards seen. Each step lessens `work_left`, so following its hints can never go in a circle.
"""

import random
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from patience._contract.advice import Verdict
from patience._engine.memory import Allowance
from patience._games.piles import gestures
from patience._games.piles.position import Move, Position
from patience._games.piles.solver.solving import new_search, solve

Line = list[Move]

_MOST_REARRANGEMENTS = 40
_OPEN_WORK = 400_000
_ROUNDS = (16, 24, 40)  # Samples for each choice. The worse half drops out after each round.
_SAMPLE_STEPS = 200
_TURNING_BONUS = 0.02  # A sample is played with hindsight, so it sees no gain in learning a card.


class Plan(NamedTuple):
    moves: Line
    verdict: Verdict | None = None
    """If every card is known. The moves of a winnable plan are the whole win."""
    had_choice: bool = True


def is_open(position: Position) -> bool:
    """Whether every card is known. A last face-down card is: it is the one not yet seen."""
    return position.unseen <= 1


def work_left(position: Position) -> int:
    """It falls with every move that cannot be taken back, but for dealing cards already seen."""
    places, out_of_place = position.places, len(position.stock) + len(position.waste)
    for column in places.columns:
        cards = position.face_up(column)
        out_of_place += sum(b not in places.holds[a] for a, b in pairwise(cards))
        if cards and (position.down[column] or cards[0] not in places.fill_spaces):
            out_of_place += position.down[column] + 1
    return 100 * (out_of_place + position.unseen) - position.score


def choices(position: Position) -> list[Line]:
    """The shortest way to each next step. None goes on past the turn of an unseen card."""
    found: dict[tuple[int, int], Line] = {}
    before, places = work_left(position), position.places
    seen, queue = {position.likeness()}, [(position, Line())]
    for start, line in queue:
        for at, deals, move in _moves_after_dealing(start):
            after = at.play(move)
            if work_left(after) < before:
                card = -1 if move == at.dealing() else at.piles[move.source][-move.size]
                kind = (move.target in places.columns) + 2 * (move.target in places.cells)
                found.setdefault((card, kind), [*line, *deals, move])
            elif len(seen) < _MOST_REARRANGEMENTS and after.likeness() not in seen:
                seen.add(after.likeness())
                queue.append((after, [*line, move]))
    return list(found.values())


def _moves_after_dealing(position: Position) -> Iterator[tuple[Position, Line, Move]]:
    """Every move of a card, with any deals of known cards that bring it to the top."""
    places, deals, turns = position.places, Line(), 0
    sources = position.sources()
    while True:
        for source in sources:
            for move in position.moves_from(source):
                yield position, deals, move
        deal = position.dealing()
        turns += not position.stock
        if deal is None or turns > 1:
            return
        if position.unseen_in_stock or position.rules.foundations == "single":
            yield position, deals, deal
            return
        position, deals = position.play(deal), [*deals, deal]
        sources = [places.stock, places.waste]


def samples(position: Position) -> Iterator[Position]:
    """Deals that fit the cards seen. They are the same every time, whatever the true one is."""
    cards = position.unseen_cards()
    luck = random.Random(1)  # Python promises a stable sequence for its random() alone.
    while True:
        yield position.with_unseen(sorted(cards, key=lambda _: luck.random()))


class Coach:
    def __init__(self, position: Position) -> None:
        self._search = new_search(position.rules, Allowance())

    def verdict(self, position: Position, steps: int) -> str:
        """From a short search, with no line."""
        self._search.start(position)
        return self._search.run(steps)

    def value(self, sample: Position) -> float:
        """1 for a win. Short of that, a little for coming near one."""
        verdict = self.verdict(sample, _SAMPLE_STEPS)
        if verdict == "winnable":
            return 1.0
        return (0.2 if verdict == "lost" else 0.6) / (1 + self._search.best / 30)

    def plan(self, position: Position) -> Plan:
        position, verdict = next(samples(position)), None
        if position.won:
            return Plan([])
        if is_open(position):
            verdict, line, _ = solve(position, work=_OPEN_WORK)
            if line:
                return Plan(line, verdict)
        if safe := gestures.safe_moves(position):
            return Plan(safe[:1], verdict)
        lines = [] if position.finished else choices(position)
        if verdict == "lost":
            lines = [line for line in lines if _gains(position, position.after(line))]
        return Plan(self._best(position, lines) if lines else [], verdict, len(lines) > 1)

    def _best(self, position: Position, lines: list[Line]) -> Line:
        deals = samples(position)
        totals, tried = dict.fromkeys(range(len(lines)), 0.0), 0
        bonus = [_preference(position, line) for line in lines]
        for count in (1,) if is_open(position) else _ROUNDS:
            if len(totals) == 1:
                break
            for _, sample in zip(range(count), deals, strict=False):
                for n in totals:
                    totals[n] += self.value(sample.after(lines[n]))
            tried += count
            ranked = sorted(totals, key=lambda n: -totals[n] / tried - bonus[n])
            totals = {n: totals[n] for n in ranked[: (len(ranked) + 1) // 2]}
        return lines[next(iter(totals))]

    def play_out(self, position: Position) -> Line:
        played = Line()
        while moves := self.plan(position).moves:
            played += moves
            position = position.after(moves)
        return played


def _gains(before: Position, after: Position) -> bool:
    return after.score > before.score or after.unseen < before.unseen


def _preference(position: Position, line: Line) -> float:
    """Between choices that fare alike: turn a card in the deepest pile, and take the short way."""
    source = line[-1].source
    turns_a_card = sum(position.after(line).down) < sum(position.down)
    depth = position.down[source] if turns_a_card else 0
    return _TURNING_BONUS * (turns_a_card + depth / 10) - len(line) / 10_000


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
