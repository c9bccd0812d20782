"""A snapshot of any game, painted as a table."""

from dataclasses import dataclass

from textual.geometry import Region

from patience._contract.layout import Hand, Note, Pile
from patience._play.snapshot import Snapshot
from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.cards import Mark, paint_back, paint_card, paint_cursor, paint_slot
from patience._tui.drawing.celebration import paint_bouncing_cards, paint_confetti
from patience._tui.drawing.fans import paint_fan, paint_list
from patience._tui.drawing.look import Look, card_label
from patience._tui.drawing.note import paint_note
from patience._tui.drawing.sprites import lettering
from patience._tui.seating import TOTAL_WIDTH, Seating

_CARDS_THAT_BOUNCE = 12
_ROWS_FOR_A_NOTE = 7
_LEGEND_WIDTH = 26


@dataclass(frozen=True)
class Scene:
    """All that a board shows."""

    snapshot: Snapshot
    note: Note | None = None
    held: str | None = None
    count: int = 1
    """How many cards are held."""
    cursor: str | None = None
    frame: int | None = None
    """How far the celebration of a win has got."""


@dataclass
class Painter:
    canvas: Canvas
    look: Look
    seating: Seating
    scene: Scene
    dragged: bool = False
    """Whether the held cards have left their pile with the mouse."""

    def paint(self) -> None:
        scene, snapshot = self.scene, self.scene.snapshot
        marks = self._marks()
        is_cleared = snapshot.gauge.score == snapshot.gauge.out_of
        for pile in snapshot.layout.piles:
            if pile.cards or not is_cleared:
                self._pile(pile, marks.get(pile.name))
        previews = {hand.name: hand for hand in snapshot.preview}
        for hand in snapshot.layout.hands:
            self._hand(hand, previews.get(hand.name))
        self._score()
        self._legend()
        if is_cleared:
            self._banner()
        if scene.cursor:
            paint_cursor(self.canvas, self.look, self.seating.places[scene.cursor])
        if scene.frame is not None:
            self._victory(scene.frame)
        if scene.note:
            narrow = self.seating.note._replace(width=self.seating.shelf.width)
            paint_note(self.canvas, self.look, (self.seating.note, narrow), scene.note)

    def _marks(self) -> dict[str, Mark]:
        scene, snapshot = self.scene, self.scene.snapshot
        marks = dict.fromkeys(snapshot.targets, Mark.TARGET)
        if snapshot.preview and scene.cursor:
            marks[scene.cursor] = Mark.TARGET
        step = snapshot.hint.steps[0] if snapshot.hint and snapshot.hint.steps else None
        if step and (step.placed or not scene.held):
            marks[step.target.name] = Mark.HINT
            if not step.placed:
                marks[step.source.name] = Mark.HINTED_CARD
        return marks | ({scene.held: Mark.HELD} if scene.held else {})

    def _pile(self, pile: Pile, mark: Mark | None) -> None:
        canvas, look, scene = self.canvas, self.look, self.scene
        region = self.seating.places[pile.name]
        cards, held = pile.cards, scene.count if pile.name == scene.held else 0
        shows_all = pile.spread and look.spread
        if held and self.dragged:
            cards, held, mark = cards[:-held], 0, None
            if cards and not shows_all:  # Then lifting a card must not show the one beneath.
                cards, pile = (), pile._replace(face_down=len(cards))
        if cards:
            last = scene.snapshot.last
            fresh = last is not None and last.target.name == pile.name
            paint_card(canvas, look, region, cards[-1], mark, fresh=fresh)
        elif pile.face_down:
            paint_back(canvas, look, region, mark)
        else:
            paint_slot(canvas, look, region, pile.blank, mark)

        if shows_all and pile.aside:
            paint_list(canvas, look, self.seating.shelf, cards[:-1])
        elif shows_all:
            paint_fan(canvas, look, region, cards[:-1], self.seating.fan, held - 1)
        elif len(cards) + pile.face_down > 1 and not (mark or look.outlined):
            for y in range(region.y + 1, region.bottom - 1):
                canvas.write(region.right - 1, y, "▌", look.palette.line)

        if not scene.snapshot.layout.dealt:
            depth = len(cards) + pile.face_down
            detail = f" ×{depth}" if depth > 1 else ""  # noqa: RUF001
            text = pile.label + (f" →{card_label(pile.wants)}" if pile.wants else detail)
            self._label(region.x + (region.width - len(text)) // 2, region.bottom, text, pile.key)
        elif pile.aside and pile.row and not pile.column:
            self._label(region.x + 1, region.y - 1, pile.title.lower(), pile.key)

    def _label(self, x: int, y: int, text: str, key: str) -> None:
        """With the pile's key picked out."""
        self.canvas.write(x, y, text, self.look.palette.muted)
        if key and key in text:
            self.canvas.write(x + text.index(key), y, key, self.look.palette.accent, bold=True)

    def _hand(self, hand: Hand, preview: Hand | None) -> None:
        """A row's total stands beside the tableau, and a column's under its last card."""
        palette, places = self.look.palette, self.seating.places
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
        canvas, palette, panel = self.canvas, self.look.palette, self.seating.panel
        label, score, out_of = self.scene.snapshot.gauge
        caption = self.scene.snapshot.layout.caption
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
        legend, shelf = self.scene.snapshot.layout.legend, self.seating.shelf
        piles, places = self.scene.snapshot.layout.piles, self.seating.places
        room = min(places[pile.name].x for pile in piles if not pile.aside) - shelf.x - 5
        longest = max((len(hand) + 1 for hand, _ in legend), default=0)
        width = min(max(longest, _LEGEND_WIDTH - 3), room)
        hands = self.scene.snapshot.layout.hands
        is_scorecard = self.scene.snapshot.finished and any(hand.detail for hand in hands)
        if is_scorecard or shelf.height >= len(legend) + _ROWS_FOR_A_NOTE:
            for y, (hand, worth) in enumerate(legend, shelf.y):
                line = f"{hand} ".ljust(width, "·")[:width] + f"{worth:3}"
                self.canvas.write(shelf.x + 1, y, line, self.look.palette.muted)

    def _banner(self) -> None:
        piles, places = self.scene.snapshot.layout.piles, self.seating.places
        middle = Region.from_union([places[pile.name] for pile in piles if not pile.aside])
        y, colour = middle.y + (middle.height - 2) // 2, self.look.palette.accent
        if self.look.ascii:
            self.canvas.centre(middle, y + 1, "* * *  Y O U   W O N  * * *", colour, bold=True)
        else:
            self.canvas.sprite(middle, y, lettering("YOU WON"), colour)

    def _victory(self, frame: int) -> None:
        paint_confetti(self.canvas, self.look, frame)
        cards = [
            (pile.cards[-depth], self.seating.places[pile.name])
            for depth in range(1, _CARDS_THAT_BOUNCE)
            for pile in self.scene.snapshot.layout.piles
            if len(pile.cards) > depth
        ]
        paint_bouncing_cards(self.canvas, self.look, frame, cards[:_CARDS_THAT_BOUNCE])
