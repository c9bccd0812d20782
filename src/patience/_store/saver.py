"""Writing a session to its row, each time that it changes."""

import time
from collections.abc import Callable

from patience._session import Session
from patience._store.database import Database, StoreError
from patience._store.rows import Origin, deck_text, moves_text

_INSERT = f"""
    INSERT INTO games (
        game, rules, deal, deck, origin, verdict, started_at, played_at,
        practice, assisted, finished, won, score, cursor, moves
    ) VALUES (
        :game, :rules, :deal, :deck,
        CASE WHEN :origin IN ('{Origin.DEALT}', '{Origin.WINNABLE}')
            AND EXISTS (SELECT 1 FROM games WHERE deck = :deck AND game = :game)
            THEN '{Origin.REPEATED}' ELSE :origin END,
        :verdict, :now, :now,
        :practice, :assisted, :finished, :won, :score, :cursor, :moves
    )"""
_UPDATE = """
    UPDATE games SET
        revision = revision + 1, played_at = :now, assisted = :assisted OR reviewed,
        finished = :finished, won = :won, score = :score, cursor = :cursor, moves = :moves
    WHERE id = :id AND revision = :revision AND deck = :deck"""


class Saver:
    """A session's `on_change`. It writes the whole game, so one success makes up for failures."""

    def __init__(self, origin: Origin, game_id: int | None = None, revision: int = 0) -> None:
        self.game_id = game_id
        self.up_to_date = True
        self.database: Database | None = None
        """None while the game is not to be saved."""
        self.on_failure: Callable[[StoreError], None] = lambda _error: None
        self.on_fork: Callable[[str], None] = lambda _notice: None
        self._origin = origin
        self._revision = revision

    def __call__(self, session: Session) -> None:
        self.up_to_date = False
        if self.database and session.line:
            try:
                self._save(self.database, session)
                self.up_to_date = True
            except StoreError as error:
                self.on_failure(error)

    def _save(self, database: Database, session: Session) -> None:
        values = self._values(session)
        if self.game_id is not None and database.write(_UPDATE, values).rowcount:
            self._revision += 1
            return
        # A row at another revision was changed from another terminal. Both lines are kept.
        forked_from = self.game_id
        if forked_from is not None:
            values["origin"] = Origin.REPEATED
        self.game_id, self._revision = database.write(_INSERT, values).lastrowid, 0
        if forked_from is not None:
            self.on_fork(
                f"Game {forked_from} has moved on in another terminal, "
                f"so this one is now saved as game {self.game_id}."
            )

    def _values(self, session: Session) -> dict[str, object]:
        record, position = session.record, session.position
        return {
            "id": self.game_id,
            "revision": self._revision,
            "game": record.game.name,
            "rules": record.rules,
            "deal": record.deal,
            "deck": deck_text(record.deck),
            "origin": self._origin,
            "verdict": "winnable" if self._origin == Origin.WINNABLE else None,
            "now": time.time(),
            "practice": session.practice,
            "assisted": session.assisted,
            "finished": position.finished,
            "won": position.won,
            "score": position.score,
            "cursor": session.cursor,
            "moves": moves_text(session.line, session.joined),
        }
