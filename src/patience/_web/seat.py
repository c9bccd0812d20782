"""What one tab is looking at."""

import secrets
from typing import NamedTuple

from patience._contract.game import GameType
from patience._contract.layout import Layout, Note
from patience._errors import PatienceError
from patience._play.playable import Playable
from patience._play.puzzles import Drill
from patience._play.replay import Replay
from patience._play.room import Room
from patience._play.searcher import ignore
from patience._play.session import Session

_LIGHT_IS_OFFERED = Note(
    "Live light off for this game", "The menu turns it on, which counts as help.", "accent"
)


class Page(NamedTuple):
    """A screen with no board."""

    name: str
    game: GameType | None = None


class Grip(NamedTuple):
    pile: str
    cards: int | None


Subject = Page | Playable | Replay


class Seat:
    def __init__(self) -> None:
        self.room = Room()
        self.subject: Subject = Page("start")
        self.place = ""
        """The subject's address. A game in play has none here, as saving changes it."""
        self.visit = 0
        """Counts the subjects, so that the page knows when to add to the browser's history."""
        self.turn = ""
        self.grip: Grip | None = None
        self.log: list[str] | None = None
        """The moves so far, when they have just been asked for."""
        self.drill: Drill | None = None
        self.note: Note | None = None
        """The answer to the last command."""
        self.refusal: str | None = None
        """Why the last command, or the search that it began, came to nothing."""
        self.notices: list[str] = []
        self.progress: float | None = None
        self.last_layout: Layout | None = None
        self.take_turn()

    def take_turn(self) -> None:
        self.turn = secrets.token_hex(4)
        self.note = self.grip = self.log = self.refusal = self.progress = None

    def show(self, subject: Subject, place: str = "") -> None:
        if isinstance(self.subject, Session) and subject is not self.subject:
            self.subject.leave()
        self.room.searcher.cancel()
        self.subject, self.place, self.last_layout = subject, place, None
        self.visit += 1
        self.take_turn()
        if isinstance(subject, Session):
            self.room.preferences.follow(subject.line)
            subject.attend()
            if subject.advice.restore_light(ignore):
                self.note = _LIGHT_IS_OFFERED
            if subject.caveat:
                self.note = Note("Your move", subject.caveat, "accent")
            subject.ending.look_back(ignore)

    def report(self, done: int, total: int) -> None:
        self.progress = done / max(total, 1)

    def fail(self, error: PatienceError) -> None:
        self.refusal = str(error)

    def close(self) -> None:
        self.room.close()
        self.room.store.close()
