"""Regenerate the pictures of the table in docs/images, by playing it.

python scripts/screenshots.py
"""

import asyncio
import os
import tempfile
from html import escape
from pathlib import Path

from textual.app import App

from patience._formats.records import Record
from patience._games import GAMES
from patience._play.library import Library
from patience._tui.app import PatienceApp

IMAGES = Path(__file__).parent.parent / "docs" / "images"
WINDOW = (120, 40)
TERMINAL = {"TERM": "xterm-256color", "NO_COLOR": "", "COLORFGBG": ""}
WIDTH, HEIGHT = 9, 18  # Of a cell, in pixels.
FONTS = "'DejaVu Sans Mono',Menlo,Consolas,monospace"

# Fonts leave seams between these, so they are drawn as shapes: left, top, width and height.
BLOCKS = {
    "▀": (0, 0, 1, 1 / 2),
    "▌": (0, 0, 1 / 2, 1),
    "━": (0, 0.4, 1, 0.2),
    **{block: (0, 1 - n / 8, 1, n / 8) for n, block in enumerate("▁▂▃▄▅▆▇█", 1)},
}
LINES = {
    "─": "m0 9h9",
    "│": "m4.5 0v18",
    "╌": "m2 9h5",
    "╎": "m4.5 2v5m0 4v5",
    "╭": "m9 9q-4.5 0-4.5 4.5v4.5",
    "╮": "m0 9q4.5 0 4.5 4.5v4.5",
    "╰": "m9 9q-4.5 0-4.5-4.5v-4.5",
    "╯": "m0 9q4.5 0 4.5-4.5v-4.5",
}


def picture(app: App) -> str:
    """The screen as an SVG. Textual's own export needs a web font, which GitHub will not load."""
    backgrounds, shapes, letters = [], [], []
    for row, strip in enumerate(app.screen._compositor.render_strips()):
        column = 0
        for text, style, _ in strip.simplify():
            ink = style.color.get_truecolor().hex if style.color else "#000"
            paper = style.bgcolor.get_truecolor(foreground=False).hex if style.bgcolor else "#fff"
            if style.reverse:
                ink, paper = paper, ink
            backgrounds.append(rectangle(column, row, len(text), 1, paper))
            for character in text:
                x, y = column * WIDTH, row * HEIGHT
                if character in BLOCKS:
                    left, top, *size = BLOCKS[character]
                    shapes.append(rectangle(column + left, row + top, *size, ink))
                elif character in LINES:
                    letters.append(f'<path d="M{x} {y}{LINES[character]}" stroke="{ink}"/>')
                elif character != " ":
                    bold = ' font-weight="bold"' if style.bold else ""
                    letters.append(
                        f'<text x="{x + WIDTH / 2}" y="{y + 14}" fill="{ink}"{bold}>'
                        f"{escape(character)}</text>"
                    )
                column += 1
    return "\n".join(
        [
            '<svg xmlns="http://www.w3.org/2000/svg" '
            f'viewBox="0 0 {app.size.width * WIDTH} {app.size.height * HEIGHT}">',
            '<g shape-rendering="crispEdges">',
            *backgrounds,
            *shapes,
            f'</g><g font-family="{FONTS}" font-size="15" text-anchor="middle" fill="none">',
            *letters,
            "</g></svg>\n",
        ]
    )


def rectangle(column: float, row: float, columns: float, rows: float, colour: str) -> str:
    return (
        f'<rect x="{column * WIDTH:g}" y="{row * HEIGHT:g}" '
        f'width="{columns * WIDTH:g}" height="{rows * HEIGHT:g}" fill="{colour}"/>'
    )


async def photograph(name: str, deal: int, moves: int, keys: str) -> None:
    """Let the coach make some moves, then press some keys."""
    library = Library()
    library.options["symbols"] = "unicode"
    library.options["clock"] = "off"  # It would change the pictures on every run.
    library.options["ask"] = "off"
    session = library.deal(Record.from_deal(GAMES[name], deal))
    session.play(*session.state.coach().moves[:moves])
    app = PatienceApp(library)
    async with app.run_test(size=WINDOW) as pilot:
        for key in keys:
            await pilot.press(key)
            while app.table.scene.view.searching:
                await pilot.pause(0.05)
        await pilot.pause()
        path = IMAGES / f"{name}.svg"
        path.write_text(picture(app), encoding="utf-8")
        print(f"Wrote {path}")
    app.table.controller.close()


async def main() -> None:
    await photograph("blackjack-square", deal=24, moves=14, keys="ii")
    await photograph("four-seasons", deal=2, moves=46, keys="l2+")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(PATIENCE_HOME=home, **TERMINAL)
        asyncio.run(main())
