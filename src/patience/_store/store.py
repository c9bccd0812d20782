"""The saved games: finding them, and noting what has been learnt about their deals."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from patience._contract.game import GameType
from patience._errors import InputError
from patience._formats.records import Record, record_from_fields
from patience._games import GAMES
from patience._store.database import Database, StoreError
from patience._store.rows import (
    KIND,
    KINDS,
    SUMMARY,
    Origin,
    SavedGame,
    Setup,
    deck_text,
    split_moves,
)

if TYPE_CHECKING:
    from patience._store.tally import Tally

_SAME_CARDS = "deck = :deck AND game = :game"


class Contents(NamedTuple):
    """All that it takes to go on with a saved game."""

    saved: SavedGame
    line: Record
    """With any moves that were undone."""
    joined: list[bool]
    setup: Setup
    assisted: bool
    exposed: bool
    revision: int

    @property
    def record(self) -> Record:
        return self.line.until(self.saved.moves)


class Store:
    """Reading raises a StoreError if it must. Notes and preferences are not worth one."""

    def __init__(self, *, save: bool = True) -> None:
        self.database = Database()
        self.saves = save

    def history(
        self, limit: int | None = None, game: GameType | None = None, skip: int = 0
    ) -> list[SavedGame]:
        """The newest first."""
        return self._games(
            "game = coalesce(:game, game) ORDER BY id DESC LIMIT :limit OFFSET :skip",
            skip=skip,
            game=game and game.name,
            limit=limit or -1,
        )

    def latest(self, *, unfinished: bool = False) -> SavedGame | None:
        """The game that was played last."""
        which = "NOT finished" if unfinished else "TRUE"
        return next(iter(self._games(f"{which} ORDER BY played_at DESC LIMIT 1")), None)

    def saved(self, game_id: int) -> SavedGame:
        for saved in self._games("id = :id", id=game_id):
            return saved
        raise no_such_game(game_id)

    def on_cards(self, record: Record) -> list[SavedGame]:
        """Every game on this record's cards, under any rules, with the one played last first."""
        return self._games(f"{_SAME_CARDS} ORDER BY played_at DESC", **_cards(record))

    def unaided_game(self, record: Record) -> int | None:
        """An unfinished game on these cards that has had no help."""
        with suppress(StoreError):
            unaided = "NOT (finished OR assisted OR practice OR reviewed)"
            for saved in self._games(f"{_SAME_CARDS} AND {unaided}", **_cards(record)):
                return saved.id
        return None

    def finished_dailies(self, game: GameType) -> list[SavedGame]:
        return self._games("daily AND game = :game AND finished", game=game.name)

    def contents(self, game_id: int) -> Contents:
        """The moves are checked as strictly as a stranger's record."""
        saved = self.saved(game_id)
        # One query, so that another terminal's move cannot come between the row and its pages.
        rows = self.database.read(
            """SELECT pages.moves, games.moves, cursor, deck, origin, practice, assisted, reviewed,
                revision
            FROM games LEFT JOIN pages ON game_id = id WHERE id = :id ORDER BY first""",
            id=game_id,
        )
        pages, *columns = zip(*rows, strict=True)
        latest, cursor, deck, origin, practice, assisted, exposed, revision = (
            c[0] for c in columns
        )
        moves, joined = split_moves("".join(map(str, filter(None, (*pages, latest)))))
        fields = {"game": saved.game.name, "rules": saved.rules, "deal": saved.deal}
        try:
            if cursor not in range(len(moves) + 1):
                raise InputError("its place in the moves is out of range")
            line = record_from_fields({**fields, "deck": str(deck).split(), "moves": moves})
            setup = Setup(Origin(origin), bool(practice), saved.pick, saved.daily, saved.verdict)
        except ValueError as error:
            raise StoreError(f"saved game {game_id} cannot be opened: {error}") from None
        saved = saved._replace(moves=cursor)
        return Contents(saved, line, joined, setup, bool(assisted), bool(exposed), revision)

    def tallies(self, game: GameType | None = None, *, without: int = 0) -> list[Tally]:
        """By game, then by rule set and house rules, with fair games first."""
        from patience._store.tally import Result, new_tally

        played = [*self.database.read("SELECT DISTINCT game, rules FROM games ORDER BY rules")]
        groups = {
            (each.name, rules, kind): new_tally(each, rules, kind)
            for each in GAMES.values()
            for rules in (*each.rule_sets, *(r for name, r in played if name == each.name))
            if each.knows_rules(rules)
            for kind in KINDS
        }
        for row in self.database.read(
            f"""SELECT game, rules, {KIND}, id, finished, won, CAST(score AS INTEGER), cursor,
                seconds, verdict, started_at, accuracy, mistakes
            FROM games WHERE game = coalesce(:game, game) AND id != :without
            ORDER BY started_at, id""",
            game=game and game.name,
            without=without,
        ):
            if tally := groups.get(row[:3]):
                tally.add(Result(*row[3:]))
        return [tally for tally in groups.values() if tally.played]

    def note_verdict(self, record: Record, verdict: str) -> None:
        """Keep the solver's verdict on a deal's opening position. "unknown" replaces no proof."""
        if self.has_played(record):
            self.try_to_write(
                f"""UPDATE games SET verdict = :verdict WHERE {_SAME_CARDS}
                AND rules IS :rules AND (verdict IS NULL OR :verdict != 'unknown')""",
                **_cards(record),
                rules=record.rules,
                verdict=verdict,
            )

    def note_exposure(self, record: Record, only: int | None = None) -> None:
        """Mark the open games on these cards or, if they have yet to be played, the cards."""
        self.try_to_write(
            f"UPDATE games SET reviewed = 1 WHERE {_SAME_CARDS} AND NOT won"
            " AND id = coalesce(:only, id)"
            if self.has_played(record)
            else "REPLACE INTO exposed_decks VALUES (:game, :deck)",
            only=only,
            **_cards(record),
        )

    def has_played(self, record: Record) -> bool:
        return self._holds("games", record)

    def was_exposed_unplayed(self, record: Record) -> bool:
        return self._holds("exposed_decks", record) and not self.has_played(record)

    def preferences(self) -> dict[str, str]:
        with suppress(StoreError):
            return dict(self.database.read("SELECT key, value FROM preferences"))
        return {}

    def set_preference(self, key: str, value: str) -> bool:
        statement = "REPLACE INTO preferences VALUES (:key, :value)"
        return self.try_to_write(statement, key=key, value=value)

    def try_to_write(self, statement: str, **values: object) -> bool:
        """Returns whether it was written."""
        with suppress(StoreError):
            if self.saves:
                self.database.write(statement, values)
                return True
        return False

    def close(self) -> None:
        """Optional: the file is closed at exit, and opened again if it is needed."""
        self.database.close()

    def _holds(self, table: str, record: Record) -> bool:
        with suppress(StoreError):
            query = f"SELECT 1 FROM {table} WHERE {_SAME_CARDS} LIMIT 1"
            return bool(list(self.database.read(query, **_cards(record))))
        return False

    def _games(self, condition: str, **values: object) -> list[SavedGame]:
        # A later release may have saved games that this one does not have.
        known = ", ".join(map(repr, GAMES))
        query = f"SELECT {SUMMARY} FROM games WHERE game IN ({known}) AND {condition}"
        rows = self.database.read(query, **values)
        games = (SavedGame(game_id, GAMES[name], *rest) for game_id, name, *rest in rows)
        return [
            g._replace(finished=bool(g.finished), won=bool(g.won), daily=bool(g.daily))
            for g in games
        ]


def no_such_game(game_id: object) -> InputError:
    return InputError(f"there is no saved game {game_id}", _tip="patience history lists them")


def _cards(record: Record) -> dict[str, object]:
    return {"deck": deck_text(record.deck), "game": record.game.name}
