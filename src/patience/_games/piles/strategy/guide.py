"""Principles that can weigh a line of moves, and a player that goes by them in order."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from patience._contract.advice import Principle
from patience._contract.game import State, Strategy
from patience._games.piles import gestures
from patience._games.piles.coach.steps import Line, samples, work_left
from patience._games.piles.notation import write_line
from patience._games.piles.position import Move, Position
from patience._games.piles.rules import CARDS


class Play(NamedTuple):
    """One gesture that is not a deal."""

    before: Position
    move: Move
    after: Position

    @property
    def card(self) -> int:
        return self.before.piles[self.move.source][-self.move.size]

    @property
    def goes_up(self) -> bool:
        return self.move.target in self.before.places.foundations

    @property
    def is_safe(self) -> bool:
        return self.goes_up and gestures.is_safe(self.before, self.move.source)

    @property
    def is_from_stock(self) -> bool:
        return self.move.source >= self.before.places.stock

    @property
    def turns_a_card(self) -> bool:
        return self.after.down != self.before.down

    @property
    def makes_a_space(self) -> bool:
        source, target, _ = self.move
        is_idle = target in self.before.places.columns and not self.before.piles[target]
        return source in self.before.places.columns and not (self.after.piles[source] or is_idle)


class Change:
    """What a line does. Nothing may be said of a card that its last move turns up."""

    def __init__(self, before: Position, line: Sequence[Move]) -> None:
        self.before, self.line, self.after = before, list(line), before.after(line)

    @cached_property
    def plays(self) -> list[Play]:
        plays, position = [], self.before
        has_runs = position.rules.build and not position.rules.groups
        singly = ((move, [move]) for move in self.line)
        for whole, parts in gestures.gather(position, self.line) if has_runs else singly:
            before, position = position, position.after(parts)
            plays += [Play(before, whole, position)] * (whole != before.dealing())
        return plays

    @property
    def main_play(self) -> Play:
        """The last that cannot be taken back, which the others prepare for or tidy after."""
        gains = [play for play in self.plays if work_left(play.after) < work_left(play.before)]
        return (gains or self.plays)[-1]

    @property
    def is_safe(self) -> bool:
        """Whether it only puts up cards that no other could lie on."""
        return bool(self.plays) and all(play.is_safe for play in self.plays)


class Finding(NamedTuple):
    merit: float = 0
    """Above 0 the line follows the principle, and below 0 it breaks it."""
    fact: str = ""
    """What the line does to earn that, as in "makes a space"."""


SAFE = Finding(1, "is safe, as no other card could still lie on what goes up")


class Rule(NamedTuple):
    principle: Principle
    """Its `gain` is only the start of that sentence: "If it never counts"."""
    weigh: Callable[[Change], Finding]


class Guide(NamedTuple):
    rules: Sequence[Rule]
    """The first that prefers one line to another decides."""
    lines: Callable[[Position], Iterable[Line]]
    """What the page's player chooses from."""
    trial: str
    """Where the figures come from, as in "deals 1-200"."""
    wins: Mapping[str, float]
    """From benchmarks/strategy.py, in percent: without each principle, and without none."""

    def strategy(self) -> Strategy:
        whole, principles = self.wins[""], []
        for principle, _ in self.rules:
            wins = self.wins[principle.name]
            doubt = ", which is no clear loss" if wins > 0.95 * whole else ""
            principles += [principle._replace(gain=f"{principle.gain}, it wins {wins}%{doubt}.")]
        order = "Go down the page: the first principle that prefers one play to another decides."
        result = f"A player that goes by all the principles wins {whole}% of {self.trial}."
        return Strategy(principles, f"{order} {result}", self.choose)

    def choose(self, state: State, without: str) -> list[str]:
        assert isinstance(state.position, Position)
        position = next(samples(state.position))
        changes = [Change(position, line) for line in self.lines(position)]
        for principle, weigh in self.rules:
            if changes[1:] and principle.name != without:
                merits = [weigh(change).merit for change in changes]
                best = max(merits)
                changes = [c for c, merit in zip(changes, merits, strict=True) if merit == best]
        return write_line(position, changes[0].line) if changes else []

    def cite(self, better: Change, worse: Change | None, subject: str) -> tuple[str, str]:
        """The name of a principle that favours the better line, and a sentence on why, if any.

        One that the worse line breaks comes first, and then one that has a bearing on it. With no
        worse line, it is any that the line follows. `subject` is what to call the worse line.
        """
        found = [
            (principle, weigh(better), weigh(worse) if worse else Finding())
            for principle, weigh in self.rules
        ]
        found.sort(key=lambda each: (each[2].merit >= 0, not each[2].fact))
        for principle, good, bad in found:
            if good is SAFE and worse and not bad.fact:
                continue  # A safe card can as well go up after the worse line.
            if good.merit > bad.merit and good.merit >= 0 and good.fact != bad.fact:
                facts = [f"it {good.fact}"] * bool(good.fact)
                facts += [f"{subject} {bad.fact}"] * bool(bad.fact)
                return principle.name, f"{principle.title}: {', while '.join(facts)}."
        return "", ""


def keeping_down(plays: Sequence[Play]) -> Finding:
    """Whether cards go up while a lower one may need them."""
    for play in plays:
        if play.goes_up and not play.is_safe:
            before, places = play.before, play.before.places
            placed = {card for column in places.columns for card in before.run(column)[1:]}
            placed |= {card for pile in places.foundations for card in before.piles[pile]}
            if needy := [c for c in places.holds[play.card] - placed if not before.goes_up(c)]:
                need = f"which may be needed to hold {name(min(needy))}"
                return Finding(-1, f"puts up {name(play.card)}, {need}")
    return Finding()


def count_empty(position: Position, piles: range) -> int:
    return sum(not position.piles[pile] for pile in piles)


def name(card: int) -> str:
    return f"the {CARDS[card].name}"
