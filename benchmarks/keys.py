"""The keys that a won game of Four Seasons takes on the table, in release 1 and today.

Each of the coach's wins is replayed with as few keys as one search finds for either set of
gestures. A replay keeps the coach's decisions: each card goes up, into the cross or to the waste
in the turn that the coach sent it there. It is free to make any cross moves, to put safe
cards up early, and to end with any gesture that wins outright. Today's keys are then pressed in a
real game with the default options, which they must win.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count, islice
from statistics import fmean

from grid_coach import interval

from patience._contract.game import replay
from patience._errors import MoveError
from patience._formats.records import Record
from patience._games.four_seasons import GAME, advisor, autoplay, commands
from patience._games.four_seasons.autoplay import finishing_moves, is_safe, safe_moves
from patience._games.four_seasons.notation import CROSS, DEAL, FOUNDATIONS, HAND, SOURCES, Move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.runs import find_way, fitting_sizes
from patience._play.controller import Controller
from patience._play.library import Library

Gesture = tuple[str, Sequence[Move]]
"""Its keys, and the moves that they make."""
Gestures = Callable[[Position], Iterator[Gesture]]


def release_1(position: Position) -> Iterator[Gesture]:
    yield "f", position.foundation_moves()[-1:]
    yield "a", safe_moves(position)
    for move in position.legal_moves():
        yield keys_for(move), [move]


def today(position: Position) -> Iterator[Gesture]:
    """All but + and -, which cost the search much and save little."""
    for shortcut in GAME.shortcuts:
        with suppress(MoveError):
            yield shortcut.keys[0], commands.read(position, shortcut.line)
    for source in CROSS:
        with suppress(MoveError):
            yield source[-1] * 2, autoplay.obvious_moves(position, source)
    for move in (Move(source, target) for source in SOURCES for target in CROSS):
        # As `GAME.carry` does, but without the searches that go into wording a refusal.
        if move.source != move.target and (sizes := fitting_sizes(position, move)):
            is_run = move.is_cross_move and sizes[0] > 1
            yield keys_for(move), (find_way(position, move, sizes[0]) or ()) if is_run else [move]


def keys_for(move: Move) -> str:
    if move == DEAL:
        return "d"
    return move.source[-1] + ("f" if move.target in FOUNDATIONS else move.target[-1])


def destination(move: Move) -> str:
    return "up" if move.target in FOUNDATIONS else "cross" if move.target in CROSS else "waste"


def progress(position: Position) -> int:
    """Every move but a cross move adds to it."""
    return len(position.waste) + 2 * sum(map(len, position.cross)) + 3 * position.score


def likeness(position: Position) -> Hashable:
    """The order of the cross's piles makes no difference."""
    return len(position.hand), position.waste, frozenset(position.cross)


class Win:
    """One of the coach's wins."""

    def __init__(self, record: Record, start: Position, line: Sequence[str]) -> None:
        self.record, self.start = record, start
        self.line = [
            (at, at.parse_move(text)) for at, text in zip(replay(start, line), line, strict=False)
        ]
        self._numbers = {likeness(at): number for number, (at, _) in enumerate(self.line)}
        self._turn_ends = {len(at.hand): at for at, move in self.line if move.source == HAND}
        self._turns = {
            (at.top(move.source), destination(move)): len(at.hand)
            for at, move in self.line
            if not move.is_cross_move
        }

    def literal_keys(self) -> str:
        """The line typed move by move in release 1, until the game finishes itself."""
        end = next(n for n, (at, _) in enumerate(self.line) if finishing_moves(at))
        return "".join(keys_for(move) for _, move in self.line[:end])

    def fewest_keys(self, gestures: Gestures, width: int) -> str:
        """A beam search. Each stage goes on from its `width` cheapest positions that can go on.

        Those may all be dead ends, so a dearer one is kept if it left the coach's line later.
        """
        order, wins = count(), []
        stages = defaultdict(list, {progress(self.start): [(0, next(order), "", self.start, 0)]})
        while stages:
            stage = min(stages)
            queue, seen, kept = stages[stage], set(), []
            while queue:
                *_, typed, position, left_at = heappop(queue)
                left_at = self._numbers.get(like := likeness(position), left_at)
                if like in seen or (len(kept) >= width and left_at <= max(kept)):
                    continue
                seen.add(like)
                if position.won or finishing_moves(position):
                    wins.append(typed)
                    break
                options = list(self._options(position, gestures))
                if any(progress(after) > stage for _, after in options):
                    kept.append(left_at)
                for keys, after in options:
                    entry = len(typed + keys), next(order), typed + keys, after, left_at
                    heappush(stages[progress(after)], entry)
            del stages[stage]
        return min(wins, key=len)

    def _options(self, position: Position, gestures: Gestures) -> Iterator[tuple[str, Position]]:
        for keys, moves in gestures(position):
            after, keeps_to_it = position, True
            for move in moves:
                if after.objection(move):
                    break
                keeps_to_it = keeps_to_it and self._allows(after, move)
                after = after.play(move)
            else:
                if moves and (keeps_to_it or after.won):
                    yield keys, after

    def _allows(self, position: Position, move: Move) -> bool:
        card, goes = position.pile(move.source)[-1], destination(move)
        if move.is_cross_move or (goes == "up" and is_safe(position, card)):
            return True
        if move.source == HAND:  # It ends the turn, so the turn's work must be done.
            coach = self._turn_ends[len(position.hand)]
            if len(position.waste) > len(coach.waste) or not cards_up(coach) <= cards_up(position):
                return False
        return self._turns.get((card, goes), -1) >= len(position.hand)


def cards_up(position: Position) -> set[object]:
    return set().union(*position.foundations)


def coach_wins(rules: str) -> Iterator[Win]:
    for deal in count(1):
        record = Record.from_deal(GAME, deal, rules)
        start = GAME.begin(record.deck, rules).position
        if (playout := advisor.coach(start)).won:
            yield Win(record, start, playout.moves)


def prove(record: Record, keys: str) -> None:
    library = Library(save=False)
    library.options.assume("finish", "on")
    library.options.assume("safe", "off")
    session = library.deal(record)
    controller = Controller(library, "terminal")
    for key in keys:
        controller.handle("key", key)
    controller.close()
    if not session.state.won:
        raise SystemExit(f"These keys do not win {record.origin}: {keys}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wins", type=int, default=20)
    parser.add_argument("--rules", choices=GAME.rule_sets, default="strict")
    parser.add_argument("--width", type=int, default=16, help="of the search's beam")
    args = parser.parse_args()

    rows = defaultdict(list)
    for win in islice(coach_wins(args.rules), args.wins):
        rows["Release 1, move by move"].append(len(win.literal_keys()))
        rows["Release 1, fewest"].append(len(win.fewest_keys(release_1, args.width)))
        prove(win.record, keys := win.fewest_keys(today, args.width))
        rows["Today, fewest"].append(len(keys))
    literal, fewest, *_ = map(fmean, rows.values())
    print(f"{args.wins} wins, {args.rules} | Keys | Of release 1's, move by move | Of its fewest")
    for name, counts in rows.items():
        mean = fmean(counts)
        print(name, interval(counts), f"{mean / literal:.1%}", f"{mean / fewest:.1%}", sep=" | ")


if __name__ == "__main__":
    main()
