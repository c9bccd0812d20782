"""All that a player may see at one moment."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from patience._contract.goal import Gauge
from patience._contract.layout import Hand, Layout, Note, Step
from patience._contract.state import State
from patience._play.line import Line
from patience.cards import Card


class Suggestion(NamedTuple):
    """Moves to point out on the board, and why."""

    moves: tuple[str, ...]
    steps: tuple[Step, ...]
    """The same moves, with each run as one."""
    reason: str
    chance: float | None = None
    expected_score: float | None = None
    is_nudge: bool = False
    """Whether the moves are being held back, so that the reason only points the way."""
    why_slow: str | None = None

    @classmethod
    def of(cls, state: State, moves: Sequence[str], reason: str) -> Suggestion:
        return cls(tuple(moves), tuple(state.steps(moves)), reason)


class Snapshot(NamedTuple):
    """It never holds a face-down card."""

    game: str
    rules: str | None
    deal: str | None
    number: int
    """How many moves have been made."""
    layout: Layout
    gauge: Gauge
    last: Step | None
    finished: bool
    won: bool
    note: Note | None
    """What the position itself calls for: the result, or a warning."""
    announcement: str | None
    """The same, in the text game's words."""
    legal: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    """Where the cards that the player holds can go."""
    preview: tuple[Hand, ...] = ()
    """The hands as they would be with the dealt card where the player aims."""
    hint: Suggestion | None = None
    light: Note | None = None
    afterwords: tuple[str, ...] = ()
    """At the end: the best that was possible, and any personal bests."""
    to_share: str | None = None
    """At the end of a daily deal."""
    assisted: bool = False
    practice: bool = False
    can_undo: bool = False
    can_redo: bool = False
    seconds: float | None = None

    def as_json(self) -> object:
        return plain(self)


def snapshot_of(line: Line, number: int) -> Snapshot:
    """The part that depends on the position alone."""
    state, (game, rules, deal, *_) = line.states[number], line.deal
    finished, goal = state.finished, line.deal.goal
    return Snapshot(
        game=game.name,
        rules=rules,
        deal=deal,
        number=number,
        layout=state.layout(),
        gauge=goal.gauge(state.score),
        last=line.step(number) if number else None,
        finished=finished,
        won=state.won,
        note=goal.ending(state.score, state.won) if finished else state.warning(),
        announcement=state.announcement(),
    )


def plain(value: object) -> object:
    """The core's values, ready for JSON."""
    if isinstance(value, Card):
        return value.code
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        fields = getattr(value, "_fields", None)
        return plain(dict(zip(fields, value, strict=True))) if fields else list(map(plain, value))
    return value
