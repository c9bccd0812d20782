"""The one solver of the pile games, against searches that prune nothing."""

import json
from collections import Counter

import pytest
from driver import refusal, run
from interpreted import run_interpreted
from pile_positions import PILE_GAMES, VARIANTS, all_rules, small_position, start

from patience import new_game, solve
from patience._games.piles import gestures
from patience._games.piles.solver import solving


def by_the_rules(position, most=3000):
    """The verdict from the rules alone, with nothing of the solver's."""
    seen, stack = {position}, [position]
    while stack and len(seen) < most:
        position = stack.pop()
        if position.won:
            return "winnable"
        fresh = [after for after in map(position.play, position.legal_moves()) if after not in seen]
        seen.update(fresh)
        stack += sorted(fresh, key=lambda after: after.score)
    return "unknown" if stack else "lost"


@pytest.mark.parametrize("name", PILE_GAMES)
def test_pruning_changes_no_verdict_under_any_house_rule(name):
    every, agreed = all_rules(PILE_GAMES[name]), Counter()
    for seed in range(900):
        position = small_position(start(name, every[seed % len(every)]).position.rules, seed)
        pruned = solving.solve(position, work=5000).verdict
        plain = solving.solve(position, work=5000, plain=True).verdict
        if "unknown" not in (pruned, plain):
            assert pruned == plain, position
            agreed[plain] += 1
    assert min(agreed["winnable"], agreed["lost"]) > 60


@pytest.mark.parametrize(("name", "rules"), VARIANTS)
def test_the_plain_search_and_game_over_agree_with_the_rules(name, rules):
    agreed = Counter()
    for seed in range(30):
        position = small_position(start(name, rules).position.rules, seed)
        if (verdict := by_the_rules(position, 600)) != "unknown":
            assert solving.solve(position, plain=True).verdict == verdict
            assert verdict == "lost" or position.won or not position.finished
            agreed[verdict] += 1
    assert agreed.total() >= 5


@pytest.mark.parametrize(("name", "rules"), VARIANTS)
def test_safe_moves_lose_no_win(name, rules):
    for seed in range(60):
        position = small_position(start(name, rules).position.rules, seed)
        after = position.after(gestures.safe_moves(position))
        if solving.solve(after, work=3000, plain=True).verdict == "lost":
            assert solving.solve(position, work=3000, plain=True).verdict != "winnable"


@pytest.mark.parametrize(
    ("name", "rules", "deal", "verdict"),
    [
        ("freecell", None, 1, "winnable"),
        ("freecell", None, 11982, "lost"),
        ("freecell", "build=suit", 2, "winnable"),
        ("golf", None, 1, "lost"),
        ("golf", None, 2, "winnable"),
        ("klondike", "draw-1", 24, "winnable"),
        ("klondike", "draw-3", 20019, "lost"),
        ("four-seasons", "classic,passes=2", 2, "winnable"),
    ],
)
def test_whole_deals(name, rules, deal, verdict):
    game = new_game(name, deal=deal, rules=rules)
    solution = solve(game, time_limit=100)
    game.play(*solution.moves)
    assert (solution.verdict, game.won) == (verdict, verdict == "winnable")


@pytest.mark.parametrize("rules", ["strict", "wrap", "classic"])
def test_four_seasons_own_solver_and_the_plain_one_agree(rules):
    agreed = Counter()
    for deal in range(1, 25):
        game = new_game("four-seasons", deal=deal, rules=rules)
        while game.piles["h"] or game.unseen:  # A careless game, which ends late and mostly lost.
            game.play(*game._state.obvious_moves("h"))
        position = start("four-seasons", rules, deal).after(*game.moves).position
        plain = solving.solve(position, work=20_000, plain=True).verdict
        if "unknown" not in (plain, own := solve(game, 5).verdict):
            assert plain == own
            agreed[own] += 1
    assert agreed["lost"] > 5


def test_memory_and_work_are_limits_and_prove_nothing():
    hard = start("klondike", "draw-3", 20245).position
    stopped = solving.solve(hard, work=5000, plain=True)
    assert (stopped.verdict, stopped.positions // 5000) == ("unknown", 1)
    assert solving.solve(hard, memory_mb=100, plain=True).verdict == "unknown"
    assert solving.solve(hard, memory_mb=100).verdict == "lost"


def test_it_finds_the_same_lines_without_a_compiler():
    code = """
from patience import new_game, solve
for name, rules, deal in ("klondike", "draw-3", 2), ("klondike", None, 24), ("freecell", None, 5), (
    "golf", "wrap", 2
):
    print(solve(new_game(name, deal=deal, rules=rules), 100).moves)
"""
    printed = []
    exec(code, {"print": printed.append})
    assert all(printed)
    assert run_interpreted(code).splitlines() == list(map(str, printed))


def test_solve_plain_is_a_second_witness():
    row = json.loads(run("solve", "golf", "--deal", 2, "--plain", "--json").stdout)
    assert (row["verdict"], row["version"]) == ("winnable", run("--version").stdout.split()[1])
    assert "not Poker Squares" in refusal(run("solve", "poker-squares", "--deal", 1, "--plain"))
