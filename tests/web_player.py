"""`patience web`, and a player at it in a real browser, who can only touch, type and look."""

import json
import shutil
import signal
import subprocess
from contextlib import asynccontextmanager, closing, nullcontext
from http.client import HTTPConnection
from itertools import takewhile
from urllib.parse import urlsplit

from driver import PATIENCE, ROOT, TIMEOUT
from playwright.async_api import async_playwright, expect

SMALL_PHONE = 320, 568
PHONE, PHONE_ON_ITS_SIDE, HALF_WINDOW, DESKTOP = (360, 640), (568, 320), (720, 900), (1280, 800)
_OFFLINE = ("--disable-quic", "--disable-background-networking", "--disable-component-update")

# The page tells a double tap by its times. These are a person's, however fast or slow the machine.
_STEADY_HAND = """{
    let now = 0;
    addEventListener("pointerdown", () => (now += globalThis.tapMs ?? 600), true);
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}"""


class Server:
    def __init__(self, *options):
        command = [PATIENCE, "web", "--no-open", *map(str, options or ("--port", 0))]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
        )
        self.greeting = "".join(takewhile(lambda line: "Ctrl-C" not in line, self.process.stdout))
        self.url = self.greeting.split()[3]
        self.port, self.token = urlsplit(self.url).port, self.url.partition("token=")[2]
        self.origin = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.process.send_signal(signal.SIGINT)
            assert (self.process.communicate(timeout=TIMEOUT)[1], self.process.returncode) == (
                "",
                130,
            )

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def request(self, path, body=None, **headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT)) as connection:
            connection.request("POST" if body else "GET", path, body, headers)
            response = connection.getresponse()
            response.text = response.read().decode()
            return response

    def command(self, body):
        return self.request("/command", body, **{"Patience-Token": self.token})


class Tab:
    """What the page says to the server, with no browser."""

    def __init__(self, server, name, address):
        self.server, self.name, self.serial, self.view = server, name, 0, {"turn": ""}
        self.send("open", address)

    def send(self, *command, again=False):
        self.serial += not again
        fields = {"tab": self.name, "serial": self.serial, "utc_offset": 0, "restore": []}
        body = json.dumps(fields | {"turn": self.view["turn"], "command": command})
        self.view = json.loads(self.server.command(body).text)["view"]
        return self.view


def _launching():
    names = "chromium", "chromium-browser", "google-chrome"
    return {"executable_path": next(filter(None, map(shutil.which, names)), None), "args": _OFFLINE}


@asynccontextmanager
async def launched():
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(**_launching()) as chromium,
    ):
        yield chromium


@asynccontextmanager
async def new_profile(size=DESKTOP, chromium=None, **traits):
    """One that has visited nothing: in this Chromium, or else in one of its own."""
    viewport = dict(zip(("width", "height"), size, strict=True))
    traits = {"has_touch": size != DESKTOP, "reduced_motion": "reduce"} | traits
    async with (
        nullcontext(chromium) if chromium else launched() as chromium,
        await chromium.new_context(viewport=viewport, **traits) as context,
    ):
        context.set_default_timeout(TIMEOUT * 1000)
        await context.add_init_script(_STEADY_HAND)
        yield context


@asynccontextmanager
async def profile_on_disk(folder, **traits):
    """What it stores outlasts its Chromium. A new profile's stays in memory."""
    async with async_playwright() as playwright:
        launch = playwright.chromium.launch_persistent_context
        async with await launch(
            folder, reduced_motion="reduce", **_launching(), **traits
        ) as context:
            await context.add_init_script(_STEADY_HAND)
            yield context


@asynccontextmanager
async def browser(server, address="/", size=DESKTOP, **traits):
    async with new_profile(size, **traits) as context:
        player = Player(await context.new_page(), server)
        path, mark, rest = address.partition("#")
        await player.visit(f"{path}{'&' if '?' in path else '?'}token={server.token}{mark}{rest}")
        yield player
    assert player.faults == []


