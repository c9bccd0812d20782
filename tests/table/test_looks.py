import pytest
from rich.color import ColorSystem
from table_player import OPENING, seasons, square, table
from textual.geometry import Region


def colour_of(player, label):
    segments = (segment for strip in player.strips() for segment in strip)
    return next(segment.style.color for segment in segments if label in segment.text)


def felt(player):
    return next(iter(player.strips()[2])).style.bgcolor.get_truecolor()


@pytest.mark.parametrize("start", [seasons, square])
async def test_the_table_fits_every_window_and_its_cards_grow_with_it(start):
    heights = []
    async with table(start()) as player:
        for size in (80, 24), (200, 24), (80, 60), (100, 32), (120, 40), (200, 60):
            await player.resize(*size)
            plan = player.table.frame.board.geometry
            regions = [*plan.places.values(), plan.note, plan.panel]
            assert Region(0, 0, size[0], size[1] - 2).contains_region(Region.from_union(regions))
            assert not any(a.overlaps(b) for n, a in enumerate(regions) for b in regions[:n])
            assert "q Quit" in player.text.splitlines()[-1]
            heights.append(max(region.height for region in plan.places.values()))
    assert heights[0] < heights[-2] < heights[-1]


async def test_a_small_window_says_what_it_needs_and_loses_nothing():
    async with table(seasons(*OPENING[:3]), clock="off") as player:
        await player.press("1")
        before = player.text
        await player.resize(60, 15)
        assert "Needs 80x24" in player.text
        assert "60x15" in player.text
        await player.press("d")
        await player.resize(80, 24)
        assert player.text == before
        await player.resize(10, 3)
        await player.pilot.press("q")
        assert player.app.return_code == 0


async def test_help_has_the_rules_and_the_keys():
    async with table(square()) as player:
        await player.press("?")
        assert "Place sixteen cards" in player.text
        await player.press("end")
        await player.see("The cursor")
        await player.press("escape")
        assert "discards" in player.text


async def test_options_apply_at_once_and_are_remembered():
    async with table(seasons()) as player:
        assert colour_of(player, "6♦") == colour_of(player, "9♥")
        dark = felt(player)
        await player.press("o", "d", "t", "t", "escape")
        assert colour_of(player, "6♦") != colour_of(player, "9♥")
        light = felt(player)
        assert sum(light) > 2 * sum(dark)
    async with table(seasons()) as player:
        assert colour_of(player, "6♦") != colour_of(player, "9♥")
        assert felt(player) == light


async def test_a_light_terminal_gets_the_light_theme(monkeypatch):
    monkeypatch.setenv("COLORFGBG", "0;15")
    async with table(seasons()) as player:
        assert min(felt(player)) > 128


@pytest.mark.parametrize("theme", ["dark", "light"])
async def test_empty_places_show_with_only_sixteen_colours(monkeypatch, theme):
    monkeypatch.setenv("TERM", "xterm")
    async with table(square(), theme=theme) as player:
        style = next(part.style for part in player.strips()[1] if "╭" in part.text)
        line, behind = (c.downgrade(ColorSystem.STANDARD) for c in (style.color, style.bgcolor))
        assert line.number != behind.number


async def test_ascii_has_a_stand_in_for_every_character():
    async with table(seasons(*OPENING[:6]), symbols="ascii") as player:
        await player.press("o", "escape")
        assert "QS" in player.at("f1")
        for keys in ["left", "w"], ["?"], ["escape", "m"], ["b"]:
            await player.press(*keys)
            assert player.text.isascii()
            assert "?" not in player.text.replace("? Help", "")
