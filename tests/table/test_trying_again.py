"""Restarting, going back, being shown, and past games."""

import asyncio

from driver import lines, run
from table_player import seasons, square, table

from patience._store import Store

THROUGH_THE_HAND = ["d"] * 45


def kinds():
    return [(game.kind, game.moves) for game in reversed(Store().history())]


async def test_restart_and_back_keep_the_game_that_they_come_from():
    async with table(seasons(*THROUGH_THE_HAND, deal=2)) as player:
        await player.press("d", "t", "b")
        await player.see("you can still win from here")
        kept = player.session.line.cursor
        await player.press("t", "r")
        await player.see("move 0")
        await player.press("d")
    assert kinds() == [("fair", 46), ("assisted", kept), ("repeated", 1)]


async def test_a_lost_deal_has_nowhere_to_go_back_to():
    async with table(seasons("d", deal=76)) as player:
        await player.press("t", "b")
        await player.see("There was never a way to win")
        await player.press("escape", "d")
        assert player.session.line.cursor == 2


async def test_a_winning_line_plays_itself_and_can_be_taken_over():
    async with table(square(1)) as player:
        await player.press("t", "s")
        await player.see("move 3 of")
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
        await player.press("v", "v")
        await player.see("Graded moves")
        replay = player.app.screen_stack[-2].replay
        first = next(remark for remark in replay.review.remarks if remark.grade)
        await player.press("r")
        await player.see("Find a better move")
        start = replay.line.states[first.number - 1]
        await player.press("i", *["i"] * len(start.steps(first.better)))
        assert player.app.screen.exercise.state == start.after(*first.better)


async def test_the_light_does_not_cut_short_what_the_end_has_to_say():
    async with table(square(*range(1, 16))) as player:
        await player.press("1", "6", "enter", "l", "l", "escape")
        await player.see("Best possible")


async def test_the_clock_runs_while_the_cards_are_studied_but_not_in_the_help():
    async with table(seasons("d")) as player:
        for key, runs in ("s", True), ("question_mark", False):
            await player.press(key)
            before = player.session.clock.seconds
            await asyncio.sleep(0.05)
            assert (player.session.clock.seconds > before) == runs
            await player.press("escape")
