"""What the controller gives an interface to draw. It is plain data, and has no face-down card."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from patience._contract.game import State
from patience._contract.goal import Gauge
from patience._contract.layout import Hand, Layout, Note, Step
from patience._formats.records import Record
from patience.cards import Card

if TYPE_CHECKING:
    from patience._contract.advice import Review

Interface = Literal["text", "terminal", "page"]
"""The scrolling text, and the two tables."""
Command = tuple[str, ...]
"""A name and its arguments. The name is that of a `do_` method of the controller or the screen."""
Place = Literal["bar", "result", "note", "menu", "keys", "spare", "hidden"]
"""Where a button goes: in the row of buttons, with a game's result or the message, or in a list.
The rest are keys, which the terminal's bottom row names always, if there is room, or never."""


class Button(NamedTuple):
    label: str
    command: Command
    keys: str = ""
    """With commas between them. The first is the one to show."""
    place: Place = "bar"
    enabled: bool = True
    detail: str = ""
    primary: bool = False
    group: str = ""
    """The part of a list that it belongs to."""
    choices: Sequence[tuple[str, str]] = ()
    """Other values for the command's last word, with their labels. `detail` is the present one."""


class Row(NamedTuple):
    """An entry of a list, such as a past game."""

    title: str
    detail: str
    cells: Sequence[object]
    """The same in columns."""
    buttons: Sequence[Button] = ()
    tone: str = ""


class Dialog(NamedTuple):
    name: str
    title: str
    text: Sequence[str] = ()
    buttons: Sequence[Button] = ()
    rows: Sequence[Row] = ()
    entry: str | None = None
    """What has been typed, if it asks for text. Enter adds that to its first button's command."""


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
    principle: str = ""

    @classmethod
    def of(cls, state: State, moves: Sequence[str], reason: str) -> Suggestion:
        return cls(tuple(moves), tuple(state.steps(moves)), reason)


class Board(NamedTuple):
    """A position, and what is marked on it."""

    game: str
    rules: str | None
    origin: str
    """Which cards these are: "deal 24, strict"."""
    number: int
    """How many moves have been made."""
    layout: Layout
    gauge: Gauge
    last: Step | None
    finished: bool
    won: bool
    announcement: str | None
    """The result or a warning, in the text game's words."""
    hint: Suggestion | None = None
    movable: bool = False
    held: str | None = None
    """The pile from which cards have been picked up."""
    held_count: int = 1
    targets: tuple[str, ...] = ()
    """Where the held cards can go."""
    aim: str | None = None
    """The pile under the cursor."""
    typed: str = ""
    """The digits of a spot's number."""
    previews: Mapping[str, tuple[Hand, ...]] = {}
    """By spot, the hands as they would be with the dealt card there."""

    @classmethod
    def of(cls, deal: Record, state: State, number: int, last: Step | None) -> Board:
        gauge, layout = deal.goal.gauge(state.score), state.layout()
        outcome = state.finished, state.won, state.announcement()
        return cls(deal.game.name, deal.rules, deal.origin, number, layout, gauge, last, *outcome)


class GameInfo(NamedTuple):
    """How a game in progress stands, apart from its cards."""

    saved_as: int | None
    is_over: bool
    is_daily: bool
    about_day: str | None
    """Which day's deal this is, if any, until the game is over."""
    assisted: bool
    pick: str | None
    caveat: str | None
    summary: tuple[str, ...]
    """At the end: the best that was possible, any personal bests, and a daily's line to share."""
    to_share: str | None
    seconds: float | None
    """None if the clock is not shown."""
    stops_at: float | None
    """Where the clock will stop if the player does nothing."""


class Timeline(NamedTuple):
    """Where a replay has got to."""

    number: int
    length: int
    caption: str
    running: bool
    """Whether it plays by itself, for which the interface sends "tick" at each beat."""
    review: Review | None = None
    scale: tuple[int, int] | None = None
    """Of the review's chart."""
    marks: Mapping[int, str] = {}
    """The moves that the review remarks on, each as a grade, "turning" or "good"."""


class View(NamedTuple):
    screen: str
    title: str
    address: str = ""
    """It opens this screen again."""
    turn: str = ""
    """Names the position on show, so that a command meant for another can be told apart."""
    details: Sequence[str] = ()
    badges: Sequence[Note] = ()
    board: Board | None = None
    game: GameInfo | None = None
    timeline: Timeline | None = None
    rows: Sequence[Row] = ()
    content: Mapping[str, object] = {}
    """Whatever else a screen with no board shows."""
    buttons: Sequence[Button] = ()
    message: Note | None = None
    dialog: Dialog | None = None
    warning: str | None = None
    """That the game is not being saved, for as long as that lasts."""
    options: Mapping[str, str] = {}
    progress: float | None = None
    """From 0 to 1, while the player waits for a search that reports it."""
    searching: bool = False
    """Whether the view may change without a command."""

    # These are given once, in the first view after they happen.
    notices: Sequence[str] = ()
    opened: bool = False
    """Whether this screen has just taken another's place."""
    refused: bool = False
    dropped: bool = False
    """Whether the command was meant for a position that has gone, and so was not carried out."""
    moves: Sequence[str] = ()
    """The moves that were made or taken back."""
    steps: Sequence[Step] = ()
    """The moves that the text game asked to have listed."""
    frames: Sequence[Board] = ()
    """For the terminal to animate: the position after each move that was made."""
    export: str = ""
    """Text for the clipboard or, on the page, for a file."""


def plain(value: object) -> object:
    """A view, or any part of one, ready for JSON."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Card):
        return value.code
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if not isinstance(value, Sequence):
        return plain(vars(value))
    fields = getattr(value, "_fields", None)
    return plain(dict(zip(fields, value, strict=True))) if fields else list(map(plain, value))
