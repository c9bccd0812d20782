"""Saved games, kept in SQLite. Every move is committed before it is shown."""

from patience._store.database import StoreError
from patience._store.rows import FAIR, KINDS, Origin, SavedGame, Setup, Status
from patience._store.saver import Saver
from patience._store.store import Store

__all__ = [
    "FAIR",
    "KINDS",
    "Origin",
    "SavedGame",
    "Saver",
    "Setup",
    "Status",
    "Store",
    "StoreError",
]
