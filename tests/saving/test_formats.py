"""Data written by each format version. Add samples for a new version, and never change these."""

import shutil
from pathlib import Path

from saved_games import seasons

from patience._formats.records import read_record

SAMPLES = Path(__file__).parent / "samples"


def test_record_format_1():
    assert read_record(SAMPLES / "record-1.json") == seasons(24)._replace(moves=("d", "d"))


def test_database_format_1(library, home, database, warnings):
    home.mkdir()
    shutil.copy(SAMPLES / "database-1.sqlite3", database)
    assert [(g.title, g.deal, g.kind, g.moves, g.finished) for g in library.store.history()] == [
        ("Four Seasons (wrap)", None, "fixed-deck", 1, False),
        ("Blackjack Square", "1", "fair", 16, True),
        ("Four Seasons (strict)", "24", "assisted", 2, False),
    ]
    assert library.find(1).record == read_record(SAMPLES / "record-1.json")
    assert library.store.preferences().get("example") == "kept"
    library.open(1).redo()
    assert (len(library.find(1).record.moves), warnings) == (3, [])
