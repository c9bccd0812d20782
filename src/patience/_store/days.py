"""The score that wins a day whose deal no play can win. It is kept among the preferences."""

from collections.abc import Mapping

from patience._formats.records import Record
from patience._store.rows import SavedGame
from patience._store.store import Store


def score_to_match(preferences: Mapping[str, str], game: Record | SavedGame) -> int | None:
    score = preferences.get(_key(game), "")
    return int(score) if score.isdecimal() else None


def keep_score_to_match(store: Store, deal: Record, score: int) -> None:
    """The first one stands, so that no later coach takes a day back."""
    statement = "INSERT OR IGNORE INTO preferences VALUES (:key, :value)"
    store.try_to_write(statement, key=_key(deal), value=str(score))


def _key(game: Record | SavedGame) -> str:
    return f"daily.{game.game.name}.{game.rules or ''}.{game.deal}"