class Player:
    def __init__(self, page, server):
        self.page, self.server, self.faults = page, server, []
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        # A breach of the content security policy is one of these.
        page.on(
            "console",
            lambda m: m.type == "error" and "net::" not in m.text and self.faults.append(m.text),
        )

    @property
    def address(self):
        return self.page.url.removeprefix(self.server.origin)

    async def visit(self, address):
        await self.page.goto(self.server.origin + address)
        await self.page.wait_for_selector("h1")

    async def see(self, words, where="body"):
        await expect(self.page.locator(where)).to_contain_text(
            words, timeout=TIMEOUT * 1000, use_inner_text=True
        )

    async def settle(self):
        await self.page.wait_for_selector("main:not([aria-busy])", state="attached")

    async def press(self, *names):
        """Buttons and links, by what they say."""
        for name in names:
            scope = self.page.locator("dialog[open]")
            scope = scope if await scope.count() else self.page
            button, link = (
                scope.get_by_role(role, name=name, exact=True) for role in ("button", "link")
            )
            await button.or_(link).first.click()
            await self.settle()

    async def tap_again_and_again(self, locator, times=2, ms=100):
        """Quickly and on one spot, though the page has answered each tap by the next."""
        box = await locator.bounding_box()
        for pause in 600, *[ms] * (times - 1):
            await self.page.evaluate(f"tapMs = {pause}")
            await self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            await self.settle()
        await self.page.evaluate("tapMs = null")

    @asynccontextmanager
    async def lagging(self):
        """No command reaches the server until the block ends."""
        # In the page, as the browser's own interception may not yet hold the very next request.
        await self.page.evaluate(
            """() => {
                const [send, gate] = [fetch, new Promise((open) => (globalThis.openGate = open))];
                globalThis.fetch = (...request) => gate.then(() => send(...request));
            }"""
        )
        yield
        await self.page.evaluate("openGate()")
        await self.settle()

    async def type(self, *keys):
        for key in keys:
            await self.page.keyboard.press(key)
        await self.settle()

    async def type_as(self, key, code, **modifiers):
        """A key of another layout."""
        await self.page.dispatch_event("body", "keydown", {"key": key, "code": code, **modifiers})
        await self.settle()

    def pile(self, name):
        return self.page.locator(f"button[data-pile='{name}']")

    async def point(self, place):
        """The middle of a pile's top card or, for a card's code, the corner with its index."""
        if len(place) == 2 and place[1] in "CDHS":
            box = await self.page.locator(
                f".board .card:has([href='#card-{place}'])"
            ).bounding_box()
            return box["x"] + 6, box["y"] + 6
        box = await self.pile(place).bounding_box()
        half = min(box["width"], box["height"] / 1.4) / 2
        return box["x"] + box["width"] - half, box["y"] + box["height"] - half

    async def tap(self, *places):
        for place in places:
            is_touch = self.page.viewport_size["width"] != DESKTOP[0]
            await (self.page.touchscreen.tap if is_touch else self.page.mouse.click)(
                *await self.point(place)
            )
            await self.settle()

    async def drag(self, source, target, drop=True, wait=True):
        (x, y), (to_x, to_y) = await self.point(source), await self.point(target)
        path = [(x + (to_x - x) * n / 3, y + (to_y - y) * n / 3) for n in range(4)]
        await self.slide(path, drop, wait)

    async def slide(self, path, drop=True, wait=True):
        if self.page.viewport_size["width"] == DESKTOP[0]:
            for n, point in enumerate(path):
                await self.page.mouse.move(*point)
                if n == 0:
                    await self.page.mouse.down()
            if drop:
                await self.page.mouse.up()
        else:
            screen = await self.page.context.new_cdp_session(self.page)
            touches = [
                ("touchMove" if n else "touchStart", [{"x": x, "y": y}])
                for n, (x, y) in enumerate(path)
            ]
            for kind, points in touches + [("touchEnd", [])] * drop:
                await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        if wait:
            await self.settle()

    async def resize(self, width, height):
        await self.page.set_viewport_size({"width": width, "height": height})
        await self.page.evaluate(
            "new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))"
        )

    async def accessibility_faults(self):
        await self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        found = await self.page.evaluate("axe.run().then((result) => result.violations)")
        return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]

    async def misfits(self):
        """Controls that are off the screen or too small for a finger, and what would scroll."""
        scrolling = await self.page.evaluate(
            """[...document.querySelectorAll("main, .note")]
                .filter((it) => it.scrollHeight > it.clientHeight + 1).map((it) => it.className)"""
        )
        return scrolling + await self.page.evaluate(
            """[...document.querySelectorAll("main :is(a, :enabled:not(option))")].filter((it) => {
                if (it.matches(".pile[aria-disabled], [inert] *, .games div > *")) return false;
                const { width, height, left, top, right, bottom } = it.getBoundingClientRect();
                const overhang = Math.max(-left, -top, right - innerWidth, bottom - innerHeight);
                // Eight columns leave a pile less than a button has, but more than WCAG's 24.
                const least = it.matches(".pile") ? 28 : 43.5;
                const mayScroll = it.closest(".content");
                return Math.min(width, height) < least || (overhang > 0.5 && !mayScroll);
            }).map((it) => it.outerHTML)"""
        )
