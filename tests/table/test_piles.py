"""Klondike, FreeCell and Golf in the smallest window."""

import pytest
from table_player import begun, table
from textual.geometry import Offset, Region

from patience._formats.records import Record
from patience._games import GAMES
from patience._tui.drawing.fans import column_regions


def point_on(player, step):
    """Where the card at the base of a step shows."""
    frame, code = player.table.frame, step.card and step.card.code
    points = (Offset(x, y) for x in range(80) for y in range(24))
    return next(tuple(p) for p in points if frame.card_at(p) == (step.source.name, code or ""))


@pytest.mark.parametrize(
    ("name", "rules"), [("klondike", "draw-3"), ("freecell", None), ("golf", "wrap")]
)
async def test_a_game_is_won_by_keys_clicks_and_drags(name, rules):
    records = (Record.from_deal(GAMES[name], deal, rules) for deal in range(1, 9))
    record, line = next((r, moves) for r in records if (moves := r.start().solve().moves))
    async with table(begun(record, ()), animation="off") as player:
        for number, step in enumerate(record.start().steps(line)):
            if player.session.state.won:  # It has finished itself.
                break
            if step.move == "d":
                await (player.press("d") if number % 2 else player.click("s"))
            elif number % 3:
                await player.drag(point_on(player, step), step.target.name)
            else:
                await player.click(point_on(player, step), step.target.name)
            assert "Not allowed" not in player.note, step
        assert "You won!" in player.note


@pytest.mark.parametrize("rows", [11, 15])
def test_every_card_of_the_longest_columns_has_a_place_of_its_own(rows):
    for face_down, buried in (6, 12), (0, 18), (0, 0):
        backs, cards, top = column_regions(Region(0, 0, 7, 4), face_down, buried, rows + 1)
        regions = [*backs, *cards, top.shrink((1, 0, 0, 0))]
        assert (len(cards), bool(backs)) == (buried, face_down > 0)
        assert top.bottom <= rows + 1
        assert not any(a.overlaps(b) for n, a in enumerate(regions) for b in regions[:n])
