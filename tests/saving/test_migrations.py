"""Upgrades, tried on release 1's database with a step that no release has."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest
from driver import ROOT
from hardship import finish, obey_permissions, room_for, start

from patience._store import migrations
from patience._store.database import Database, StoreError
from patience._store.migrations import MIGRATIONS

GAMES = 12  # The last of them is only in a killed game's log.
STEP = ("ALTER TABLE games ADD COLUMN stars DEFAULT 3", "CREATE TABLE medals (name)")
BACKUP = "games.sqlite3.v1.backup"


@pytest.fixture(autouse=True)
def old(home, monkeypatch):
    home.mkdir()
    for file in (ROOT / "tests/release_1/samples").glob("games.sqlite3*"):
        shutil.copyfile(file, home / file.name)
    monkeypatch.setattr(migrations, "MIGRATIONS", (*MIGRATIONS, STEP))


def future(*arguments, step=STEP, under=None):
    """The command as a later release, with one more step, would run it."""
    script = f"""
import sys
from patience._store import migrations
migrations.MIGRATIONS += ({step!r},)
from patience._cli import main
sys.exit(main())"""
    return start("-Bc", script, *arguments, under=under, program=sys.executable)


def state(path):
    """The version, and every table and row."""
    with closing(sqlite3.connect(path)) as connection:
        return *connection.execute("PRAGMA user_version").fetchone(), list(connection.iterdump())


@pytest.fixture
def before(old, home, tmp_path):
    found = state(shutil.copytree(home, tmp_path / "before") / "games.sqlite3")
    assert sum(line.startswith('INSERT INTO "games"') for line in found[1]) == GAMES
    return found


def award(name="gold"):
    with closing(Database()) as database:
        database.write("INSERT INTO medals VALUES (:name)", {"name": name})


def names(folder):
    return {file.name for file in folder.iterdir()} - {"games.sqlite3-wal", "games.sqlite3-shm"}


def test_the_first_write_upgrades_after_a_whole_backup(home, database, before):
    database.chmod(0o600)
    award()
    award()
    assert names(home) == {database.name, BACKUP}
    assert state(home / BACKUP) == before
    assert (home / BACKUP).stat().st_mode & 0o777 == 0o600
    assert state(database)[0] == len(MIGRATIONS) + 1
    with closing(Database()) as saved:
        assert list(saved.read("SELECT stars FROM games")) == [(3,)] * GAMES


def test_a_new_database_has_the_schema_of_an_upgraded_one_and_no_backup(home, database):
    def schema():
        award()
        return [line.split() for line in state(database)[1] if line.startswith("CREATE")]

    upgraded = schema()
    shutil.rmtree(home)
    assert schema() == upgraded
    assert names(home) == {database.name}


def test_reading_upgrades_nothing_and_sees_later_changes(home, database, before):
    with closing(Database()) as saved:
        assert list(saved.read("SELECT stars FROM games")) == [(3,)] * GAMES
        assert (names(home), state(database)) == ({database.name}, before)
        with closing(sqlite3.connect(database, isolation_level=None)) as release_1:
            release_1.execute("DELETE FROM games WHERE id > 1")
        assert list(saved.read("SELECT stars FROM games")) == [(3,)]
        award()
        assert list(saved.read("SELECT name FROM medals")) == [("gold",)]


def test_an_old_database_and_its_log_are_read_in_a_read_only_folder(home):
    files = {file: file.read_bytes() for file in home.iterdir()}
    home.chmod(0o555)
    output, _ = finish(future("history", "--json", under=obey_permissions))
    assert len(json.loads(output)) == GAMES
    assert {file: file.read_bytes() for file in home.iterdir()} == files


def test_an_earlier_backup_is_never_replaced(home, before):
    (home / BACKUP).write_text("earlier")
    (home / "games.sqlite3.partial").write_text("left by a kill")
    award()
    assert names(home) == {"games.sqlite3", BACKUP, "games.sqlite3.v1-2.backup"}
    assert (home / BACKUP).read_text() == "earlier"
    assert state(home / "games.sqlite3.v1-2.backup") == before


def test_damage_is_neither_backed_up_nor_upgraded_whatever_the_size(monkeypatch, home, database):
    monkeypatch.setattr("patience._store.database._LARGEST_CHECKED_BYTES", 0)
    state(database)  # This folds the log in.
    sound = database.read_bytes()
    database.write_bytes(damaged := sound[:12288] + b"\xff" * 4096 + sound[16384:])
    with pytest.raises(StoreError, match="is damaged"):
        award()
    assert (names(home), database.read_bytes()) == ({database.name}, damaged)


def test_a_failing_step_undoes_the_steps_before_it(monkeypatch, home, database, before):
    monkeypatch.setattr(migrations, "MIGRATIONS", (*MIGRATIONS, STEP, ("DROP TABLE absent",)))
    with pytest.raises(StoreError, match=r"cannot be upgraded.*absent.*left as it was"):
        award()
    assert (names(home), state(database)) == ({database.name}, before)


@pytest.mark.parametrize("fills", ["the backup", "the step"])
def test_a_full_disk_leaves_the_old_database(home, database, fills):
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.execute("INSERT INTO preferences VALUES ('bulk', zeroblob(100000))")
    before = state(database)
    step = ("CREATE TABLE large AS SELECT zeroblob(500000)",)
    room = room_for(80_000 if fills == "the backup" else 300_000)
    _, warning = finish(future("four-seasons", step=step, under=room), "d\n")
    assert "is full" in warning
    assert (names(home), state(database)) == ({database.name}, before)


def test_games_that_race_to_upgrade_do_it_once(home, before):
    games = [future("four-seasons", "--deal", deal) for deal in range(101, 105)]
    for game in games:
        assert any("46 in hand" in line for line in game.stdout)
    for game in games:
        game.stdin.write("d\n")
        game.stdin.flush()
    assert [finish(game)[1] for game in games] == [""] * 4
    assert names(home) == {"games.sqlite3", BACKUP}
    assert state(home / BACKUP) == before
    with closing(Database()) as saved:
        assert list(saved.read("SELECT count(*) FROM games")) == [(GAMES + 4,)]
