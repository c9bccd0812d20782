"""A game that is defined in one file, stairs.py, reaches every interface with no other edit."""

import json
import re
import subprocess
import sys

import pytest
import stairs
from driver import ROOT, answers, lines, refusal, run
from saved_games import report
from table_player import table
from web_player import PHONE, Server, browser

import patience
from patience._games import GAMES


@pytest.fixture(autouse=True)
def registered(monkeypatch, tmp_path):
    """In this process, and in any that it starts."""
    monkeypatch.setitem(GAMES, "stairs", stairs.GAME)
    (tmp_path / "sitecustomize.py").write_text(
        f"import sys; sys.path.append({str(ROOT / 'tests')!r})\n"
        "import stairs, patience._games as games; games.GAMES['stairs'] = stairs.GAME\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


@pytest.fixture
def win():
    """The number of a deal that can be won, and its moves."""
    solutions = ((n, patience.solve(patience.new_game("stairs", deal=n))) for n in range(1, 99))
    return next((n, list(solution.moves)) for n, solution in solutions if solution.moves)


def test_the_api(win):
    deal, moves = win
    game = patience.new_game("stairs", deal=deal)
    game.play(*patience.hint(game).moves)
    resumed = patience.load_game(json.loads(json.dumps(game.record)))
    assert (resumed.piles, resumed.unseen) == (game.piles, 50)
    resumed.play(*moves[1:])
    assert resumed.won
    assert patience.review(resumed).summary == ("The stairs stand.",)


def test_fair_play_and_a_notebook(win):
    deal, moves = win
    game = patience.new_game("stairs", deal=deal)
    game.play(*moves[:2])
    sample = game.sample(1)
    assert (sample.key, len(sample.unseen_cards)) == (game.key, 49)
    assert patience.coach(sample) == patience.coach(patience.load_game(sample.record))
    assert (game.moves[0].source, game.moves[0].card.name in game._repr_html_()) == ("h", True)
    hinted = patience.evaluate(lambda game: patience.hint(game).moves, "stairs", [deal])
    assert hinted.rows[0]["moves"] == moves
    players = report("evaluate", "greedy", "stairs", "--deals", "1-9")["players"]
    assert [player["endings"] for player in players] == [{"finished": 9}] * 4


def test_gymnasium():
    code = """
import gymnasium, gymnasium.utils.env_checker as checker
env = gymnasium.make("patience.gym:patience/Stairs-v0").unwrapped
checker.check_env(env, skip_render_check=True)
print(*(target for _, target in env.actions))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "s1 s2 s3\n"


def test_the_text_game_and_the_command_line(win):
    deal, moves = win
    assert "stairs " in run().stdout
    _, hint, refused, *_ = answers(
        run("stairs", "--deal", deal, stdin=lines("hint", 4, *moves[:3])).stdout
    )
    assert (hint.startswith(f"Hint: {moves[0]}\n"), refused) == (True, "Error: type 1, 2 or 3\n")
    assert "You won!" in run("resume", "--describe", stdin=lines(*moves[3:])).stdout
    assert "The stairs stand." in run("review").stdout
    assert [(row["game"], row["kind"], row["won"]) for row in report("stats")] == [
        ("stairs", "assisted", 1)
    ]
    assert report("solve", "stairs", "--deal", deal)["moves"] == report("export")["moves"] == moves
    run("stairs", "--difficulty", "hard", stdin="1")
    assert report("history")[0]["difficulty"] == "hard"


def test_the_strategy_at_the_prompt():
    space, height = stairs.PRINCIPLES
    page = " ".join(run("strategy", "stairs").stdout.split())
    assert all(words in page for each in (space, height) for words in each[:4])
    assert report("strategy", "stairs", 2)["principles"][0]["title"] == height.title
    assert "use space or height" in refusal(run("strategy", "stairs", "luck"))
    tried = run("strategy", "stairs", "height", "--try", "--describe", stdin=lines(2, 1, "")).stdout
    assert re.search("deal 11.*Not that.*Solved.*the last one", tried, re.DOTALL)
    *_, why, whole, _ = answers(
        run("stairs", "--deal", 2, stdin=lines(1, "hint", "why", "strategy")).stdout
    )
    assert (space.title in why, height.title in why, height.title in whole) == (True, False, True)


def test_the_costliest_principle_and_its_drill_at_the_prompt():
    for deal, moves in (2, (1, 2)), (3, (1,)):
        run("stairs", "--deal", deal, stdin=lines(*moves))
    assert "1 more game: patience stats --review" in run("stats").stdout
    (tally,) = report("stats", "--review")
    (space,) = tally["principles"]
    assert (tally["reviewed"], space["name"], space["mistakes"], space["share"]) == (
        1,
        "space",
        1,
        1,
    )
    assert f"To drill it: {space['drill']}" in run("stats").stdout
    drilled = run(*space["drill"].split()[1:], stdin=lines("theme", 2, "next")).stdout
    assert re.search(
        "deal 2, move 2.*empty stair takes.*tomorrow.*Stairs, deal", drilled, re.DOTALL
    )


async def test_the_table(win):
    deal, moves = win
    async with table(symbols="unicode") as player:
        await player.press("left")
        await player.click(player.find("Stairs"))
        await player.press("t", "down")
        await player.see(stairs.PRINCIPLES[1].text)
        await player.press("enter")
        await player.see("Exercise in Stairs · deal 11")
        await player.press("escape", "escape")
        await player.press("b", *str(deal), "enter")
        await player.see(f"Stairs · deal {deal}")
        await player.press("h", moves[0])
        await player.drag("h", f"s{moves[1]}")
    async with table(animation="off") as player:
        await player.press("c", "i", "y")
        await player.see("It wastes the least height.")
        await player.press("i", *(key for move in moves[3:] for key in ("h", move)))
        await player.see("You won!")
        await player.press("v")
        await player.see("The stairs stand.")


async def test_the_chooser_copes_with_more_games_than_fit(monkeypatch):
    for number in range(9):
        fields = {"name": f"stairs-{number}", "title": f"Stairs {number}"}
        monkeypatch.setitem(GAMES, fields["name"], type("More", (stairs.Stairs,), fields)())
    async with table(symbols="unicode") as player:
        for game in GAMES.values():
            assert f"► {game.title} ◄" in player.text
            await player.press("right")


def test_a_review_grades_a_move_and_an_exercise_agrees():
    game = patience.new_game("stairs", deck="5C 6C 2C 3C 4C 7C 8C 9C")
    start = game._state
    game.play(1, 2)  # The 6 takes a space, when it could have gone on the 5.
    (remark,) = patience.review(game).remarks
    assert (remark.number, remark.better, bool(remark.grade)) == (2, ("1",), True)
    assert start.after("1").judge(["2"]).grade == remark.grade
    assert start.after("1").judge(remark.better).grade is None


async def test_the_page(win):
    deal, moves = win
    with Server() as server:
        async with browser(server, size=PHONE) as player:
            await player.press("More of Stairs", "Strategy")
            await player.see(stairs.PRINCIPLES[0].text)
            assert (await player.misfits(), await player.accessibility_faults()) == ([], [])
            await player.press("Try it: Climb by small steps")
            await player.see("Exercise in Stairs")
            await player.visit("/")
            await player.press("More of Stairs")
            await player.page.get_by_label("Deal number").fill(str(deal))
            await player.press("Deal", "Hint", "Yes")
            await player.see("It wastes the least height.")
            await player.press("Play it")
            for move in moves[1:]:
                await player.drag("h", f"s{move}")
            await player.see("You won!")
            await player.press("Review")
            await player.see("The stairs stand.", "dialog")
            assert await player.misfits() == []
