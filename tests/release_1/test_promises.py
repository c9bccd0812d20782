"""What release 1 wrote and offered. It made every file in samples/, and they never change."""

import json
import shutil
from pathlib import Path

import pytest
from driver import answers, lines, run
from release_surface import answer, api, flags

import patience

SAMPLES = Path(__file__).parent / "samples"
RECORDS = list(map(json.loads, (SAMPLES / "records.jsonl").read_text().splitlines()))
ANSWERS, API, FLAGS = (
    json.loads((SAMPLES / f"{name}.json").read_text()) for name in ("answers", "api", "flags")
)


@pytest.fixture(autouse=True)
def their_machine(home, monkeypatch):
    """The database has every kind of game, and the last was killed, so it is only in the log."""
    shutil.copytree(SAMPLES, home)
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


def test_every_public_name_takes_the_arguments_that_it_took():
    now = api()
    for name, then in API.items():
        if then and isinstance(then[0], str):
            assert set(then) <= set(now[name]), name
            continue
        assert now[name][: len(then)] == then, name
        assert all(default for _, _, default in now[name][len(then) :]), name


@pytest.mark.parametrize("command", FLAGS)
def test_every_flag_is_still_there(command):
    assert set(FLAGS[command]) <= set(flags(command))


@pytest.mark.parametrize("command", ANSWERS)
def test_json_keeps_its_keys_and_stored_results_their_values(command):
    then = ANSWERS[command]
    now = kept(answer(command), then)
    if command.startswith(("solve", "coach", "review")):
        now, then = shape(now), shape(then)
    assert now == then


def test_every_game_is_exported_as_it_was():
    assert (
        kept(list(map(json.loads, run("export", "--all").stdout.splitlines())), RECORDS) == RECORDS
    )


def test_records_load_and_deal_numbers_mean_the_same_cards():
    for record in RECORDS:
        assert patience.load_game(record).record == record
        if "deal" in record:
            assert (
                patience.new_game(record["game"], deal=record["deal"]).record["deck"]
                == record["deck"]
            )


def test_old_games_go_on_and_the_others_are_untouched():
    assert "42 in hand" in run("resume", stdin="d").stdout
    assert answers(run("resume", 5, stdin="r").stdout)[1].startswith("Redid d.")
    assert "You won" in run("resume", 7, stdin="r").stdout
    run("resume", 6, stdin=lines("r", "u", "u"))
    run("resume", 11, stdin="d")
    now, then = (
        {game["id"]: game for game in games} for games in (answer("history"), ANSWERS["history"])
    )
    assert [(now[n]["moves"], now[n]["kind"]) for n in (12, 5, 6, 11)] == [
        (4, "fair"),
        (3, "assisted"),
        (0, "practice"),
        (3, "assisted"),  # It had been reviewed.
    ]
    for n in 1, 2, 3, 4, 8, 9, 10:
        assert kept(now[n], then[n]) == then[n]
