"""Kills, rivals, full disks and damage, with real processes and files."""

import json
import os
import re
import shutil
import sqlite3
import time
from contextlib import closing

import pytest
from driver import TIMEOUT, lines, refusal, run, spawn
from hardship import finish, obey_permissions, room_for, start

from patience._store.database import Database, StoreError


def send(process, text):
    process.stdin.write(text)
    process.stdin.flush()


def read_until(process, wanted):
    seen = ""
    while wanted not in seen:
        line = process.stdout.readline()
        assert line, f"the game ended without showing {wanted}"
        seen += line
    return seen


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def play(moves=1, deal=24, under=None):
    """Save a game of Four Seasons, with no complaint."""
    assert finish(start("four-seasons", "--deal", deal, under=under), "d\n" * moves)[1] == ""


def play_and_be_killed():
    with start("four-seasons", "--deal", 24) as process:
        send(process, "d\n")
        read_until(process, "45 in hand")
        process.kill()


def play_unsaved(under=None):
    """Play a whole game, and return the one thing that it said about saving."""
    output, warnings = finish(start("blackjack-square", under=under), lines(*range(1, 17)))
    assert "Score: " in output
    (warning,) = warnings.splitlines()
    assert "not being saved" in warning
    return warning


def saved(under=None):
    """Each saved game's deal and number of moves, oldest first."""
    games = json.loads(finish(start("history", "--json", under=under))[0])
    return [(int(game["deal"]), game["moves"]) for game in reversed(games)]


def moves_of(game_id):
    return json.loads(run("export", game_id).stdout)["moves"]


def note(database, key):
    database.write("INSERT INTO preferences VALUES (:key, '')", {"key": key})


def notes(path):
    return [key for (key,) in sql(path, "SELECT key FROM preferences ORDER BY key")]


@pytest.fixture
def ours():
    with closing(Database()) as database:
        yield database


@pytest.mark.parametrize(
    ("after_moves", "delay"), [(0, 0), (0, 0.001), (0, 0.003), (1, 0), (5, 0.001), (30, 0)]
)
def test_a_killed_game_keeps_every_move_that_was_shown(after_moves, delay):
    with start("four-seasons", "--deal", 24) as process:
        send(process, "d\n" * 46)
        output = read_until(process, f"{46 - after_moves} in hand")
        time.sleep(delay)
        process.kill()
        output += process.stdout.read()
    shown = 46 - int(re.findall(r"(\d+) in hand", output)[-1])
    play(deal=1)
    *killed, later = saved()
    assert sum(moves for _, moves in killed) >= shown >= after_moves
    assert later == (1, 1)


def test_closing_the_terminal_keeps_the_game():
    child = spawn("four-seasons")
    for left in (45, 44):
        child.expect("=> ")
        child.sendline("d")
        child.expect(f"{left} in hand")
    child.close(force=True)
    assert moves_of(1) == ["d", "d"]


def test_several_games_at_once_lose_nothing():
    games = [start("four-seasons", "--deal", deal) for deal in range(1, 7)]
    for game in games:
        read_until(game, "46 in hand")
    for game in games:  # They race to create the database, too.
        send(game, "d\n" * 40)
    assert [game.communicate(timeout=TIMEOUT)[1] for game in games] == [""] * 6
    assert sorted(saved()) == [(deal, 40) for deal in range(1, 7)]


def test_a_game_resumed_twice_keeps_both_lines():
    run("blackjack-square", "--deal", 1, stdin="1")
    first, second = start("resume"), start("resume")
    for process in (first, second):
        read_until(process, "Discards")
    assert first.communicate(lines(2, 3), TIMEOUT)[1] == ""
    output, notice = second.communicate(lines(3, 4, 5), TIMEOUT)
    assert (
        notice == "Game 1 has moved on in another terminal, so this one is now saved as game 2.\n"
    )
    assert "patience resume 2" in output
    assert (moves_of(1), moves_of(2)) == (["1", "2", "3"], ["1", "3", "4", "5"])
    games = json.loads(run("history", "--json").stdout)
    assert [game["kind"] for game in games] == ["repeated", "fair"]


def test_a_transaction_is_kept_whole_or_not_at_all(ours, database):
    def interrupted():
        with ours.transaction() as connection:
            connection.execute("INSERT INTO preferences VALUES ('half', '')")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    note(ours, "whole")
    assert notes(database) == ["whole"]


