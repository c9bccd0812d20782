"""What there is to say when a game ends, beyond its result."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from patience._errors import PatienceError
from patience._play import questions
from patience._store import SavedGame

if TYPE_CHECKING:
    from patience._play.session import Session


class Ending:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.has_come = session.state.finished
        self._bests: str | None = None
        self._afterword: str | None = None
        self.to_share: str | None = None

    @property
    def afterwords(self) -> tuple[str, ...]:
        return tuple(filter(None, (self._afterword, self._bests)))

    def find_personal_bests(self) -> None:
        if saved := self._saved():
            from patience._play.statistics import personal_bests

            self._bests = personal_bests(self._session.room.store, saved)

    def look_back(self, then: Callable[[], None]) -> None:
        """If the game is over, ask what the solver and the coach make of its deal."""
        session = self._session

        def answered(hindsight: questions.Hindsight) -> None:
            from patience._play.daily import line_to_share

            self._afterword = hindsight.afterword
            if feat := hindsight.coach_feat:
                saved = self._saved()
                kind = saved.kind if saved else session.kind
                self.to_share = line_to_share(session.line.deal, session.status, kind, feat)
            then()

        if session.state.finished:
            start, score = session.line.states[0], session.state.score
            question = partial(questions.hindsight, start, score, session.setup.daily)
            session.room.watcher.ask(question, answered)

    def _saved(self) -> SavedGame | None:
        with suppress(PatienceError):
            if game_id := self._session.game_id:
                return self._session.room.store.saved(game_id)
        return None
