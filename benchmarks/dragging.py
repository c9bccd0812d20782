"""The page's frame rate while a run is dragged, with Chromium's CPU slowed four times."""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

from patience._formats.records import Record
from patience._games import GAMES
from patience._play.library import Library

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from web_player import DESKTOP, Player, Server, browser

FRAMES = 300
SLOWDOWN = 4
# In the page, so that there is one move for each frame, as there is from a finger.
_CIRCLE = """async ([x, y, frames]) => {
    const times = [];
    for (let n = 0; n <= frames; n += 1) {
        const [clientX, clientY] = [x + 90 * Math.sin(n / 15), y + 90 - 60 * Math.cos(n / 15)];
        dispatchEvent(new PointerEvent("pointermove", { clientX, clientY, isPrimary: true }));
        times.push(await new Promise(requestAnimationFrame));
    }
    return times;
}"""


async def drag(player: Player, card: str) -> str:
    """The rate depends on what else the machine is doing. The page's own CPU time does not."""
    x, y = await player.point(card)
    await player.slide([(x, y), (x, y + 30)], drop=False)
    await player.see("Holding")
    screen = await player.page.context.new_cdp_session(player.page)
    await screen.send("Performance.enable", {"timeDomain": "threadTicks"})
    await player.page.evaluate(_CIRCLE, [x, y, FRAMES])
    metrics = (await screen.send("Performance.getMetrics"))["metrics"]
    seconds = next(each["value"] for each in metrics if each["name"] == "TaskDuration")
    await screen.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    first, *_, last = await player.page.evaluate(_CIRCLE, [x, y, FRAMES])
    return (
        f"{1000 * FRAMES / (last - first):.1f} frames a second when slowed; "
        f"{1000 * seconds / FRAMES:.2f} ms of the page's thread a frame when not"
    )


async def main() -> None:
    library, deal = Library(), Record.from_deal(GAMES["freecell"], 1)  # All 52 faces show.
    library.deal(deal).play("m t1 c1")
    library.close()
    card = deal.start().layout().by_name()["t4"].cards[0].code
    with Server() as server:
        for size in (390, 844), DESKTOP:
            async with browser(server, "/game/1", size, reduced_motion=None) as player:
                print(f"{size[0]} by {size[1]}: {await drag(player, card)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PATIENCE_HOME"] = home
        asyncio.run(main())
