"""Saved games, kept in SQLite. Every move is committed before it is shown."""

from patience._store.database import StoreError
from patience._store.rows import FAIR, SavedGame
from patience._store.store import Store

__all__ = ["FAIR", "SavedGame", "Store", "StoreError"]
