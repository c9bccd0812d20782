"""The cross, with a foundation in each corner and the hand and the waste to its left."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from patience._games.four_seasons.notation import CROSS, FOUNDATIONS, HAND, WASTE, Move, read_move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.ranks import rank_above
from patience._tui.board import Board, Layout
from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.cards import Mark, paint_back, paint_card, paint_slot
from patience._tui.drawing.celebration import paint_bouncing_cards
from patience._tui.drawing.look import card_label, rank_label
from patience._tui.drawing.sprites import lettering
from patience.cards import Card

_CORNERS_AND_CROSS = (("f1", "w1", "f2"), ("w2", "w3", "w4"), ("f3", "w5", "f4"))
_NAMES = {HAND: "hand", WASTE: "waste"}
_LEFT_WIDTH = 39
_CARDS_THAT_BOUNCE = 12
_STEPS_LISTED = 10


class FourSeasonsBoard(Board[Position]):
    CARD_SIZES = (
        *(Size(19, 13), Size(15, 11), Size(13, 9), Size(11, 7)),
        *(Size(9, 6), Size(9, 5), Size(7, 4)),
    )

    def arrange_cards(self, card: Size) -> Layout:
        step, drop = card.width + 3, card.height + 1  # A label goes under each pile.
        left = max(2 * step + 4, _LEFT_WIDTH)
        places = {
            pile: Region(left + 4 + column * step, row * drop, *card)
            for row, piles in enumerate(_CORNERS_AND_CROSS)
            for column, pile in enumerate(piles)
        }
        # Small cards leave too little room under the middle row for a note.
        y, bottom = (drop, 3 * drop) if drop >= 7 else (4, 3 * drop - 1)
        places[HAND] = Region((left - step - card.width) // 2, y, *card)
        places[WASTE] = places[HAND].translate((step, 0))
        note = Region.from_corners(0, y + drop, left, bottom)
        return Layout(places, Region(0, 0, left, y), note)

    def movable_card(self, place: str) -> Card | None:
        return None if place in FOUNDATIONS else self.scene.position.top(place)

    def describe(self, move: str, after: Position) -> str:
        source, target = read_move(move)
        card = card_label(after.pile(target)[-1])
        return f"{card} {_NAMES.get(source, source)} to {_NAMES.get(target, target)}"

    def spell_out(self, moves: Sequence[str]) -> str:
        steps = " ".join("→".join(read_move(move)) for move in moves[:_STEPS_LISTED])
        return "" if len(moves) < 2 else steps + " ..." * (len(moves) > _STEPS_LISTED)

    def paint_table(self, canvas: Canvas, plan: Layout) -> None:
        marks = self._marks()
        last = read_move(self.scene.last_move) if self.scene.last_move else None
        for pile, region in plan.places.items():
            if self.scene.position.won and pile not in FOUNDATIONS:
                continue
            self._paint_pile(canvas, region, pile, marks.get(pile), last)
            self._paint_label(canvas, region, pile)
        self._paint_progress(canvas, plan.panel)
        if self.scene.position.won:
            self._paint_banner(canvas, plan)

    def paint_victory(self, canvas: Canvas, plan: Layout, frame: int) -> None:
        super().paint_victory(canvas, plan, frame)
        position = self.scene.position
        cards = [
            (position.pile(pile)[-depth], plan.places[pile])
            for depth in range(1, _CARDS_THAT_BOUNCE // len(FOUNDATIONS) + 1)
            for pile in FOUNDATIONS
        ]
        paint_bouncing_cards(canvas, self.look, frame, cards)

    def _marks(self) -> dict[str, Mark]:
        scene = self.scene
        if scene.held:
            moves = scene.position.legal_moves()
            targets = {move.target: Mark.TARGET for move in moves if move.source == scene.held}
            return {**targets, scene.held: Mark.HELD}
        if scene.hint:
            source, target = read_move(scene.hint)
            return {source: Mark.HINTED_CARD, target: Mark.HINT}
        return {}

    def _paint_pile(
        self, canvas: Canvas, region: Region, pile: str, mark: Mark | None, last: Move | None
    ) -> None:
        position = self.scene.position
        cards = position.pile(pile)
        if pile == self.dragged:
            cards = cards[:-1]
            if cards:  # Lifting a card must not show the one beneath.
                paint_back(canvas, self.look, region)
            else:
                paint_slot(canvas, self.look, region)
        elif cards:
            fresh = last is not None and last.target == pile
            paint_card(canvas, self.look, region, cards[-1], mark, fresh=fresh)
        else:
            text = rank_label(position.foundations[0][0]) if pile in FOUNDATIONS else ""
            paint_slot(canvas, self.look, region, text, mark)
        if len(cards) > 1 and not (mark or self.look.outlined):
            for y in range(region.y + 1, region.bottom - 1):
                canvas.write(region.right - 1, y, "▌", self.look.palette.line)

    def _paint_label(self, canvas: Canvas, region: Region, pile: str) -> None:
        """The pile's name with its key picked out, and its depth or the card that it needs."""
        palette, cards = self.look.palette, self.scene.position.pile(pile)
        name = _NAMES.get(pile, pile)
        if pile not in FOUNDATIONS:
            detail = f"×{len(cards)}" if len(cards) > 1 else ""  # noqa: RUF001
        elif 0 < len(cards) < 13:
            detail = "→" + card_label(Card(rank_above(cards[-1].rank), cards[-1].suit))
        else:
            detail = "full" if cards else ""
        text = f"{name} {detail}".strip()
        x, key = region.x + (region.width - len(text)) // 2, int(pile in CROSS)
        canvas.write(x, region.bottom, text, palette.muted)
        canvas.write(x + key, region.bottom, name[key], palette.accent, bold=True)

    def _paint_progress(self, canvas: Canvas, panel: Region) -> None:
        palette, position = self.look.palette, self.scene.position
        x, y, width = panel.x + 4, panel.y + (panel.height - 2) // 2, panel.width - 8
        count = f"{position.score}/52"
        done = max(width * position.score // 52, 1)
        canvas.write(x, y, "Foundations", palette.ink, bold=True)
        canvas.write(x + width - len(count), y, count, palette.accent, bold=True)
        canvas.write(x, y + 1, "─" * width, palette.line)
        canvas.write(x, y + 1, "━" * done, palette.accent)
        start = rank_label(position.foundations[0][0])
        canvas.write(x, y + 2, f"Up in suit from {start}", palette.muted)

    def _paint_banner(self, canvas: Canvas, plan: Layout) -> None:
        middle, colour = plan.places["w3"], self.look.palette.accent
        y = middle.y + (middle.height - 2) // 2
        if self.look.ascii:
            canvas.centre(middle, y + 1, "* * *  Y O U   W O N  * * *", colour, bold=True)
        else:
            canvas.sprite(middle, y, lettering("YOU WON"), colour)
