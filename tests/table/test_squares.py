from table_player import begun, table

from patience._formats.records import Record
from patience._games import GAMES


def square(name, deal, *spots):
    return begun(Record.from_deal(GAMES[name], deal), map(str, spots))


async def test_poker_squares_previews_a_spot_and_is_played_out_at_80_by_24():
    async with table(square("poker-squares", 1, 1), symbols="unicode", animation="off") as player:
        await player.press("2")
        assert "→Suited" in player.text
        assert "Row 1: 2 hearts, and could make four of a kind" in player.note
        await player.press(
            "enter", *(key for spot in range(3, 26) for key in (*str(spot), "enter"))
        )
        await player.see("card known: ")
        assert "Row 1: pair" in player.text
        assert "Col 5: three of a kind" in player.text


async def test_cribbage_squares_ends_with_the_starter_and_why_each_hand_scores():
    async with table(square("cribbage-squares", 24, *range(1, 16)), symbols="unicode") as player:
        await player.press("1", "6")
        assert "A♠" not in player.text
        assert "Each fifteen" in player.text
        await player.press("enter")
        await player.see("card known: 64")
        for words in "A♠", "Final score: 32", "Row 3: 15s 4, run 3", "Col 4: nothing":
            assert words in player.text
