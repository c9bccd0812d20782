"""Regenerate docs/images/web.png: Klondike on a desktop, and Four Seasons on a phone.

.venv/check/bin/python scripts/web_screenshot.py
"""

import asyncio
import io
import os
import sys
import tempfile
from pathlib import Path

from PIL import Image

from patience._formats.records import Record
from patience._games import GAMES
from patience._play.library import Library

ROOT = Path(__file__).parent.parent
WINDOWS = (1160, 720), (360, 720)
GAP = 20


async def main() -> None:
    sys.path.append(str(ROOT / "tests"))
    from web_player import Server, browser

    library = Library()
    for game, deal, rules, moves in ("klondike", 9, "draw-3", 62), ("four-seasons", 100, None, 66):
        session = library.deal(Record.from_deal(GAMES[game], deal, rules))
        session.play(*session.state.coach().moves[:moves])
        session.note_advice()  # So that the page gives a hint without asking first.
    library.close()

    whole = Image.new("RGBA", (sum(width + GAP for width, _ in WINDOWS) - GAP, 720))
    left = 0
    with Server() as server:
        for number, size in enumerate(WINDOWS, 1):
            async with browser(server, f"/game/{number}", size) as player:
                await player.press("Hint")
                await player.see("Show", ".tools:not(.result)")
                await player.press("Show")
                whole.paste(Image.open(io.BytesIO(await player.page.screenshot())), (left, 0))
            left += size[0] + GAP
    whole.save(path := ROOT / "docs/images/web.png", optimize=True)
    print(f"Wrote {path}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PATIENCE_HOME"] = home
        asyncio.run(main())
