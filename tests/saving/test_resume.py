"""Saving, resuming, listing, exporting and replaying, as a player does them."""

import json

import pytest
from driver import answers, exit_status, lines, refusal, run, spawn
from saved_games import IN_ORDER, SEASONS, play, report, seasons, square

from patience._store import Store


def test_a_game_goes_on_where_it_was_left_with_undo_and_redo():
    first = answers(run("four-seasons", stdin=lines("d", "d", "d", "u", "q")).stdout)
    second = answers(run("resume", stdin=lines("r", "u", "u", "u")).stdout)
    assert first[2] in second[0]
    assert first[3] in second[1]
    assert "46 in hand" in second[4]
    assert [game["id"] for game in report("history")] == [1]


def test_a_game_without_moves_leaves_nothing(home):
    run("four-seasons", stdin=lines("h", "m w1 w1", "p", "q"))
    run("blackjack-square", "--no-save", stdin=lines(*IN_ORDER))
    assert report("history") == report("stats") == []
    assert "no unfinished game" in refusal(run("resume"))
    assert "no saved games" in refusal(run("export"))
    assert not home.exists()


def test_a_game_abandoned_with_p_is_mentioned_and_can_be_resumed(library):
    run("four-seasons", "--deal", 24, stdin=lines("d", "p", "q"))
    output = run("blackjack-square", stdin=lines(*IN_ORDER)).stdout
    (mention,) = (line for line in output.splitlines() if "unfinished" in line)
    assert "patience resume 1" in mention
    run("resume", stdin="d")
    assert library.find(1).record == seasons()._replace(moves=("d", "d"))


def test_the_latest_game_is_the_one_played_last(library):
    older = play(library, seasons(1), "d")
    play(library, seasons(2), "d")
    older.play("d")
    assert library.unfinished().id == 1
    assert library.find().record.deal == "1"


def test_practice_and_assistance_survive(library):
    play(library, square(), "1", practice=True).note_advice()
    resumed = library.open()
    assert (resumed.setup.practice, resumed.assisted) == (True, True)


def test_resuming_without_saving_leaves_the_game_as_it_was(library):
    play(library, seasons(), "d")
    assert "Saved" not in run("resume", "--no-save", stdin="d").stdout
    assert library.find(1).record.moves == ("d",)


def test_an_exported_game_is_resumed_on_another_machine(library, tmp_path):
    play(library, seasons(rules="wrap"), "d", "d").undo()
    path = tmp_path / "game.json"
    path.write_text(run("export").stdout)
    elsewhere = {"PATIENCE_HOME": str(tmp_path / "elsewhere")}
    run("resume", path, stdin="d", env=elsewhere)
    exported = json.loads(run("export", 1, env=elsewhere).stdout)
    assert exported == seasons(rules="wrap").as_json() | {"moves": ["d", "d"]}


def test_export_all_and_history_list_every_game(library):
    for deal in range(1, 23):
        play(library, seasons(deal), "d")
    play(library, square(), *IN_ORDER)
    deals = [json.loads(line)["deal"] for line in run("export", "--all").stdout.splitlines()]
    assert deals == [*map(str, range(1, 23)), "1"]
    table = run("history").stdout.splitlines()
    assert [row.split()[0] for row in table[1:-1]] == list(map(str, range(23, 3, -1)))
    assert "below par" in table[1]
    assert "--all" in table[-1]
    newest = report("history", "four-seasons", "--limit", 2)
    assert [(game["id"], game["finished"]) for game in newest] == [(22, False), (21, False)]


@pytest.mark.parametrize("number", ["0", "2", "9" * 30])
def test_an_unknown_id_is_refused(library, number):
    play(library, seasons(), "d")
    assert "no saved game" in refusal(run("export", number))


def test_a_piped_replay_shows_every_board():
    boards = answers(run("four-seasons", stdin=lines("d", "d")).stdout)
    replayed = run("replay", 1).stdout
    assert f"Move 1 of 2: d\n{boards[1]}Move 2 of 2: d\n{boards[2]}".strip() in replayed


def test_a_replay_steps_both_ways_on_a_terminal(library):
    play(library, seasons(), "d", "d", "d")
    child = spawn("replay", 1)
    for typed, shown in [
        ("b", "Error: this is the start"),
        ("", "Move 1 of 3.*45 in hand"),
        ("e", "Move 3 of 3.*43 in hand"),
        ("", "Error: there are no more moves"),
        ("b", "Move 2 of 3.*44 in hand"),
        ("7", "Error: '7' is neither"),
        ("0", "Start.*46 in hand"),
    ]:
        child.expect("q quit: ")
        child.sendline(typed)
        child.expect(shown)
    child.sendline("q")
    assert exit_status(child) == 0


def test_arrow_keys_step_a_replay(library):
    if "GNU" not in pytest.importorskip("readline").__doc__:
        pytest.skip("only GNU readline has macros")
    play(library, seasons(), "d", "d")
    child = spawn("replay")
    for key, shown in [("\x1b[C", "Move 1 of"), ("\x1b[C", "Move 2 of"), ("\x1b[D", "Move 1 of")]:
        child.expect("q quit: ")
        child.send(key)
        child.expect(shown)
    child.close()


def test_preferences_are_kept_as_text(library):
    assert library.store.preferences().get("game") is None
    library.store.set_preference("game", "'; DROP TABLE games; --")
    assert Store().preferences()["game"] == "'; DROP TABLE games; --"
    play(library, seasons(), "d")
    assert library.unfinished().game is SEASONS
