"""The board of any game, painted."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from textual.geometry import Offset, Region

from patience._contract.layout import Hand, Note, Pile
from patience._play.view import Board
from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.cards import Mark, paint_back, paint_card, paint_cursor, paint_slot
from patience._tui.drawing.celebration import paint_bouncing_cards, paint_confetti
from patience._tui.drawing.fans import (
    Column,
    column_regions,
    fan_regions,
    paint_column,
    paint_fan,
    paint_list,
)
from patience._tui.drawing.look import Look, card_label
from patience._tui.drawing.sprites import lettering
from patience._tui.geometry import TOTAL_WIDTH, Geometry, arrange

_CARDS_THAT_BOUNCE = 12
_ROWS_FOR_A_NOTE = 7
_LEGEND_WIDTH = 26


@dataclass
class BoardPainter:
    canvas: Canvas
    look: Look
    board: Board
    note: Note | None = None
    celebration: int | None = None
    """How far the celebration of a win has got."""
    drag: Offset | None = None
    """How far the held cards have been dragged."""

    @cached_property
    def geometry(self) -> Geometry:
        return arrange(self.board.layout, self.canvas.size, spread=self.look.spread)

    def top_of(self, pile: Pile) -> Region:
        return self._column(pile).top if pile.fan == "down" else self.geometry.places[pile.name]

    def card_at(self, point: Offset) -> tuple[str | None, str]:
        """The pile, and the code of any card there that can be picked up."""
        for pile in self.board.layout.piles:
            top = whole = self.top_of(pile)
            buried: Iterable[Region] = ()
            if pile.fan == "down":
                buried = self._column(pile).buried
                whole = Region(
                    top.x,
                    (y := self.geometry.places[pile.name].y - 1),
                    top.width,
                    self.canvas.size.height - y,
                )
            elif pile.fan:
                whole = top.grow((0, 0, 0, self.geometry.fan * (pile.showing > 1)))
            elif pile.spread and not pile.aside:
                buried = fan_regions(self.look, top, len(pile.cards[1:]), self.geometry.fan)
            for depth, region in *enumerate(buried, 2), (1, whole):
                if region.contains_point(point):
                    return pile.name, pile.cards[-depth].code if pile.cards and pile.gives else ""
        return None, ""

    def paint(self) -> None:
        canvas, look, board = self.canvas, self.look, self.board
        previews = {hand.name: hand for hand in board.previews.get(board.aim or "", ())}
        marks = self._marks()
        is_cleared = board.gauge.score == board.gauge.out_of
        for pile in board.layout.piles:
            if pile.cards or not is_cleared:
                self._pile(pile, marks.get(pile.name))
        for hand in board.layout.hands:
            self._hand(hand, previews.get(hand.name))
        self._score()
        self._legend()
        if is_cleared:
            self._banner()
        if board.aim:
            paint_cursor(canvas, look, self.top_of(board.layout.by_name()[board.aim]))
        if self.celebration is not None:
            self._victory(self.celebration)
        if self.note:
            self._note(self.note)
        if board.held and self.drag is not None:
            self._dragged(board.layout.by_name()[board.held], self.drag)

    def _column(self, pile: Pile) -> Column:
        base, buried = self.geometry.places[pile.name], len(pile.cards[1:])
        face_down = pile.face_down if pile.cards else max(pile.face_down - 1, 0)
        return column_regions(base, face_down, buried, self.canvas.size.height)

    def _dragged(self, pile: Pile, drag: Offset) -> None:
        *buried, top = pile.cards[-self.board.held_count :]
        region = self.top_of(pile) + drag
        paint_card(self.canvas, self.look, region, top, Mark.HELD)
        if pile.fan == "down":
            base = region._replace(y=region.y + 1 - len(buried))
            column = column_regions(base, 0, len(buried), region.bottom)
            paint_column(self.canvas, self.look, column, 0, buried, len(buried))
        else:
            paint_fan(self.canvas, self.look, region, buried, self.geometry.fan, len(buried))

    def _marks(self) -> dict[str, Mark]:
        board = self.board
        marks = dict.fromkeys((*board.targets, *board.previews), Mark.TARGET)
        step = board.hint.steps[0] if board.hint and board.hint.steps else None
        if step and (step.placed or not board.held):
            marks[step.target.name] = Mark.HINT
            if not step.placed:
                marks[step.source.name] = Mark.HINTED_CARD
        return marks | ({board.held: Mark.HELD} if board.held else {})

    def _note(self, note: Note) -> None:
        """In its corner. If it is too long for that it grows upwards, rather than lose its end."""
        corner, palette = self.geometry.note, self.look.palette
        for region in corner, corner._replace(width=self.geometry.shelf.width):
            title, *parts = (
                textwrap.wrap(part, region.width - 3)
                for part in (note.title, *note.text.splitlines())
            )
            lines = [*title, *(line for part in parts for line in part)][: region.bottom]
            if len(lines) <= region.height:
                break
        top = region.bottom - len(lines)
        self.canvas.fill(Region(region.x, top, region.width, len(lines)), palette.bar)
        for y, line in enumerate(lines, top):
            is_title = y - top < len(title)
            colour = palette.tone(note.tone if is_title else "ink")
            self.canvas.write(region.x, y, "▌", palette.tone(note.tone))
            self.canvas.write(region.x + 2, y, line, colour, bold=is_title)

    def _pile(self, pile: Pile, mark: Mark | None) -> None:
        canvas, look, board = self.canvas, self.look, self.board
        cards, held = pile.cards, board.held_count if pile.name == board.held else 0
        shows_all = pile.spread and (look.spread or bool(pile.fan))
        if held and self.drag is not None:
            cards, held, mark = cards[:-held], 0, None
            if cards and not shows_all:  # Then lifting a card must not show the one beneath.
                cards, pile = (), pile._replace(face_down=len(cards))
        pile = pile._replace(cards=cards)
        region = self.top_of(pile)
        if cards:
            last = board.last
            moved_last = last is not None and last.target.name == pile.name
            paint_card(canvas, look, region, cards[-1], mark, moved_last=moved_last)
        elif pile.face_down:
            paint_back(canvas, look, region, mark)
        else:
            paint_slot(canvas, look, region, pile.blank if len(pile.blank) < 3 else "○", mark)

        if pile.fan == "down":
            paint_column(canvas, look, self._column(pile), pile.face_down, cards[:-1], held - 1)
        elif pile.fan:
            paint_fan(canvas, look, region, cards[-pile.showing : -1], self.geometry.fan)
        elif shows_all and pile.aside:
            paint_list(canvas, look, self.geometry.shelf, cards[:-1])
        elif shows_all:
            paint_fan(canvas, look, region, cards[:-1], self.geometry.fan, held - 1)
        elif len(cards) + pile.face_down > 1 and not (mark or look.outlined):
            for y in range(region.y + 1, region.bottom - 1):
                canvas.write(region.right - 1, y, "▌", look.palette.line)

        if not board.layout.dealt:
            self._caption(pile)
        elif pile.aside and pile.row and not pile.column:
            self._label(region.x + 1, region.y - 1, pile.title.lower(), pile.key)

    def _caption(self, pile: Pile) -> None:
        """A pile's name, with its depth or the card that it needs, as far as they fit."""
        place, depth = self.geometry.places[pile.name], len(pile.cards) + pile.face_down
        detail = f" ×{depth}" * (depth > 1 and pile.fan != "down")  # noqa: RUF001
        detail = f" →{card_label(pile.wants)}" if pile.wants else detail
        detail += f" {pile.key}" * (pile.key not in pile.label)
        # A name is for typing, so where no key stands for it the count matters more.
        texts = pile.label + detail, pile.name + detail, pile.name if pile.key else detail.strip()
        room = place.width + 3 * pile.aside - any(p.fan for p in self.board.layout.piles)
        text = next((text for text in texts if len(text) <= room), texts[-1]) or pile.name
        y = place.y - 1 if pile.fan == "down" else place.bottom
        self._label(place.x + (place.width - len(text) + 1) // 2, y, text, pile.key)

    def _label(self, x: int, y: int, text: str, key: str) -> None:
        """With the pile's key picked out."""
        self.canvas.write(x, y, text, self.look.palette.muted)
        if key and key in text:
            self.canvas.write(x + text.index(key), y, key, self.look.palette.accent, bold=True)

    def _hand(self, hand: Hand, preview: Hand | None) -> None:
        """A row's total stands beside the tableau, and a column's under its last card."""
        palette, places = self.look.palette, self.geometry.places
        end = places[hand.piles[-1]]
        region = Region(end.x, end.bottom, end.width, 2)
        if places[hand.piles[0]].y == end.y:
            right = max(place.right for place in places.values())
            region = Region(right, end.y + (end.height - 2) // 2, TOTAL_WIDTH, 2)
        shown = preview or hand
        heading = f"{hand.value}→{preview.value}" if preview else hand.value
        if preview and preview.detail:  # Then its values are words, and there is room for one.
            heading = f"→{preview.value}"
        colour = palette.target if preview and shown.tone != "bad" else palette.tone(shown.tone)
        strong = palette.ink if shown.worth and colour == palette.muted else colour
        self.canvas.centre(region, region.y, heading, strong, bold=bool(shown.worth))
        self.canvas.centre(region, region.y + 1, shown.worth, colour)

    def _score(self) -> None:
        canvas, palette, panel = self.canvas, self.look.palette, self.geometry.panel
        label, score, out_of = self.board.gauge
        caption = self.board.layout.caption
        if out_of:
            x, y, width = panel.x + 3, panel.y + (panel.height - 2) // 2, panel.width - 6
            count = f"{score}/{out_of}"
            canvas.write(x, y, label, palette.ink, bold=True)
            canvas.write(x + width - len(count), y, count, palette.accent, bold=True)
            canvas.write(x, y + 1, "─" * width, palette.line)
            canvas.write(x, y + 1, "━" * -(-width * score // out_of), palette.accent)
            canvas.write(x, y + 2, caption, palette.muted)
            return
        is_large = panel.height >= 7 and not self.look.ascii
        y = panel.y + (panel.height - 2 + 3 * is_large) // 2
        if is_large:
            canvas.sprite(panel, y - 3, lettering(str(score)), palette.accent)
        canvas.centre(
            panel, y, f"{label} {score}", palette.ink if is_large else palette.accent, bold=True
        )
        canvas.centre(panel, y + 1, caption, palette.muted)

    def _legend(self) -> None:
        legend, shelf = self.board.layout.legend, self.geometry.shelf
        piles, places = self.board.layout.piles, self.geometry.places
        room = min(places[pile.name].x for pile in piles if not pile.aside) - shelf.x - 5
        longest = max((len(hand) + 1 for hand, _ in legend), default=0)
        width = min(max(longest, _LEGEND_WIDTH - 3), room)
        # At the end it is the scorecard, unless the board's own totals say as much.
        is_scorecard = self.board.finished and any(h.detail for h in self.board.layout.hands)
        if is_scorecard or shelf.height >= len(legend) + _ROWS_FOR_A_NOTE:
            for y, (hand, worth) in enumerate(legend, shelf.y):
                line = f"{hand} ".ljust(width, "·")[:width] + f"{worth:3}"
                self.canvas.write(shelf.x + 1, y, line, self.look.palette.muted)

    def _banner(self) -> None:
        piles, places = self.board.layout.piles, self.geometry.places
        middle = Region.from_union([places[pile.name] for pile in piles if not pile.aside])
        if any(pile.fan for pile in piles):
            middle += Offset(0, middle.height)
        y, colour = middle.y + (middle.height - 2) // 2, self.look.palette.accent
        if self.look.ascii:
            self.canvas.centre(middle, y + 1, "* * *  Y O U   W O N  * * *", colour, bold=True)
        else:
            self.canvas.sprite(middle, y, lettering("YOU WON"), colour)

    def _victory(self, frame: int) -> None:
        paint_confetti(self.canvas, self.look, frame)
        cards = [
            (pile.cards[-depth], self.geometry.places[pile.name])
            for depth in range(1, _CARDS_THAT_BOUNCE)
            for pile in self.board.layout.piles
            if len(pile.cards) > depth
        ]
        paint_bouncing_cards(self.canvas, self.look, frame, cards[:_CARDS_THAT_BOUNCE])
