"""A notebook's replay is plain HTML, so a browser alone shows whether it can be used."""

import pytest

import patience

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_buttons_the_keys_and_the_bar_step_through_a_game(chromium):
    game = patience.new_game("four-seasons", deal=2)
    game.play(*"d" * 20)
    async with await chromium.new_page() as page:
        await page.set_content(f"<!doctype html>{game.replay()._repr_html_()}")
        frame = page.locator(".frame:visible")
        await frame.get_by_text("Next").click()
        await page.keyboard.press("ArrowRight")
        assert "Move 2 of 20" in await frame.inner_text()
        await page.get_by_title("Move 15 of").click()
        assert "Move 15 of 20" in await frame.inner_text()
