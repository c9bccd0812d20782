from table_player import square, table

from patience import score_grid
from patience._store import Store


def lines_under(player, spot):
    region = player.region(spot)
    lines = player.text.splitlines()[region.bottom : region.bottom + 2]
    return [line[region.x : region.right].strip() for line in lines]


def words_beside(player, spot):
    region, edge = player.region(spot), player.region("5").right
    return "".join(
        line[edge:] for line in player.text.splitlines()[region.y : region.bottom]
    ).split()


async def test_a_game_is_played_out_by_keyboard():
    async with table(square()) as player:
        await player.press("d", "2", "0", "enter")
        for spot in range(1, 17):
            await player.press(*str(spot), "enter")
        assert player.moves == ["17", "20", *map(str, range(1, 17))]
        score = score_grid(player.session.record.deck[2:18])
        assert f"Final score: {score}" in player.note
        await player.see("known: 60")
    (saved,) = Store().history()
    assert (saved.finished, saved.score, saved.kind) == (True, score, "fair")


async def test_a_game_is_played_out_by_mouse():
    async with table(square(), size=(120, 40)) as player:
        await player.click("deal", "19")
        await player.click("16", times=2)
        assert "Not allowed" not in player.note
        for spot in map(str, range(1, 16)):
            await (player.click(spot) if int(spot) % 2 else player.drag("deal", spot))
        assert player.moves == ["19", "16", *map(str, range(1, 16))]
        assert f"Final score: {player.session.state.score}" in player.note


async def test_arrows_reach_the_short_rows_and_the_discards():
    async with table(square()) as player:
        await player.press("down", "right", "down", "down", "enter")
        await player.press("up", "left", "left", "enter")
        assert player.moves == ["11", "20"]


async def test_each_hand_shows_its_total_and_points():
    async with table(square(1, 6, 2, 3, 4, 5)) as player:
        assert lines_under(player, "6") == ["9", "1 pt"]
        assert lines_under(player, "14") == ["10", "(1)"]
        assert words_beside(player, "1") == ["28", "bust"]


async def test_aiming_previews_the_totals_without_placing_the_card():
    async with table(square(1)) as player:
        await player.hover("6")
        assert lines_under(player, "6") == ["4→9", "1 pt"]
        await player.press("2")
        assert words_beside(player, "1") == ["4→9", "(1)"]
        assert player.moves == ["1"]


async def test_refusals():
    async with table(square(1, 17, 18, 19, 20)) as player:
        await player.press("1", "enter")
        assert "Spot 1 is taken by the four of clubs." in player.note
        await player.press("d")
        assert "All four discards are used." in player.note
        await player.press("u")
        assert "reveal the next card" in player.note
        assert player.session.history.number == 5


async def test_practice_allows_undo():
    async with table(square(1, practice=True)) as player:
        await player.press("u")
        assert "4♣" in player.at("deal")
        assert "practice" in player.text
