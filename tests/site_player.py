"""The built site on a plain static host, and a player at it."""

import pickle
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from driver import ROOT
from web_player import Player

SUB_PATH = "/some/where/"

# The site's own searches, with no game between them and the caller.
_SEARCH = """async ([task, cancelAfterMs]) => {
    const transport = document.querySelector("script[src$='transport.js']").src;
    const { Searches } = await import(new URL("searches.js", transport));
    const pyodide = new URL(document.documentElement.dataset.pyodide, location.href).href;
    const searches = (globalThis.ownSearches ??= new Searches(pyodide));
    const number = Math.random();
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    searches.start(number, task, 0);
    if (cancelAfterMs) return pause(cancelAfterMs).then(() => searches.cancel(number));
    for (;; await pause(5))
        for (const [about, kind, value] of searches.reports.splice(0))
            if (about === number && kind !== "progress") return [kind, value];
}"""


def built_site():
    """As ./check has left it, unless a source has changed since."""
    folder = ROOT / ".venv/site/built"
    sources = [*ROOT.glob("src/**/*.*"), *ROOT.glob("scripts/checkout/site/*.py")]
    changed = max(path.stat().st_mtime for path in sources if path.suffix != ".pyc")
    last = folder / "service-worker.js"
    if not last.exists() or last.stat().st_mtime < changed:
        subprocess.run([sys.executable, "-m", "checkout.site", folder], check=True)
    return folder


class Host(ThreadingHTTPServer):
    """Serves a folder under a sub-path. Nothing that it sends stays in the browser's own cache."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.origin = f"{self.url}#"  # What a Player puts before an address.
        self.is_up = True
        self.sent = []
        self.held, self.gate = (), threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    @contextmanager
    def holding_back(self, ending):
        """Files whose names end so come only after the block."""
        self.held, self.gate = ending, threading.Event()
        try:
            yield
        finally:
            self.gate.set()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A tab that closes cuts its downloads short."""


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.endswith(self.server.held):
            self.server.gate.wait()
        if not self.server.is_up:
            return
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
            return
        self.path = self.path.replace(SUB_PATH, "/")
        self.server.sent.append(self.path)
        super().do_GET()

    def end_headers(self):
        self.send_header("cache-control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


class SitePlayer(Player):
    async def visit(self, address):
        await self.page.goto(self.server.origin + address)
        await self.wait_for_python()

    async def reload(self):
        await self.page.reload()
        await self.wait_for_python()

    async def wait_for_python(self):
        await self.page.wait_for_selector("#loading", state="detached")
        await self.settle()

    async def search(self, search):
        """Its answer, from one of the site's workers."""
        kind, value = await self.page.evaluate(_SEARCH, [pickle.dumps(search).hex(), 0])
        assert kind == "answer", value
        return pickle.loads(bytes.fromhex(value))

    async def begin_and_cancel(self, search):
        await self.page.evaluate(_SEARCH, [pickle.dumps(search).hex(), 500])
