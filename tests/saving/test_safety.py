"""Kills, rivals, full disks and damage, with real processes and files."""

import ctypes
import os
import re
import resource
import sqlite3
import subprocess
import time
from contextlib import closing, suppress

import pytest
from driver import PATIENCE, TIMEOUT, lines, refusal, run, spawn
from saved_games import IN_ORDER, play, report, seasons, square

from patience._store import Store, StoreError
from patience._store import database as database_module


def start(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([PATIENCE, *map(str, arguments)], text=True, **pipes)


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


def play_unsaved(restrict=None):
    """Play a whole game, and return the one thing that it said about saving."""
    done = subprocess.run(
        [PATIENCE, "blackjack-square"],
        input=lines(*IN_ORDER),
        capture_output=True,
        text=True,
        preexec_fn=restrict,
        timeout=TIMEOUT,
    )
    assert done.returncode == 0
    assert "Score: " in done.stdout
    (warning,) = done.stderr.splitlines()
    assert "not being saved" in warning
    return warning


@pytest.mark.parametrize(
    ("after_moves", "delay"), [(0, 0), (0, 0.001), (0, 0.003), (1, 0), (5, 0.001), (30, 0)]
)
def test_a_killed_game_keeps_every_move_that_was_shown(store, warnings, after_moves, delay):
    with start("four-seasons", "--deal", 24) as process:
        send(process, "d\n" * 46)
        output = read_until(process, f"{46 - after_moves} in hand")
        time.sleep(delay)
        process.kill()
        output += process.stdout.read()
    shown = 46 - int(re.findall(r"(\d+) in hand", output)[-1])
    assert sum(game.moves for game in store.history()) >= shown >= after_moves
    assert store.id_of(play(store, square(), "1"))
    assert not warnings


def test_closing_the_terminal_keeps_the_game(store):
    child = spawn("four-seasons")
    for left in (45, 44):
        child.expect("=> ")
        child.sendline("d")
        child.expect(f"{left} in hand")
    child.close(force=True)
    assert store.find().moves == ("d", "d")


def test_several_games_at_once_lose_nothing(store):
    games = [start("four-seasons", "--deal", deal) for deal in range(1, 7)]
    for game in games:
        read_until(game, "46 in hand")
    for game in games:  # They race to create the database, too.
        send(game, "d\n" * 40)
    assert [game.communicate(timeout=TIMEOUT)[1] for game in games] == [""] * 6
    saved = sorted((game.deal, game.moves) for game in store.history())
    assert saved == [(str(deal), 40) for deal in range(1, 7)]


def test_a_game_resumed_twice_keeps_both_lines(store):
    play(store, square(), "1")
    first, second = start("resume"), start("resume")
    for process in (first, second):
        read_until(process, "Discards")
    assert first.communicate(lines(2, 3), TIMEOUT)[1] == ""
    output, notice = second.communicate(lines(3, 4, 5), TIMEOUT)
    assert (
        notice == "Game 1 has moved on in another terminal, so this one is now saved as game 2.\n"
    )
    assert "patience resume 2" in output
    assert store.find(1).moves == ("1", "2", "3")
    assert store.find(2).moves == ("1", "3", "4", "5")
    assert [game.kind for game in store.history()] == ["repeated", "fair"]


def obey_permissions():
    """Root ignores file permissions unless it gives that power up."""
    drop_capability, override_permissions = 24, 1
    if os.geteuid() == 0 and ctypes.CDLL(None).prctl(
        drop_capability, override_permissions, 0, 0, 0
    ):
        raise PermissionError


def test_a_read_only_folder_can_be_read_but_not_saved_to(store, home, database):
    play(store, seasons(), "d")
    store.close()
    before = database.read_bytes()
    database.chmod(0o444)
    home.chmod(0o555)
    try:
        history = subprocess.run(
            [PATIENCE, "history"], capture_output=True, text=True, preexec_fn=obey_permissions
        )
    except subprocess.SubprocessError:
        pytest.skip("this root cannot be made to obey permissions")
    assert "unfinished" in history.stdout
    assert "permissions" in play_unsaved(obey_permissions)
    assert database.read_bytes() == before


def test_a_file_in_place_of_the_folder(home):
    home.write_text("mine")
    assert "not a folder" in play_unsaved()
    assert home.read_text() == "mine"


@pytest.mark.parametrize("room", [0, 60_000])
def test_a_full_disk(store, database, room):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    play(store, seasons(), "d")
    store.close()
    assert "is full" in play_unsaved(fill_disk)
    assert store.find(1).moves == ("d",)
    assert sql(database, "PRAGMA integrity_check") == [("ok",)]


def test_saving_catches_up_once_a_lock_is_released(monkeypatch, database, warnings):
    monkeypatch.setattr(database_module, "_LOCK_WAIT_SECONDS", 0.01)
    store = Store(warnings.append)
    session = play(store, seasons(), "d")
    with closing(sqlite3.connect(database)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        session.play("d")
        session.play("d")
        assert store.id_of(session) is None
    session.play("d")
    assert len(store.find(store.id_of(session)).moves) == 4
    (warning,) = warnings
    assert "locked" in warning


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
def test_a_damaged_database_is_left_alone(store, home, database, damage):
    play(store, seasons(), "d")
    store.close()
    database.write_bytes(damaged := damage(database.read_bytes()))
    assert f"{database} is damaged" in play_unsaved()
    with suppress(StoreError):
        store.stats()
    store.set_preference("theme", "dark")
    store.close()
    assert {path.name: path.read_bytes() for path in home.iterdir()} == {database.name: damaged}


def test_a_killed_games_log_is_not_written_over_a_damaged_database(database):
    with start("four-seasons") as process:
        send(process, "d\n")
        read_until(process, "45 in hand")
        process.kill()
    database.write_text(damaged := "not a database\n" * 500)
    assert "is damaged" in play_unsaved()
    assert database.read_text() == damaged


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
def test_a_spoilt_game_does_not_spoil_the_others(store, database, change):
    play(store, seasons(1), "d")
    play(store, seasons(2), "d")
    sql(database, f"UPDATE games SET {change} WHERE id = 1")
    assert "saved game 1 cannot be opened" in refusal(run("resume", 1))
    assert store.open(2).cursor == 1


def test_a_newer_database_is_left_alone(store, database):
    play(store, seasons(), "d")
    store.close()
    sql(database, "PRAGMA user_version = 1000")
    before = database.read_bytes()
    assert "upgrade" in play_unsaved()
    assert "upgrade" in refusal(run("history"))
    assert database.read_bytes() == before


def test_an_upgrade_in_mid_game_stops_the_saving(store, database, warnings):
    session = play(store, seasons(), "d")
    sql(database, "PRAGMA user_version = 1000")
    session.play("d")
    assert sql(database, "SELECT moves FROM games") == [("d",)]
    assert "upgrade" in warnings[0]


def test_a_game_that_this_release_lacks_is_passed_over(store, database):
    play(store, seasons(1), "d")
    play(store, seasons(2), "d")
    sql(database, "UPDATE games SET game = 'klondike' WHERE id = 2")
    assert store.unfinished().id == 1
    assert [tally["played"] for tally in report("stats")] == [1]
