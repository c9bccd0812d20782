"""What each release wrote and offered. It made every file in its samples, which never change."""

import json
import pickle
import pickletools
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import cache

import pytest
from driver import ROOT, lines, run
from release_surface import answer, api, flags

import patience
from patience.cards import Card

RELEASES = 1, 2
STORED_REVIEWS = {(2, "review 2"), (2, "review 4")}

pytestmark = pytest.mark.usefixtures("their_machine")
every_release = pytest.mark.parametrize("release", RELEASES)
present_flags = cache(flags)


def samples(release):
    return ROOT / f"tests/release_{release}/samples"


def sample(release, name):
    text = (samples(release) / name).read_text()
    return list(map(json.loads, text.splitlines())) if name.endswith("l") else json.loads(text)


def each_in(name):
    return [(release, key) for release in RELEASES for key in sample(release, name)]


@pytest.fixture
def their_machine(release, home, monkeypatch):
    """The database has every kind of game, and the last was killed, so it is only in the log."""
    shutil.copytree(samples(release), home)
    monkeypatch.chdir(home)
    monkeypatch.setenv("TZ", "UTC")


def kept(now, then):
    """The present answer, less any keys that have been added since."""
    if isinstance(then, dict):
        return {key: kept(now[key], value) for key, value in then.items()}
    if isinstance(then, list) and len(now) == len(then):
        return list(map(kept, now, then))
    return now


def shape(value):
    """The keys and types, for answers that a better solver or coach may change."""
    if isinstance(value, dict):
        return {key: shape(item) for key, item in value.items()}
    return list if isinstance(value, list) else type(value)


def exported():
    return list(map(json.loads, run("export", "--all").stdout.splitlines()))


@every_release
def test_every_public_name_takes_the_arguments_that_it_took(release):
    now = api()
    for name, then in sample(release, "api.json").items():
        if then and isinstance(then[0], str):
            assert set(then) <= set(now[name]), name
            continue
        assert now[name][: len(then)] == then, name
        assert all(default for _, _, default in now[name][len(then) :]), name


@every_release
def test_every_flag_is_still_there(release):
    for command, then in sample(release, "flags.json").items():
        assert set(then) <= set(present_flags(command)), command


@pytest.mark.parametrize(("release", "command"), each_in("answers.json"))
def test_json_keeps_its_keys_and_stored_results_their_values(release, command):
    then = sample(release, "answers.json")[command]
    now = kept(answer(command), then)
    is_advice = command.startswith(("solve", "coach", "review"))
    if is_advice and (release, command) not in STORED_REVIEWS:
        now, then = shape(now), shape(then)
    elif is_advice:  # A stored review keeps its figures, and is given today's reasons.
        for remark in *now["remarks"], *then["remarks"]:
            del remark["text"], remark["better"]
    assert now == then


@every_release
def test_every_game_is_exported_as_it_was(release):
    records = sample(release, "records.jsonl")
    assert kept(exported(), records) == records


@every_release
def test_records_load_and_deal_numbers_mean_the_same_cards(release):
    for record in sample(release, "records.jsonl"):
        record.pop("saved", None)
        assert patience.load_game(record).record == record
        if "deal" in record:
            dealt = patience.new_game(record["game"], deal=record["deal"])
            assert dealt.record["deck"] == record["deck"]


@pytest.mark.parametrize(
    ("release", "typed", "changed"),
    [
        (
            1,
            [("", "d", "42 in hand"), (5, "r", "Redid d."), (7, "r", "You won"), (6, "r u u", "")],
            {12: (4, "fair"), 5: (3, "assisted"), 6: (0, "practice"), 7: None},
        ),
        (
            2,
            [("", "d", "42 in hand"), (7, "r", "Redid m w1 w2."), (6, "r r", ""), (8, "u u", "")],
            {13: (4, "fair"), 7: (602, "assisted"), 6: (3, "practice"), 8: (3, "assisted")},
        ),
    ],
)
def test_old_games_go_on_and_the_others_are_untouched(release, typed, changed):
    for game, keys, said in [*typed, (11, "d", "")]:
        done = run("resume", *filter(None, [game]), stdin=lines(*keys.split()))
        assert said in done.stdout
        assert "Error" not in done.stdout + done.stderr
    now = {game["id"]: game for game in answer("history")}
    for then in sample(release, "answers.json")["history"]:
        game = now[then["id"]]
        if game["id"] == 11 and release == 1:  # It had been reviewed.
            assert (game["moves"], game["kind"]) == (3, "assisted")
        elif game["id"] not in (*changed, 11):
            assert kept(game, then) == then
        elif expected := changed.get(game["id"]):
            assert (game["moves"], game["kind"]) == expected


@pytest.mark.parametrize("release", [2])
def test_an_export_is_imported_with_its_history(release, tmp_path, monkeypatch):
    monkeypatch.setenv("PATIENCE_HOME", str(tmp_path / "another machine"))
    records = sample(release, "records.jsonl")
    assert answer("import records.jsonl")["added"] == len(records)
    assert kept(exported(), records) == records


@pytest.mark.parametrize("release", [2])
def test_options_exercises_and_help_outlast_the_first_save(release, database):
    run("blackjack-square", "--deal", 77, stdin="1")
    assert answer("history")[0]["kind"] == "assisted"  # A hint had shown this deal.
    assert "Blackjack Square, deal 1, move 3" in run("puzzles").stdout
    with closing(sqlite3.connect(database)) as connection:
        options = dict(connection.execute("SELECT key, value FROM preferences"))
    assert (options["table.theme"], options["table.rules.poker-squares"]) == ("light", "english")


@pytest.mark.parametrize("release", [2])
def test_an_evaluations_file_is_read_and_written_as_it_was(release, home):
    then = [row | {"seconds": 0} for row in sample(release, "evaluation.jsonl")]
    assert [patience.load_game(row).score for row in then] == [row["score"] for row in then]
    answer("evaluate greedy blackjack-square --deals 1-3 --against --jobs 1 --out evaluation.jsonl")
    rows = map(json.loads, (home / "evaluation.jsonl").read_text().splitlines())
    assert kept([row | {"seconds": 0} for row in rows], then) == then


@every_release
def test_pickles_load_and_are_written_again_under_public_names(release, home):
    load = "import pickle; pickle.load(open('objects.pickle', 'rb'))"
    subprocess.run([sys.executable, "-c", load], check=True)  # With nothing imported beforehand.
    old = pickle.loads((home / "objects.pickle").read_bytes())
    assert (old["card"], list(old["deck"])) == (Card(10, "H"), [Card(12, "S"), Card(13, "S")])
    assert (old["solution"].score, old["solution"].exact, old["playout"].won) == (18, True, False)
    assert isinstance(old["hint"], patience.Hint)
    assert old["review"].summary[0].startswith("You scored 4")
    assert isinstance(old["review"].remarks[0], patience.Remark)
    if release > 1:
        game = old.pop("game")
        assert (len(game.moves), game.redo(), old["move"].card) == (14, "15", Card(13, "H"))
        assert (old["evaluation"].mean_score, old["comparison"].mean_score) == (26, 18)
    written = pickletools.genops(pickle.dumps(old, protocol=2))
    modules = {name.split()[0] for step, name, _ in written if step.name == "GLOBAL"}
    assert {name for name in modules if "patience" in name} == {"patience", "patience.cards"}
