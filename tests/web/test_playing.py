"""Whole games in a real browser, by mouse, touch and keyboard."""

import pytest
from saved_games import IN_ORDER, fixed_deck, play, report, square
from table_player import OPENING, keys_for
from web_player import DESKTOP, PHONE

from patience._formats.records import Record
from patience._games import GAMES
from patience._store import Store

pytestmark = pytest.mark.asyncio(loop_scope="session")


def results():
    return [(game.kind, game.moves, game.won) for game in reversed(Store().history())]


@pytest.fixture
def test_deck(library):
    """Saved as game 1, with its first move made."""
    play(library, fixed_deck(), OPENING[0])
    library.close()
    return "/game/1"


@pytest.mark.parametrize(("size", "by"), [(PHONE, "pointing"), (DESKTOP, "keys")])
async def test_four_seasons_is_won(visit, test_deck, size, by):
    async with visit(test_deck, size) as player:
        for number, move in enumerate(OPENING[1:]):
            source, target = ("h", "w") if move == "d" else move.split()[1:]
            if by == "keys":
                await player.type(*keys_for(move))
            elif number % 2:
                await player.drag(source, target)
            else:  # If the first tap is enough, the second does no harm.
                await player.tap(source, target)
        await player.see("You won!")
    (saved,) = Store().history()
    assert saved.won
    assert report("export")["moves"][: len(OPENING)] == list(OPENING)


@pytest.mark.parametrize(("size", "by"), [(DESKTOP, "pointing"), (PHONE, "keys")])
async def test_blackjack_square_is_played_out(visit, size, by):
    async with visit("/deal/blackjack-square/24", size) as player:
        for spot in ["17", *IN_ORDER]:
            if by == "keys":
                await player.type(*spot, "Enter")
            else:
                await (player.tap(spot) if int(spot) % 3 else player.drag("deal", spot))
        await player.see(f"Final score: {square(24).start().after('17', *IN_ORDER).score}")
        await player.see("Best possible with every card known: 60")
    assert report("export")["moves"] == ["17", *IN_ORDER]


async def test_klondike_by_touch_with_every_motion_and_sound(visit, library):
    """The deal and each move are still in motion when the next tap comes."""
    deal = Record.from_deal(GAMES["klondike"], 5, "draw-3")
    state, line = deal.start(), []
    for move in state.solve().moves:
        if not state.finishing_moves():
            line.append(state.step(move))
            state = state.after(move)
    group = next(n for n, step in enumerate(line) if step.cards > 1 and not step.words)
    turn = next(n for n, step in enumerate(line) if step.words == "turn the waste over")
    library.options["sound"] = "on"
    for start in turn, group, len(line) - 1:
        play(library, deal, *(step.move for step in line[:start])).note_advice()
    async with visit("/deal/klondike/6?rules=draw-3", PHONE, reduced_motion=None) as player:
        page = player.page
        await player.tap("s", "s")
        assert await page.locator(".across").count() == 2
        await player.visit("/game/1")
        await player.tap("s")
        await player.see("waste: empty", "#speech")
        await player.visit("/game/2")
        await player.drag(line[group].card.code, line[group].target.name)
        await player.see(f"move {group + 1}")
        await player.visit("/game/3")
        step = line[-1]
        await (player.tap("s") if step.words else player.drag(step.card.code, step.target.name))
        await player.see("You won!")
        assert await page.evaluate("document.getAnimations().length") > 52
        await player.press("Undo")
        assert await page.locator(".confetti").count() == 0


async def test_targets_runs_and_bad_drops(visit, test_deck):
    async with visit(test_deck, PHONE) as player:
        await player.drag("w2", "w5")
        await player.drag("4D", "w4", drop=False)  # From under the three.
        await player.see("Holding the four of diamonds and 1 more")
        lit = await player.page.eval_on_selector_all(
            ".pile.target", "piles => piles.map(p => p.dataset.pile)"
        )
        assert lit == ["w2", "w4"]
        await player.page.reload()
        await player.drag("4D", "w4")
        await player.see("Cross 4: three of hearts.", "#speech")
        before = await player.point("9H")
        await player.drag("w1", "w3")
        await player.see("A 9 cannot go on a 6; the six of diamonds pile needs a 5.")
        assert await player.point("9H") == before
        await player.press("Undo")
        await player.see("move 2")
        assert await player.page.evaluate("[scrollX, scrollY, String(getSelection())]") == [
            0,
            0,
            "",
        ]


