"""Hints, the live light and the review, from the real advisors in their own process."""

import re

import psutil
import pytest
from driver import TIMEOUT
from table_player import OPENING, seasons, square, table

from patience._play import messages
from patience._play.view import Suggestion
from patience._store import Store


@pytest.mark.parametrize("start", [square, seasons])
async def test_a_hint_is_shown_on_the_board_and_can_be_played(start):
    hint = start().session.state.hint()
    async with table(start()) as player:
        await player.press("i")
        assert "count as assisted" in player.text
        await player.press("enter")
        await player.see("i shows the moves")
        assert hint.nudge in player.note
        assert "*" not in player.text
        await player.press("i")
        place = "w" if hint.moves[0] == "d" else hint.moves[0].split()[-1]
        assert "*" in player.at(place)
        assert hint.reason in player.note
        assert "assisted" in player.text
        await player.press("i")
        assert tuple(player.moves[: len(hint.moves)]) == hint.moves
    assert Store().history()[0].kind == "assisted"


@pytest.mark.parametrize(
    ("chance", "words"), [(0.004, "under 1%"), (0.5, "about 50%"), (0.996, "over 99%"), (1, "100%")]
)
def test_a_hint_never_rounds_its_chance_to_a_certainty(chance, words):
    hint = Suggestion.of(seasons().session.state, ["d"], "Deal.")._replace(chance=chance)
    assert f"({words} to win)" in messages.hint(hint, "terminal").title


async def test_a_hint_that_a_move_overtakes_is_dropped():
    async with table(square(), ask="off") as player:
        player.table.send("hint")  # Not by key, so that the move comes first.
        player.play("5")
        await player.settle()
        assert not player.table.controller.searcher.busy
        assert "hint" not in player.note.lower()
        assert not player.session.assisted


async def test_the_light_says_that_it_assists_and_follows_the_game():
    async with table(seasons(*OPENING[:4]), finish="off") as player:
        await player.press("l", "y")
        assert "count as assisted" in player.note
        assert player.session.assisted
        await player.see("still winnable")
        player.play(*["d"] * 30)
        await player.press("escape")
        await player.see(" lost")
        await player.press("l")
        assert " lost" not in player.text


async def test_advice_comes_back_after_its_process_has_died():
    async with table(square(), ask="off") as player:
        await player.press("i")
        await player.see("i shows the moves")
        worker = psutil.Process(player.table.controller.searcher._pool._idle[0].process.pid)
        worker.kill()
        worker.wait(TIMEOUT)
        await player.press("escape", "i")
        await player.see("i shows the moves")


async def test_a_review_is_stepped_through_with_its_chart():
    session = (library := square(*range(1, 17))).session
    review = session.deal.start().review(session.record.moves)
    remark = review.remarks[0]
    async with table(library) as player:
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
        await player.press("home")
        while f"move {remark.number} of" not in player.text:
            await player.press("down")
        assert "*" not in player.at(remark.better[0])
        await player.press("i")
        assert remark.text[:60] in player.note
        assert "*" in player.at(remark.better[0])
        await player.press("end")
        await player.click(player.find("!"))
        assert f"move {remark.number} of 16" in player.text
        await player.press("escape")
        assert "Final score" in player.note
        assert (session.history.number, session.assisted) == (16, False)


async def test_a_winnable_deal_is_found_and_kept_apart_in_the_statistics():
    async with table() as player:
        await player.press("w")
        await player.see("move 0")
        await player.press("d")
    (saved,) = Store().history()
    assert (saved.kind, saved.verdict) == ("winnable-deal", "winnable")


async def test_a_mistake_is_retried_from_the_review_and_again_from_the_start_screen():
    async with table(square(*range(1, 16))) as player:
        await player.click("16")
        await player.press("v")
        await player.see("Moves to look at")
        first = next(
            r
            for r in player.table.scene.view.timeline.review.remarks
            if r.grade in ("mistake", "blunder")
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
        await player.see("Find the best play")
        assert f"move {first.number - 1} " not in player.text  # A miss waits for tomorrow.
        await player.press("i")
        assert "*" in player.text
    assert [(game.kind, game.moves) for game in Store().history()] == [("fair", 16)]
