"""Restarting, going back, being shown, and past games."""

import asyncio

from driver import TIMEOUT, lines, run
from table_player import seasons, square, table

from patience._store import Store

THROUGH_THE_HAND = ["d"] * 45


def kinds():
    return [(game.kind, game.moves) for game in reversed(Store().history())]


async def test_restart_and_back_keep_the_game_that_they_come_from():
    async with table(seasons(*THROUGH_THE_HAND, deal=2)) as player:
        await player.press("d", "t", "b", "y")
        await player.see("You can still win from here")
        kept = player.session.history.number
        await player.press("t", "r", "y")
        await player.see("move 0")
        await player.press("d")
    assert kinds() == [("fair", 46), ("assisted", kept), ("repeated", 1)]


async def test_a_winning_line_plays_itself_and_can_be_taken_over():
    async with table(square(1)) as player:
        await player.press("t", "s", "y")
        await player.see("The solver has seen")
        async with asyncio.timeout(TIMEOUT):  # Any one move may pass between two looks.
            while player.table.scene.view.timeline.number < 3:
                await asyncio.sleep(0.05)
        await player.press("space", "home", "right", "right", "p")
        await player.see("counts as assisted")
    assert kinds() == [("assisted", 1), ("assisted", 2)]


async def test_past_games_are_resumed_replayed_and_reviewed():
    run("blackjack-square", "--deal", 1, stdin=lines(*range(1, 17)))
    run("four-seasons", "--deal", 24, stdin="d")
    async with table() as player:
        await player.press("p", "down", "v")
        await player.see("You scored")
        await player.press("enter", "escape", "p", "right")
        assert "Move 1: J♦ on spot 1" in player.note
        await player.press("escape", "up", "enter")
        await player.see("deal 24 · move 1")
        await player.press("d")
    assert kinds() == [("fair", 16), ("fair", 2)]


async def test_the_summary_retries_every_graded_move_and_an_answer_can_be_played_out():
    async with table(seasons(*["d"] * 5, deal=2)) as player:
        await player.press("v", "y")
        await player.see("Moves to look at")
        review = player.table.scene.view.timeline.review
        first = next(remark for remark in review.remarks if remark.grade)
        await player.press("r")
        await player.see("Find a better move")
        start = player.session.history.states()[first.number - 1]
        await player.press("i", *["i"] * len(start.steps(first.better)))
        assert player.table.controller.screen.state == start.after(*first.better)
