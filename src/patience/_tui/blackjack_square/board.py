"""The 5-5-3-3 grid with its nine totals, and the dealt card and the discards to its left."""

from textual.geometry import Region, Size

from patience._games.blackjack_square.position import DISCARDS, SPOTS, Position
from patience._games.blackjack_square.scoring import COLUMNS, PAR, ROWS, hand_total, points
from patience._tui.board import Board, Layout
from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.cards import Mark, paint_back, paint_card, paint_slot
from patience._tui.drawing.look import card_label
from patience._tui.drawing.sprites import lettering
from patience.cards import Card

DEALT = "dealt"
_TOTAL_WIDTH = 7
_DISCARD_SIZES = {4: Size(7, 3), 5: Size(7, 4), 7: Size(7, 4), 9: Size(9, 6), 11: Size(11, 7)}

_POINTS = {
    "21 with two cards": points(21, 2),
    **{str(total): points(total, 3) for total in range(21, 16, -1)},
    "16 or less": points(16, 3),
}


class BlackjackSquareBoard(Board[Position]):
    CARD_SIZES = (Size(15, 11), Size(13, 9), Size(11, 7), Size(9, 5), Size(7, 4))

    def arrange_cards(self, card: Size) -> Layout:
        discard = _DISCARD_SIZES[card.height]
        left = 4 * discard.width
        gap = max(0, min(self.size.width - left - 5 * card.width - _TOTAL_WIDTH - 2, 5))
        places = {
            str(spot): Region(left + gap + column * card.width, row * card.height, *card)
            for row, spots in enumerate(ROWS)
            for column, spot in enumerate(spots, (5 - len(spots)) // 2)
        }
        dealt = Size(11, 7) if card.height == 5 else card
        places[DEALT] = Region(0, 0, *dealt)
        y = dealt.height + (1 if card.height <= 5 else 2)
        for column, spot in enumerate(DISCARDS):
            places[str(spot)] = Region(column * discard.width, y, *discard)
        # The note reaches into the corner that the short rows leave free.
        top = max(y + discard.height + 1, 2 * card.height + 3)
        note = Region(0, top, places["11"].x - 2, 4 * card.height + 1 - top)
        panel = Region(dealt.width, 0, left - dealt.width, dealt.height)
        return Layout(places, panel, note, margin=_TOTAL_WIDTH)

    def movable_card(self, place: str) -> Card | None:
        return self.scene.position.card if place == DEALT else None

    def describe(self, move: str, after: Position) -> str:
        card = card_label(after.deck[len(after.placed) - 1])
        return f"{card} discarded" if int(move) in DISCARDS else f"{card} on spot {move}"

    def paint_table(self, canvas: Canvas, plan: Layout) -> None:
        scene, places = self.scene, plan.places
        position = scene.position
        aim = self._aim()
        for spot in SPOTS:
            place, region = str(spot), places[str(spot)]
            if card := position.at(spot):
                mark = Mark.HINT if place == scene.hint else None
                paint_card(canvas, self.look, region, card, mark, fresh=place == scene.last_move)
            elif place == scene.hint:
                paint_slot(canvas, self.look, region, place, Mark.HINT)
            else:
                mark = Mark.TARGET if scene.held or spot == aim else None
                paint_slot(canvas, self.look, region, place, mark)
        if position.card and self.dragged != DEALT:
            mark = Mark.HELD if scene.held else None
            paint_card(canvas, self.look, places[DEALT], position.card, mark)
        else:
            paint_back(canvas, self.look, places[DEALT])
        first = places[str(DISCARDS[0])]
        canvas.write(first.x + 1, first.y - 1, "discards", self.look.palette.muted)
        canvas.write(first.x + 1, first.y - 1, "d", self.look.palette.accent, bold=True)
        self._paint_score(canvas, plan.panel)
        if plan.note.height >= 15:
            self._paint_points(canvas, Region(first.x + 1, first.bottom + 1, 26, len(_POINTS)))
        for row in ROWS:
            end = places[str(row[-1])]
            beside = Region(places["5"].right, end.y + (end.height - 2) // 2, _TOTAL_WIDTH, 2)
            self._paint_hand(canvas, beside, row, aim)
        for column in COLUMNS:
            end = places[str(column[-1])]
            self._paint_hand(canvas, Region(end.x, end.bottom, end.width, 2), column, aim)

    def _aim(self) -> int | None:
        """The free spot under the cursor. Its hands show what the dealt card would make."""
        position, cursor = self.scene.position, self.scene.cursor
        return next((spot for spot in position.legal_moves() if str(spot) == cursor), None)

    def _paint_hand(
        self, canvas: Canvas, region: Region, spots: tuple[int, ...], aim: int | None
    ) -> None:
        palette, position = self.look.palette, self.scene.position
        cards = position.cards_at(spots)
        total = hand_total(cards)
        heading, colour = str(total), palette.muted
        previewed = aim in spots
        if previewed and position.card:
            cards.append(position.card)
            total = hand_total(cards)
            heading = f"{heading}→{total}"
        # A 21 of two cards is a blackjack only in a hand that takes no more.
        worth = points(total, len(spots)) if cards else 0
        complete = len(cards) == len(spots)
        if total > 21:
            caption, colour = "bust", palette.bad
        elif complete:
            caption = f"{worth} pt" if worth == 1 else f"{worth} pts"
            colour = palette.accent if total == 21 else palette.ink
        else:
            caption = f"({worth})"
        if previewed and total <= 21:
            colour = palette.target
        strong = palette.ink if cards and colour == palette.muted else colour
        canvas.centre(region, region.y, heading, strong, bold=bool(cards))
        if cards:
            canvas.centre(region, region.y + 1, caption, colour)

    def _paint_score(self, canvas: Canvas, panel: Region) -> None:
        palette, score = self.look.palette, self.scene.position.score
        if self.look.ascii or panel.height < 7:
            y = panel.y + (panel.height - 2) // 2
            canvas.centre(panel, y, f"Score {score}", palette.accent, bold=True)
            canvas.centre(panel, y + 1, f"par {PAR}", palette.muted)
        else:
            y = panel.y + (panel.height - 5) // 2
            canvas.sprite(panel, y, lettering(str(score)), palette.accent)
            canvas.centre(panel, y + 3, f"Score {score}", palette.ink, bold=True)
            canvas.centre(panel, y + 4, f"par {PAR}", palette.muted)

    def _paint_points(self, canvas: Canvas, region: Region) -> None:
        for y, (hand, worth) in enumerate(_POINTS.items(), region.y):
            line = f"{hand} ".ljust(region.width - 3, "·") + f"{worth:3}"
            canvas.write(region.x, y, line, self.look.palette.muted)
