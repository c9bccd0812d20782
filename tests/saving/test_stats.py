"""What statistics count, and what they keep apart."""

import json

import pytest
from driver import run
from saved_games import IN_ORDER, SEASONS, best_line, fixed_deck, play, report, seasons, square

from patience._store.tally import Result, new_tally
from patience._wording import histogram


def kinds(library):
    return [game.kind for game in reversed(library.store.history())]


def test_only_a_first_unaided_try_at_a_deal_is_fair(library, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(seasons(5).as_json()))
    play(library, seasons(1), "d")
    play(library, seasons(1), "d")
    play(library, seasons("ms1", "wrap"), "d")
    play(library, seasons(2), "d").undo()
    play(library, square(1), "1", practice=True)
    play(library, fixed_deck(), "d")
    play(library, seasons(3), "d", pick="winnable")
    library.open(str(path)).play("d")
    play(library, seasons(5), "d")
    assert kinds(library) == [
        *("fair", "repeated", "repeated", "assisted", "practice"),
        *("fixed-deck", "winnable-deal", "imported", "repeated"),
    ]
    assert [(tally.title, tally.kind, tally.played) for tally in library.store.tallies()] == [
        ("Four Seasons (strict)", "fair", 1),
        ("Four Seasons (strict)", "assisted", 1),
        ("Four Seasons (strict)", "winnable-deal", 1),
        ("Four Seasons (strict)", "repeated", 2),
        ("Four Seasons (strict)", "fixed-deck", 1),
        ("Four Seasons (strict)", "imported", 1),
        ("Four Seasons (wrap)", "repeated", 1),
        ("Blackjack Square", "practice", 1),
    ]


def test_a_review_makes_a_game_assisted_only_if_it_is_played_on(library):
    session = play(library, seasons(), "d")
    run("review")
    run("resume", stdin="q")
    assert kinds(library) == ["fair"]
    session.play("d")
    assert kinds(library) == ["assisted"]


def test_scores_par_and_streaks(library):
    games = [play(library, square(deal), *best_line(deal)) for deal in (1, 2)]
    games.append(play(library, square(3), *IN_ORDER))
    games.append(play(library, square(4), *best_line(4)))
    play(library, square(5), "1")
    scores = [game.state.score for game in games]
    assert scores[2] < 30
    (tally,) = report("stats")
    assert tally == {
        "accuracies": [],
        "reviewed": 0,
        "principles": [],
        "game": "blackjack-square",
        "rules": None,
        "kind": "fair",
        "par": 30,
        "played": 5,
        "unfinished": 1,
        "won": 3,
        "win_rate": 0.6,
        "streak": 1,
        "best_streak": 2,
        "best_score": max(scores),
        "mean_score": sum(scores) / 4,
        "scores": {str(score): scores.count(score) for score in scores},
    }
    rows = [line.split() for line in run("stats").stdout.splitlines()]
    assert [
        "fair",
        "5",
        "1",
        "3",
        "60%",
        "1",
        "2",
        str(max(scores)),
        f"{sum(scores) / 4:.1f}",
    ] in rows
    assert ["40-44", "1", "#"] in rows


@pytest.mark.parametrize(
    ("results", "streak", "longest"),
    [("WW", 2, 2), ("WWL", 0, 2), ("WW?", 2, 2), ("WW??", 0, 2), ("WW?W", 1, 2), ("LWWW", 3, 3)],
)
def test_walking_away_ends_a_streak_once_another_game_begins(results, streak, longest):
    tally = new_tally(SEASONS, "strict", "fair")
    for number, result in enumerate(results):
        tally.add(Result(number, finished=result != "?", won=result == "W", score=0))
    assert (tally.streak, tally.best_streak) == (streak, longest)


def test_unsettled_deals_widen_the_rate_over_winnable_ones():
    tally = new_tally(SEASONS, "strict", "fair")
    tally.add(Result(0, finished=True, won=True, score=52))
    for number, verdict in enumerate(("winnable", "lost", "lost", "unknown", None), 1):
        tally.add(Result(number, finished=False, won=False, score=9, verdict=verdict))
    assert tally.winnable_win_rate == (1 / 4, 1 / 2)


def test_a_verdict_belongs_to_one_rule_set_and_a_proof_stands(library):
    play(library, seasons(), "d")
    play(library, seasons(rules="wrap"), "d")
    library.store.note_verdict(seasons(), "lost")
    library.store.note_verdict(seasons(), "unknown")
    assert [game.verdict for game in library.store.history()] == [None, "lost"]


def test_stats_solves_the_missing_deals(library):
    record = fixed_deck()
    play(library, record, *record.start().solve(60).moves)
    play(library, record, "d")
    play(library, square(), "1")
    assert "50% to 100%" in run("stats").stdout
    assert "50% (1 won of 2 proved winnable)" in run("stats", "--solve").stdout
    assert not any(tally.unsettled for tally in library.store.tallies())


def test_a_histogram_shows_gaps_rare_scores_and_the_perfect_one():
    assert histogram({41: 400, 51: 1, 52: 200}, step=5, top=52).splitlines() == [
        "40-44  400  " + "#" * 40,
        "45-49    0",
        "50-51    1  #",
        "   52  200  " + "#" * 20,
    ]
