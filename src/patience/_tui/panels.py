"""The lines inside a box: the start screen's menu, a dialog, or a screen that is for reading."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from patience._contract.layout import Layout
from patience._play.view import Button, Dialog, View
from patience._tui.drawing.look import SUITS, Look, card_label
from patience._wording import columns
from patience.cards import Card

Span = tuple[str, str, str | None, bool]
"""Text, its colour, any colour behind it, and whether it is bold."""

_NARROW_WIDTH, _MENU_WIDTH, _FULL_WIDTH = 56, 64, 80
_LABEL_WIDTH = 18
_MOVE_WIDTH = 25
_MOVES_ACROSS = 3
_MARKS = (
    ("▲", "The card that you have picked up"),
    ("+", "Where it can go"),
    ("•", "The card that moved last"),
    ("↑ *", "The hint: the card to move, and where it goes"),
    ("► ◄", "The cursor"),
)


class Line(NamedTuple):
    spans: Sequence[Span] = ()
    buttons: tuple[Button, ...] = ()
    """With any, the line can be chosen. Enter or a click presses the first."""
    detail: Sequence["Line"] = ()
    """For the end of the box, while this line is chosen."""


class Panel(NamedTuple):
    title: str
    width: int
    lines: Sequence[Line]
    above: Sequence[Line] = ()
    below: Sequence[Line] = ()


def start_menu(view: View, look: Look) -> Panel:
    return Panel("", _MENU_WIDTH, _Writer(look, _MENU_WIDTH).menu(view.buttons))


def panel_for(view: View, look: Look) -> Panel | None:
    """The box that lies over the rest, if there is one."""
    if view.dialog:
        return _dialog(view, view.dialog, look)
    content: Any = view.content
    write = _Writer(look, _FULL_WIDTH)
    match view.screen:
        case "history" if view.rows:
            table = columns([content["headings"], *(row.cells for row in view.rows)], "><<><")
            headings, *rows = (f"  {text}" for text in table.split("\n"))
            lines = [
                Line([write.span(text)], tuple(row.buttons), write.text(row.detail, "muted")[:1])
                for text, row in zip(rows, view.rows, strict=True)
            ]
            return Panel(
                view.title, _FULL_WIDTH, lines, write.text(headings, "muted"), [Line(), Line()]
            )
        case "history" | "statistics":
            lines = write.text(content["text"])
            for title, costliest in content.get("costliest", ()):
                listed = (f"{row.title}\n  {row.detail}" for row in costliest)
                lines += write.heading(title) + write.text("\n".join(listed))
            for title, text in content.get("sections", ()):
                lines += write.heading(title) + write.text(text)
            return Panel(view.title, _FULL_WIDTH, lines)
        case "strategy":
            details = [
                write.text(r.detail) + write.text(str(r.cells[0]), "muted") for r in view.rows
            ]
            room = max(map(len, details))
            lines = [
                Line(
                    [write.span(f"  {row.title}", bold=True)], tuple(row.buttons), _pad(text, room)
                )
                for row, text in zip(view.rows, details, strict=True)
            ]
            above = [*write.text(content["text"]), Line()]
            return Panel(view.title, _FULL_WIDTH, lines, above, [Line()] * (room + 1))
        case "options":
            write = _Writer(look, _NARROW_WIDTH)
            advice = [Line(), *write.text(content["text"], "muted")]
            return Panel(view.title, _NARROW_WIDTH, write.menu(view.buttons), below=advice)
        case "rules":
            lines = [
                *write.heading(view.title),
                *write.text("\n\n".join(content["paragraphs"])),
                *write.heading("Mouse"),
                *write.text(content["text"]),
                *write.glossary("Keys", content["keys"]),
                *write.glossary("Marks", _MARKS),
            ]
            return Panel("Help", _FULL_WIDTH, lines)
    return None


def _pad(lines: list[Line], length: int) -> list[Line]:
    return lines + [Line()] * (length - len(lines))


def _dialog(view: View, dialog: Dialog, look: Look) -> Panel:
    width = _FULL_WIDTH if dialog.name in ("cards", "summary", "drills") else _NARROW_WIDTH
    write = _Writer(look, width)
    if dialog.name == "cards" and view.board:
        return Panel(dialog.title, width, write.cards(view.board.layout, dialog.text))
    progress = "" if view.progress is None or dialog.name != "waiting" else f" {view.progress:.0%}"
    text = write.text("\n".join(dialog.text).replace("...", f"...{progress}", 1))
    if dialog.rows:
        table = columns([row.cells for row in dialog.rows], "><<<")
        text += write.heading("Moves to look at") + write.text(table)
    if dialog.entry is not None:
        field = f" {dialog.entry}_"[4 - width :].ljust(width - 4)
        text = [Line([(field, look.palette.ink, look.palette.felt, True)]), Line(), *text]
    if menu := write.menu(dialog.buttons):
        return Panel(dialog.title, width, menu, [Line(), *text, Line()], [Line()])
    return Panel(dialog.title, width, [Line(), *text, Line()])


class _Writer(NamedTuple):
    look: Look
    width: int

    def span(self, text: str, colour: str = "ink", *, bold: bool = False) -> Span:
        return text, getattr(self.look.palette, colour), None, bold

    def text(self, text: str, colour: str = "ink") -> list[Line]:
        """A line that fits is kept as it is, so that tables keep their shape."""
        parts = (
            [line] if len(line) <= self.width - 3 else textwrap.wrap(line, self.width - 4)
            for line in text.splitlines()
        )
        return [Line([self.span(line, colour)]) for part in parts for line in part]

    def heading(self, text: str) -> list[Line]:
        return [Line(), Line([self.span(text, "accent", bold=True)])]

    def glossary(self, title: str, entries: Iterable[tuple[str, str]]) -> list[Line]:
        lines = (
            Line([self.span(f"{term:<11}", bold=True), self.span(meaning)])
            for term, meaning in entries
        )
        return [*self.heading(title), *lines]

    def menu(self, buttons: Iterable[Button]) -> list[Line]:
        items = [button for button in buttons if button.place == "menu"]
        width = max([_LABEL_WIDTH, *(len(item.label) + 2 for item in items if item.detail)])

        def line(button: Button) -> Line:
            key = button.keys.split(",")[0].replace("escape", "Esc") if button.enabled else ""
            colour, name = "ink" if button.enabled else "line", f"{key:>3}  {button.label:<{width}}"
            spans = self.span(name, colour, bold=button.enabled), self.span(button.detail, colour)
            return Line(spans, (button,) * button.enabled)

        return list(map(line, items))

    def cards(self, layout: Layout, moves: Sequence[str]) -> list[Line]:
        unseen, face = layout.unseen(), self.look.palette.face

        def chip(card: Card) -> Span:
            label = f"{card_label(card):>3} " if card in unseen else "  · "
            is_solid = card in unseen and not self.look.outlined
            return (label, self.look.ink(card.suit), face, True) if is_solid else self.span(label)

        lines = self.heading(f"Still unseen: {len(unseen)}")
        for suit in SUITS:
            chips = ((chip(Card(rank, suit)), self.span(" ")) for rank in range(1, 14))
            lines.append(Line([span for pair in chips for span in pair]))
        if deep := [pile for pile in layout.piles if pile.is_worth_listing]:
            lines += self.heading("Piles, from the top down")
        for pile in deep:
            seen = map(card_label, reversed(pile.seen))
            lines += self.text(f"{pile.label}: {' '.join(seen)}")
        cells = [f"{n:3} {move}".ljust(_MOVE_WIDTH) for n, move in enumerate(moves, 1)][::-1]
        rows = ("".join(cells[n : n + _MOVES_ACROSS]) for n in range(0, len(cells), _MOVES_ACROSS))
        lines += self.heading("Moves so far, the latest first")
        return lines + self.text("\n".join(rows) or "None yet.")
