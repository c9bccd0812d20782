import re
from datetime import date

from driver import lines, run
from table_player import seasons, square, table, winning_line

from patience._games import GAMES
from patience._store import Store


async def test_a_game_passes_between_the_text_interface_and_the_table():
    run("four-seasons", "--deal", 24, stdin=lines("d", "q"))
    async with table() as player:
        assert "Four Seasons, move 1" in player.text
        await player.press("enter")
        await player.see("deal 24")
        await player.press("d")
    run("resume", stdin=lines("d", "q"))
    (saved,) = Store().history()
    assert saved.moves == 3


async def test_the_game_and_the_rule_set_are_chosen_and_remembered():
    async with table() as player:
        await player.press("r", "d")
        await player.see(f"Four Seasons · wrap · deal {date.today():%Y%m%d}")
        await player.press("m")
        await player.see("Rule set")
        await player.click(player.find("Blackjack Square"), player.find("Rule set"))
    async with table() as player:
        await player.click(player.find("New game"))
        await player.see("discards")
        assert player.session.setup.practice


async def test_every_game_and_rule_set_fits_the_smallest_window():
    async with table() as player:
        for game in GAMES.values():
            await player.click(player.find(game.title))
            for name, gist in game.rule_sets.items():
                assert f"{name}: {gist}" in player.text
                await player.press("r")


async def test_a_deal_by_number_refuses_bad_numbers_as_plain_text():
    async with table() as player:
        await player.press("b", *"[b]", "enter")
        assert "'[b]' is not a deal number" in player.text
        await player.press("ctrl+u", *"#24", "enter")
        await player.see("deal 24")


async def test_q_quits_from_the_number_box():
    async with table() as player:
        await player.press("b")
        await player.pilot.press("q")
        assert player.app.return_code == 0


async def test_an_unsaved_game_survives_a_visit_to_the_start_screen():
    async with table(square(7, save=False)) as player:
        await player.press("m")
        await player.see("Blackjack Square, move 1")
        await player.press("c")
        await player.see("discards")
        await player.press("8", "enter")
        assert "not saved" in player.text
    assert (player.moves, Store().history()) == (["7", "8"], [])


async def test_statistics():
    async with table() as player:
        await player.press("s")
        assert "No games yet" in player.text
        seasons().session.play(*winning_line())
        await player.press("escape", "s")
        assert "Four Seasons (strict)" in player.text
        assert "fixed-deck 1 0 1 100%" in " ".join(player.text.split())


async def test_play_goes_on_when_saving_fails(home):
    home.write_text("a file where the folder should be")
    async with table(seasons()) as player:
        await player.press("d", "d")
        await player.see("This game is not being saved")
        assert player.session.history.number == 2


async def test_the_start_screen_offers_the_game_just_played():
    async with table(square(practice=True)) as player:
        await player.press("m")
        await player.see("► Blackjack Square ◄")
        assert "practice: undo is allowed" in player.text


async def test_the_daily_deal_goes_on_and_is_marked_done():
    run("blackjack-square", "--daily", stdin=lines(*range(1, 16)))
    async with table(game="blackjack-square", animation="off") as player:
        await player.press("d")
        await player.see("move 15")
        await player.click("16")
        await player.see("the coach scored")
        await player.press("m")
        await player.see(", 1-day streak")


async def test_the_calendar_marks_days_by_sign_and_plays_the_one_chosen():
    today = date.today()
    run("blackjack-square", "--day", today.replace(day=2), stdin="1")
    async with table(game="blackjack-square", symbols="ascii") as player:
        await player.press("a")
        await player.see(f"Blackjack Square, {today:%B %Y}")
        assert " 2 ." in player.text
        await player.press("n", "down", "right", "enter")
        await player.see("The deal of 9 ")
        await player.press("m", "a")
        await player.click(player.find(" 2 ."))
        await player.see("move 1")


async def test_a_difficulty_is_chosen_and_the_clock_can_be_hidden():
    async with table() as player:
        await player.press("f", "h")
        await player.see("move 0")
        assert player.session.state.difficulty() == "hard"
        assert re.search(r"\d:\d\d $", player.text.splitlines()[0])
        await player.press("o", "c", "escape")
        assert ":" not in player.text.splitlines()[0]
