"""`export --all` and `import`, as a player moves to another machine."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from driver import ROOT, lines, refusal, run
from saved_games import IN_ORDER, SQUARE, best_line, fixed_deck, play, seasons, square

from patience._play.daily import Dailies
from patience._play.library import Library


class Machine:
    def __init__(self, home):
        self.home = home

    def run(self, *arguments, stdin=""):
        return run(*arguments, stdin=stdin, env={"PATIENCE_HOME": str(self.home)})

    def export(self):
        done = self.run("export", "--all")
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    def take(self, text):
        done = self.run("import", "-", stdin=text)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.strip()

    def history(self):
        games = json.loads(self.run("history", "--json").stdout)
        return [game | {"id": None} for game in games]

    def games(self):
        return [(game["kind"], game["moves"]) for game in reversed(self.history())]


@pytest.fixture
def old(home):
    return Machine(home)


@pytest.fixture
def new(tmp_path):
    return Machine(tmp_path / "new")


def plain(record, *moves):
    return json.dumps(record.as_json() | {"moves": moves}) + "\n"


def shuffling(count):
    """A game on deal 77 that is long enough to be kept in pages."""
    state = seasons(77).start()
    moves = []
    while len(moves) < count:
        moves.append(next((m for m in state.legal_moves() if m.count(" w") == 2), "d"))
        state = state.after(moves[-1])
    return moves


def test_history_statistics_and_the_daily_streak_move_whole(library, old, new, monkeypatch):
    play(library, square(1), *best_line(1))
    play(library, square(1), "3")
    play(library, square(f"{library.today():%Y%m%d}"), *IN_ORDER)
    play(library, square(2), "1", "2", practice=True).undo()
    play(library, seasons(2, "wrap"), "d", pick="easy")
    play(library, seasons(3), "d").note_advice()
    play(library, seasons(77), *shuffling(450))
    play(library, fixed_deck()).play("d", "d")
    library.store.note_verdict(seasons(77), "unknown")
    library.store.try_to_write("UPDATE games SET accuracy = 87.5 WHERE id = 3")
    library.close()
    text = old.export()
    assert new.take(text) == "Imported 8 games."
    assert new.history() == old.history()
    assert new.run("stats", "--json").stdout == old.run("stats", "--json").stdout
    assert new.export() == text
    assert old.take(text) == new.take(text) == "Imported 0 games; 8 already here."
    assert old.export() == new.export() == text
    assert "Undid d, d." in new.run("resume", 8, stdin="u").stdout
    assert "Redid 2." in new.run("resume", 4, stdin="r").stdout
    monkeypatch.setenv("PATIENCE_HOME", str(new.home))
    with closing(Library()) as moved:
        assert Dailies(moved, SQUARE).standing()[::2] == (3, 1)


def test_a_very_long_game_moves_whole(old, new):
    old.take(plain(seasons(77), *shuffling(450)[:-2], *shuffling(450)[-2:] * 9_777))
    assert new.take(old.export()) == "Imported 1 game."
    assert len(json.loads(new.run("export").stdout)["moves"]) == 20_002


def test_the_games_of_release_1_move_whole(old, new):
    shutil.copytree(ROOT / "tests/release_1/samples", old.home)
    assert new.take(old.export()) == "Imported 12 games."
    assert new.history() == old.history()


@pytest.mark.parametrize("imported_before", [False, True])
def test_an_exposed_game_stays_exposed(library, old, new, imported_before):
    play(library, seasons(), "d")
    if imported_before:
        new.take(old.export())
    library.store.note_exposure(seasons())
    new.take(old.export())
    assert new.games() == [("fair", 1)]
    new.run("resume", stdin="d")
    assert new.games() == [("assisted", 2)]


def test_a_game_played_further_at_its_source_is_brought_up_to_date(library, old, new):
    session = play(library, square(), "1", "2", practice=True)
    first = old.export()
    new.take(first)
    session.undo()
    session.play("5", "6")
    assert new.take(old.export()) == "Imported 0 games; 1 brought up to date."
    assert new.take(first) == old.take(first) == "Imported 0 games; 1 already here."
    assert new.export() == old.export()
    new.run("resume", stdin="7")
    old.take(new.export())
    assert old.games() == [("practice", 4)]


def test_a_game_played_on_both_machines_keeps_both_lines(library, old, new, tmp_path):
    session = play(library, square(), "1")
    new.take(old.export())
    new.run("resume", stdin="9")
    for move in "2", "3":
        session.play(move)
        new.take(old.export())
    assert new.games() == [("fair", 2), ("repeated", 3)]
    assert Machine(tmp_path / "third").take(new.export()) == "Imported 2 games."


def test_a_win_is_never_dropped_for_a_later_move(library, old, new):
    first, *rest = best_line(1)
    session = play(library, square(1), first)
    new.take(old.export())
    session.play(*rest)
    new.run("resume", stdin=rest[-1])
    new.take(old.export())
    assert [game["won"] for game in new.history()] == [True, False]


def test_a_plain_record_comes_in_once_as_imported(library, old):
    play(library, square(2), "1")
    assert old.take(run("export").stdout) == "Imported 0 games; 1 already here."
    short, long, other = (plain(square(), *m) for m in (["1"], ["1", "2"], ["12"]))
    assert old.take(other + short + short) == "Imported 2 games; 1 already here."
    assert old.take(long + short + long + plain(square(2), "1", "2")) == (
        "Imported 1 game; 1 brought up to date; 2 already here."
    )
    assert old.games() == [("fair", 1), ("imported", 1), ("imported", 2), ("imported", 2)]


def test_a_bad_record_is_named_by_its_line_and_results_are_replayed(library, old, new):
    play(library, square(), *best_line(1)[:3])
    good = json.loads(old.export())
    faults = [
        *({"kind": value} for value in ("heroic", None, [])),
        *({"started_at": value} for value in (-1, 1e18, float("nan"), "today", True, 10**99)),
        *({"played_at": 5}, {"seconds": -1}, {"seconds": float("inf")}, {"verdict": "maybe"}),
        *({"pick": "\x1b[2J"}, {"daily": True}, {"exposed": "no"}, {"joined": [9]}, {"undone": 1}),
    ]
    bad = [good | {"saved": good["saved"] | fault} for fault in faults]
    bad += [good | fault for fault in ({"moves": [1, 1]}, {"moves": []}, {"saved": 1})]
    bad += [good | {"deal": None}]
    boast = {"won": True, "finished": True, "score": 99}
    text = lines(*map(json.dumps, bad), '{"game": "bl', json.dumps(good | boast))
    done = new.run("import", "-", "missing.json", "--json", stdin=text)
    *errors, last = done.stderr.splitlines()
    assert [error.split(": ")[2] for error in errors] == [
        f"standard input, line {n}" for n in range(1, len(bad) + 2)
    ]
    for fault, error in zip(faults, errors, strict=False):
        assert next(iter(fault)) in error
    assert "cannot read missing.json" in last
    assert (done.returncode, json.loads(done.stdout)["added"]) == (1, 1)
    assert new.history() == old.history()


def test_a_file_with_nothing_to_import_is_refused(new):
    assert "holds no game record" in refusal(new.run("import", "-"))
    assert not new.home.exists()


def deals_of(done):
    return [int(json.loads(line)["deal"]) for line in done.stdout.splitlines()]


@pytest.mark.parametrize(
    ("damage", "rescued"),
    [
        ("moves = 'm h h'", [1, 3]),
        ("deck = CAST(x'ff' AS TEXT)", [1, 3]),
        ("game = 'whist'", [1, 3]),
        ("started_at = x'00'", [1, 2, 3]),
    ],
)
def test_a_damaged_game_is_named_and_the_others_are_rescued(library, database, damage, rescued):
    for deal in 1, 2, 3:
        play(library, seasons(deal), "d")
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(f"UPDATE games SET {damage} WHERE id = 2")
    done = run("export", "--all")
    assert (done.returncode, deals_of(done)) == (1, rescued)
    assert "game 2 " in done.stderr.lower()


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("harm", ["overwritten", "cut short"])
def test_a_damaged_page_costs_only_its_own_games(old, database, version, harm):
    old.take("".join(plain(seasons(deal), "d") for deal in range(1, 201)))
    with closing(sqlite3.connect(database)) as connection:
        if version == 1:
            connection.executescript(
                """DROP TABLE pages; DROP TABLE exposed_decks; DROP INDEX daily_games;
                ALTER TABLE games DROP seconds; ALTER TABLE games DROP pick;
                DROP TABLE reviews; DROP TABLE exercises;
                ALTER TABLE games DROP accuracy; ALTER TABLE games DROP judged;
                ALTER TABLE games DROP mistakes;
                ALTER TABLE games DROP daily; PRAGMA user_version = 1"""
            )
    data = database.read_bytes()
    page = data.index(b"strict150imported") // 4096 * 4096
    data = data[:page] + (b"\xa5" * 4096 + data[page + 4096 :] if harm == "overwritten" else b"")
    database.write_bytes(data)
    done = run("export", "--all")
    lost = sorted({*range(1, 201)} - {*deals_of(done)})
    assert 150 in lost
    assert len(lost) < (25 if harm == "overwritten" else 75)
    assert (done.returncode, database.read_bytes()) == (1, data)
    assert done.stderr.endswith(f"held games {lost[0]}-{lost[-1]}.\n")