REMOVALS = {
    "folder deleted": lambda file: shutil.rmtree(file.parent),
    "folder renamed": lambda file: file.parent.rename(file.parent.with_name("aside")),
    "file deleted": lambda file: file.unlink(),
    "file renamed": lambda file: file.rename(file.with_name("aside")),
}


@pytest.mark.parametrize("remove", REMOVALS.values(), ids=REMOVALS)
def test_games_are_saved_afresh_when_their_database_goes(database, remove):
    games = [start("four-seasons", "--deal", deal) for deal in (1, 2)]
    for game in games:
        send(game, "d\n")
        read_until(game, "45 in hand")
    remove(database)
    play(deal=3)
    for game in games:
        send(game, "d\n")
        read_until(game, "44 in hand")
    assert saved() == [(3, 1), (1, 2), (2, 2)]
    for game in games:
        finish(game)
    assert sql(database, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("removal", REMOVALS)
def test_a_new_file_is_a_new_generation_and_the_old_one_stays_whole(ours, database, removal):
    note(ours, "old")
    ours.close()
    note(ours, "older")
    aside = REMOVALS[removal](database)
    note(ours, "new")
    assert notes(database) == ["new"]
    if aside:
        assert notes(aside / database.name if aside.is_dir() else aside) == ["old", "older"]


def test_a_file_put_in_its_place_does_not_get_the_old_log(ours, database, tmp_path):
    note(ours, "backed up")
    ours.close()
    backup = shutil.copy(database, tmp_path / "backup")
    note(ours, "given up")
    os.replace(backup, database)
    note(ours, "new")
    assert notes(database) == ["backed up", "new"]


def test_a_deleted_log_loses_nothing(ours, home, database):
    note(ours, "a")
    (home / "games.sqlite3-wal").unlink()
    note(ours, "b")
    assert notes(database) == ["a", "b"]


def test_a_write_fails_if_the_file_goes_while_it_is_made(ours, home):
    with pytest.raises(StoreError, match="moved or deleted"), ours.transaction():
        shutil.rmtree(home)


def test_a_read_only_folder_can_be_read_but_not_saved_to(home, database):
    play()
    before = database.read_bytes()
    home.chmod(0o555)
    assert saved(obey_permissions) == [(24, 1)]
    assert f"{home} is read-only" in play_unsaved(obey_permissions)
    assert database.read_bytes() == before


def test_saving_goes_on_once_the_file_is_writable_again(home, database):
    play()
    database.chmod(0o444)
    game = start("resume", under=obey_permissions)
    send(game, "d\n")
    read_until(game, "44 in hand")
    assert list(home.iterdir()) == [database]
    database.chmod(0o644)
    assert f"{database} is read-only" in finish(game, "d\n")[1]
    assert saved() == [(24, 3)]


def test_read_only_side_files_left_by_release_1_are_mended(home):
    play_and_be_killed()
    for side in ("wal", "shm"):
        (home / f"games.sqlite3-{side}").chmod(0o444)
    assert finish(start("resume", under=obey_permissions), "d\n")[1] == ""
    assert saved() == [(24, 2)]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_side_file_that_cannot_be_mended_is_named(home):
    play_and_be_killed()
    os.chown(index := home / "games.sqlite3-shm", 12345, 12345)
    assert f"{index} is read-only" in play_unsaved(obey_permissions)


@pytest.mark.parametrize("earlier", [[], [(24, 1)]], ids=["new", "with a killed game's log"])
def test_a_rollback_journal_is_used_where_memory_cannot_be_shared(home, database, earlier):
    home.mkdir()
    database.touch()
    index = home / "games.sqlite3-shm"
    if earlier:
        play_and_be_killed()
        index.unlink()
    os.mkfifo(index)  # Like a file on many network file systems, it opens but cannot be mapped.
    assert saved() == earlier
    play(moves=2, deal=1)
    play(moves=3, deal=2)
    assert saved() == [*earlier, (1, 2), (2, 3)]
    assert sql(database, "PRAGMA journal_mode") == [("delete",)]


def test_a_file_in_place_of_the_folder(home):
    home.write_text("mine")
    assert "not a folder" in play_unsaved()
    assert home.read_text() == "mine"


@pytest.mark.parametrize("room", [0, 60_000])
def test_a_full_disk(database, room):
    play()
    _, warnings = finish(start("blackjack-square", under=room_for(room)), lines(*range(1, 17)))
    # Closing the file frees its log, so saving may come and go. Each turn is told.
    assert re.fullmatch(
        r"(This game is not being saved: .* is full.*\n(Saving works.*\n)?)+", warnings
    )
    assert saved(room_for(room))[0] == (24, 1)
    assert sql(database, "PRAGMA integrity_check") == [("ok",)]


def test_writing_goes_on_once_a_lock_is_released(monkeypatch, database):
    monkeypatch.setattr("patience._store.database._LOCK_WAIT_SECONDS", 0.01)
    with closing(Database()) as ours, closing(Database()) as rival:
        with rival.transaction(), pytest.raises(StoreError, match="locked by another program"):
            note(ours, "early")
        note(ours, "late")
    assert notes(database) == ["late"]


DAMAGE = {
    "overwritten": lambda data: b"not a database\n" * 500,
    "one byte": lambda data: data[:1],
    "cut short": lambda data: data[: len(data) // 2],
    "header": lambda data: bytes(16) + data[16:],
    "schema": lambda data: data.replace(b"CREATE TABLE games", b"CREATE \xff\xfeBLE games"),
    "games": lambda data: data[:4096] + b"\xff" * 4096 + data[8192:],
    "a page that play never reads": lambda data: data[:-4096] + b"\xff" * 4096,
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_database_is_left_alone(home, database, damage):
    play()
    database.write_bytes(damaged := damage(database.read_bytes()))
    assert f"{database} is damaged" in play_unsaved()
    assert "Traceback" not in run("stats").stderr
    assert {path.name: path.read_bytes() for path in home.iterdir()} == {database.name: damaged}


def test_a_killed_games_log_is_not_written_over_a_damaged_database(database):
    play_and_be_killed()
    database.write_text(damaged := "not a database\n" * 500)
    assert "is damaged" in play_unsaved()
    assert database.read_text() == damaged


def test_saving_goes_on_once_a_damaged_database_is_moved_aside(ours, home, database):
    home.mkdir()
    database.write_text("not a database\n" * 500)
    with pytest.raises(StoreError, match="move it aside"):
        note(ours, "early")
    database.rename(home / "aside")
    note(ours, "late")
    assert notes(database) == ["late"]


@pytest.mark.parametrize("command", ["resume", "history", "stats", "export", "replay"])
def test_reports_name_the_damage(home, database, command):
    home.mkdir()
    database.write_text("not a database\n" * 500)
    assert "is damaged" in refusal(run(command))


def test_another_programs_database_is_left_alone(home, database):
    home.mkdir()
    sql(database, "CREATE TABLE recipes (name)")
    before = database.read_bytes()
    assert "not a database of saved games" in play_unsaved()
    assert database.read_bytes() == before


@pytest.mark.parametrize("change", ["moves = 'd,m h h'", "cursor = 9", "deck = x'00'"])
def test_a_spoilt_game_does_not_spoil_the_others(database, change):
    play(deal=1)
    play(moves=2, deal=2)
    sql(database, f"UPDATE games SET {change} WHERE id = 1")
    assert "saved game 1 cannot be opened" in refusal(run("resume", 1))
    assert "44 in hand" in run("resume", 2).stdout


def test_a_newer_database_is_left_alone(database):
    play()
    sql(database, "PRAGMA user_version = 1000")
    before = database.read_bytes()
    assert "upgrade" in play_unsaved()
    assert "upgrade" in refusal(run("history"))
    assert database.read_bytes() == before


def test_an_upgrade_in_mid_game_stops_the_saving(ours, database):
    note(ours, "early")
    sql(database, "PRAGMA user_version = 1000")
    with pytest.raises(StoreError, match="newer version"):
        note(ours, "late")
    assert notes(database) == ["early"]


def test_a_game_that_this_release_lacks_is_passed_over(database):
    play(deal=1)
    play(moves=2, deal=2)
    sql(database, "UPDATE games SET game = 'spider' WHERE id = 2")
    assert "45 in hand" in run("resume").stdout
    assert [tally["played"] for tally in json.loads(run("stats", "--json").stdout)] == [1]
