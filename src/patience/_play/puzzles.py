"""Which exercise comes next."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Protocol

from patience._contract.advice import Remark
from patience._contract.game import GameType, Progress
from patience._errors import PatienceError
from patience._formats.records import Record
from patience._games import GAMES
from patience._play import questions
from patience._play.exercise import Exercise
from patience._play.reviewing import fetch_review
from patience._play.room import Room
from patience._play.searcher import ignore
from patience._store import reviews

_GAMES_TO_SEARCH = 3
"""For one exercise. Each takes a review, and a strong player's may have no mistake in them."""

Served = Callable[[Exercise | None], None]


class Drill(Protocol):
    def serve(self, then: Served, progress: Progress = ...) -> None:
        """Hand over the next exercise, or None when there are no more."""


class GameMistakes:
    """The graded moves of one review, in turn."""

    def __init__(self, room: Room, record: Record, remarks: Iterable[Remark]) -> None:
        self._exercises = (Exercise(room, record.until(r.number - 1), r) for r in remarks)

    def serve(self, then: Served, progress: Progress = ignore) -> None:
        then(next(self._exercises, None))


class Puzzles:
    """The player's own mistakes, and then positions from the coach's games, without end.

    None comes twice in a sitting, so one that is missed comes back another time.
    """

    def __init__(self, room: Room, game: GameType | None = None) -> None:
        self._room = room
        self._game = game
        self._served: set[Record] = set()
        # Reviewing the game that is still being played would be help with it.
        playing = room.unfinished()
        self._searched = {playing.id} if playing else set()

    def serve(self, then: Served, progress: Progress = ignore) -> None:
        self._serve(then, progress, _GAMES_TO_SEARCH)

    def _serve(self, then: Served, progress: Progress, games_to_search: int) -> None:
        room, store = self._room, self._room.store

        def hand_over(found: tuple[Record, Remark]) -> None:
            self._served.add(found[0])
            store.note_exposure(found[0])  # It is advice, should that game be played on.
            then(Exercise(room, *found))

        for record, mistake in reviews.due_exercises(store, self._game, len(self._served) + 1):
            if record not in self._served:
                return hand_over((record, mistake))
        if games_to_search and (unjudged := self._unjudged_game()):
            go_on = partial(self._serve, then, progress, games_to_search - 1)
            return fetch_review(room, unjudged[1], unjudged[0], lambda _review: go_on(), progress)
        game = self._game or list(GAMES.values())[len(self._served) % len(GAMES)]
        return room.searcher.ask(partial(questions.puzzle, game), hand_over, progress)

    def _unjudged_game(self) -> tuple[int, Record] | None:
        store = self._room.store
        for game_id in reviews.unjudged_games(store, self._game, len(self._searched) + 1):
            if game_id not in self._searched:
                self._searched.add(game_id)
                with suppress(PatienceError):
                    return game_id, store.contents(game_id).record
        return None
