"""Hints, the live light and the review, from the real advisors in their own process."""

import re

import psutil
import pytest
from driver import TIMEOUT
from table_player import OPENING, keys_for, seasons, square, table, winning_line

from patience._play.snapshot import Suggestion
from patience._store import Store
from patience._tui import captions

HALF_A_GRID = (1, 2, 3, 6, 7, 8, 11, 12, 17, 18, 19, 20)


def best_score(session):
    return session.state.solve().score


@pytest.mark.parametrize("start", [square, seasons])
async def test_a_hint_is_shown_on_the_board_and_can_be_played(start):
    hint = start().state.hint()
    async with table(start()) as player:
        await player.press("i")
        await player.see("i shows the moves")
        assert hint.nudge in player.note
        assert "*" not in player.text
        await player.press("i")
        place = "w" if hint.moves[0] == "d" else hint.moves[0].split()[-1]
        assert "*" in player.at(place)
        assert hint.reason in player.note
        assert "assisted" in player.text
        await player.press("i")
        assert tuple(player.session.line.moves[: len(hint.moves)]) == hint.moves
    assert Store().history()[0].kind == "assisted"


async def test_a_plan_stays_on_the_board_while_the_player_follows_it():
    session = seasons(deal=2)
    while len(plan := session.state.hint().moves) < 3:
        session.play(*plan)
    async with table(session) as player:
        await player.press("i")
        await player.see("i shows the moves")
        await player.press("i", *keys_for(plan[0]))
        assert "↑" in player.at(session.state.steps(plan[1:])[0].source.name)
        await player.press("i")
        assert tuple(session.line.moves[-len(plan) :]) == plan


@pytest.mark.parametrize(
    ("chance", "words"), [(0.004, "under 1%"), (0.5, "about 50%"), (0.996, "over 99%"), (1, "100%")]
)
def test_a_hint_never_rounds_its_chance_to_a_certainty(chance, words):
    hint = Suggestion.of(seasons().state, ["d"], "Deal.")._replace(chance=chance)
    assert f"({words} to win)" in captions.hint(hint).title


async def test_a_hint_that_a_move_overtakes_is_dropped():
    async with table(square()) as player:
        player.app.screen.action_hint()  # Not by key, so that the move is sure to come first.
        player.play("5")
        await player.settle()
        assert not player.app.room.searcher.busy
        assert "hint" not in player.note.lower()
        assert not player.session.assisted


async def test_the_light_says_that_it_assists_and_follows_the_game():
    async with table(seasons(*OPENING[:4])) as player:
        await player.press("l")
        assert "count as assisted" in player.note
        assert player.session.assisted
        await player.see("still winnable")
        player.play(*["d"] * 30)
        await player.press("escape")
        await player.see(" lost")
        await player.press("l")
        assert " lost" not in player.text


async def test_the_light_never_shows_an_earlier_answer():
    async with table(
        square(*HALF_A_GRID),
    ) as player:
        await player.press("l")
        earlier = best_score(player.session)
        await player.see(f"best possible {earlier}")
        await player.press("1", "3", "enter")
        now = best_score(player.session)
        assert now != earlier
        assert f"best possible {earlier}" not in player.text
        await player.see(f"best possible {now}")


async def test_advice_comes_back_after_its_process_has_died():
    async with table(square()) as player:
        await player.press("i")
        await player.see("i shows the moves")
        worker = psutil.Process(player.app.room.searcher._searcher._pool._idle[0].process.pid)
        worker.kill()
        worker.wait(TIMEOUT)
        await player.press("escape", "i")
        await player.see("i shows the moves")


async def test_a_review_is_stepped_through_with_its_chart():
    session = square(*range(1, 17))
    review = session.line.states[0].review(session.line.record.moves)
    remark = review.remarks[0]
    async with table(session) as player:
        await player.press("v")
        await player.see(review.summary[0])
        assert remark.text[:40] not in player.text  # It could not be retried if it were.
        await player.press("enter", "home")
        assert "move 0 of 16" in player.text
        assert review.measure in player.text
        assert re.search(r"Expected score +50 .*\n.*\n +10 ", player.text)  # A round scale.
        await player.press("right")
        assert "Move 1: 4♣ on spot 1" in player.note
        assert f"{review.course[1]:.1f}" in player.text
        await player.press("home", "down")
        assert remark.text[:60] in player.note
        assert "*" in player.at(remark.better[0])
        await player.press("end")
        await player.click(player.find("!"))
        assert f"move {remark.number} of 16" in player.text
        await player.press("escape")
        assert "Final score" in player.note
        assert (session.line.cursor, session.assisted) == (16, False)


async def test_reviewing_an_unfinished_game_asks_first():
    async with table(seasons(*winning_line()[:6])) as player:
        await player.press("v")
        assert "will count as assisted" in player.note
        assert not player.session.assisted
        await player.press("v")
        await player.see("Step through the game")
        assert player.session.assisted


async def test_a_winnable_deal_is_found_and_kept_apart_in_the_statistics():
    async with table() as player:
        await player.press("w")
        await player.see("move 0")
        await player.press("d")
    (saved,) = Store().history()
    assert (saved.kind, saved.verdict) == ("winnable-deal", "winnable")


async def test_a_light_left_on_waits_for_the_players_agreement():
    async with table(seasons(), light="on") as player:
        assert "l turns it on" in player.note
        await player.press("d")
        assert Store().history()[0].kind == "fixed-deck"
        await player.press("l")
        await player.see("still winnable")
        assert Store().history()[0].kind == "assisted"


async def test_a_mistake_is_retried_from_the_review_and_again_from_the_start_screen():
    async with table(square(*range(1, 16))) as player:
        await player.click("16")
        await player.press("v")
        await player.see("Graded moves")
        first = next(
            r for r in player.app.screen._review.remarks if r.grade in ("mistake", "blunder")
        )
        await player.press("enter")
        while f"move {first.number} of" not in player.text:
            await player.press("down")
        await player.press("r")
        await player.see("Find a better move")
        assert "*" not in player.text
        await player.click(first.played)
        await player.see("Try again")
        await player.click(first.better[0])
        await player.see("Solved")
        await player.press("escape", "escape", "m", "z")
        await player.see("Find a better move")
        assert f"move {first.number - 1} " not in player.text  # A miss goes to the back.
        await player.press("i")
        assert "*" in player.text
    assert [(game.kind, game.moves) for game in Store().history()] == [("fair", 16)]