async def test_a_double_tap_plays_once_and_previews_follow_the_pointer(visit):
    async with visit("/deal/four-seasons/24") as player:
        await player.tap_again_and_again(player.page.get_by_role("button", name="Deal", exact=True))
        await player.press("Start screen")
        game = player.page.get_by_role("button", name="Blackjack Square", exact=True)
        await player.tap_again_and_again(game)  # The second tap is over the board.
        await player.visit("/deal/blackjack-square/24")
        await player.see("To place:", "#speech")
        await player.tap_again_and_again(player.pile("1"))
        await player.pile("6").hover()
        await player.see("→9")
        assert "Not allowed" not in await player.page.inner_text(".note")
    assert [moves for _, moves, _ in results()] == [1, 1]


async def test_what_is_done_ahead_of_the_server_goes_where_it_was_meant(visit):
    async with visit("/deal/four-seasons/24") as player:
        async with player.lagging():
            await player.page.keyboard.press("d")
            await player.drag("h", "w", wait=False)  # That card has gone, and the next is unseen.
            await player.page.keyboard.press("d")
            await player.page.get_by_role("link", name="Start screen").click()
            await player.page.keyboard.press("d")
        assert (player.address, results()) == ("/", [("fair", 2, False)])
        await player.page.get_by_role("link", name="Continue Four Seasons").click()
        await player.press("Undo", "Yes")
        await player.see("now face down, so this game counts as assisted", "#speech")
        await player.press("Menu", "Deal, and go on until the new card has a place")
        assert await player.page.evaluate("document.activeElement.textContent") == "Menu"
    assert results()[0][1] > 1


async def test_a_review_is_scrubbed_and_its_mistakes_retried(visit, library):
    play(library, square(3), *IN_ORDER)
    review = square(3).start().review(IN_ORDER)
    first = next(remark for remark in review.remarks if remark.grade)
    async with visit("/history", PHONE) as player:
        await player.press("Review game 1")
        await player.see(review.summary[0], "dialog")
        await player.press(f"Retry move {first.number}")
        await player.see("Find a better move")
        await player.tap(first.better[0])
        await player.see("Solved")
        await player.press("Next")
        assert player.address == f"/retry/1?move={review.remarks[1].number}"
        await player.page.go_back()
        await player.see("Review of")
        await player.page.get_by_role("slider").fill(str(first.number))
        await player.see("What was better?")
        await player.press("Answer")
        await player.see(first.text.split(". ")[-1])
        assert player.address == f"/review/1?move={first.number}"
        await player.press("Play on from here")
        await player.see("assisted")
    assert results() == [("fair", 16, False), ("assisted", first.number - 1, False)]


async def test_a_review_answers_to_its_marks_and_to_the_terminals_keys(visit, library):
    play(library, square(3), *IN_ORDER)
    remarks = square(3).start().review(IN_ORDER).remarks
    numbers = [remark.number for remark in remarks]
    cited = next(remark.number for remark in remarks if remark.principle)
    async with visit("/review/1", PHONE) as player:
        await player.see("Think longer", "dialog")
        await player.type("Enter")
        for mark in await player.page.locator(".chart :is(.inaccuracy, .mistake, .blunder)").all():
            box = await mark.bounding_box()
            await player.page.touchscreen.tap(box["x"] - 8, box["y"])
            await player.see(f"move {numbers.pop(0)} of 16")
            await player.see("What was better?")
        assert numbers == []
        await player.page.get_by_role("slider").focus()
        await player.type("Home", "ArrowUp", "i")
        await player.see("Better:")
        await player.press("Summary", f"See move {cited}", "Answer")
        await player.type("y")
        await player.see("Strategy for")
        await player.type("Escape")
        await player.see("Better:")
        await player.type("Home", "Space")
        await player.see("What was better?")  # It runs as far as the first remark.


async def test_addresses_back_and_reload(visit):
    async with visit() as player:
        await player.press("More of Four Seasons")
        await player.page.get_by_label("Deal number").press_sequentially("<b>11,982")
        await player.page.get_by_label("Rule set").select_option("wrap")
        await player.settle()  # What was typed must outlast the answer.
        await player.press("Deal")
        await player.see("'<b>11,982' is not a deal number", "#toast")
        await player.page.get_by_label("Deal number").fill("11,982")
        await player.press("Deal")
        assert player.address == "/deal/four-seasons/11982?rules=wrap"
        await player.type("d")
        assert player.address == "/game/1"
        await player.page.reload()
        await player.press("Menu", "New deal", "New deal")
        await player.page.go_back()
        await player.see("wrap · deal 11982 · move 1")
        await player.page.go_back()
        await player.press("More of Four Seasons", "Easy")
        await player.see("move 0")
        await player.press("Menu", "Options", "Back")  # It must stay an easy deal.
        await player.see("move 0")
        await player.type("d")
    assert results() == [("fair", 1, False), ("winnable-deal", 1, False)]
