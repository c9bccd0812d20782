"""Listening, saying where, and stopping."""

import asyncio
import errno
import io
import ipaddress
import os
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import ifaddr
import segno
import uvicorn
from rich.console import Console
from uvicorn.protocols.http.h11_impl import H11Protocol

from patience._errors import InputError
from patience._formats.files import failure
from patience._search.searcher import ProcessSearcher
from patience._web.app import HEADERS, application
from patience._web.guard import Guard
from patience._web.tabs import Tabs

_USUAL_PORT = 8052
_PORTS_TO_TRY = 20
_LOOPBACK = "127.0.0.1"
_IDLE_SECONDS = 3
_MOST_SEARCHES = 4
_ROUTES = Path("/proc/net/route")


def serve(port: int | None, *, lan: bool, open_browser: bool) -> None:
    """Until Ctrl-C. Without a `port`, a busy one is passed over for the next."""
    listener = _listen("0.0.0.0" if lan else _LOOPBACK, port)
    addresses = lan_addresses() if lan else []
    hosts = [_LOOPBACK, "localhost", "[::1]"]
    if lan:  # A Mac's name.local need not be its host name.
        hosts += [*addresses, socket.gethostname().lower(), "*.local"]

    def new_searcher() -> ProcessSearcher:
        call_soon = asyncio.get_running_loop().call_soon_threadsafe
        return ProcessSearcher(call_soon, lambda: tabs.searches < _MOST_SEARCHES)

    guard, tabs = Guard(), Tabs(new_searcher)

    def url(host: str, token: str = guard.token) -> str:
        return f"http://{host}:{listener.getsockname()[1]}/?token={token}"

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            """Say nothing sooner, as only now can Ctrl-C stop it cleanly."""
            await super().startup(sockets)
            if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
                signal.signal(signal.SIGHUP, self.handle_exit)  # The terminal was closed.
            print(f"Patience is at {url(_LOOPBACK)}")
            if lan:
                invite([url(address) for address in addresses])
            print("Ctrl-C stops it.", flush=True)
            if open_browser:
                # Others can read a browser's command line, so it gets a token that works once.
                once = url(_LOOPBACK, guard.new_ticket())
                threading.Thread(target=webbrowser.open, args=(once,), daemon=True).start()

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            """Close the games here: after SIGTERM, `run` never returns."""
            await super().shutdown(sockets)
            tabs.close()

    config = uvicorn.Config(
        application(tabs.answer, guard, hosts),
        http=_Connection,
        headers=HEADERS,
        log_level="error",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )
    Server(config).run([listener])


class _Connection(H11Protocol):
    """Closes when it is idle. Uvicorn's own waits for ever for a request to begin, or to end."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.loop.call_later(_IDLE_SECONDS, self._close_if_idle, None)

    def _close_if_idle(self, last_request: object) -> None:
        request = self.cycle
        if request is last_request and (not request or request.response_complete):
            self.transport.close()
        elif not self.transport.is_closing():
            self.loop.call_later(_IDLE_SECONDS, self._close_if_idle, request)


def _listen(host: str, port: int | None) -> socket.socket:
    for candidate in (
        (*range(_USUAL_PORT, _USUAL_PORT + _PORTS_TO_TRY), 0) if port is None else (port,)
    ):
        try:
            listener = socket.create_server((host, candidate))
        except OSError as error:
            if port is not None or error.errno != errno.EADDRINUSE:
                cause = failure(OSError(error.errno, os.strerror(error.errno or 0)))
                raise InputError(f"cannot listen on port {candidate}: {cause}") from None
        else:
            # Connections inherit this. Without it, each answer waits 40 ms for an acknowledgement.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            break
    return listener


def lan_addresses() -> list[str]:
    """With the one that a phone is likeliest to reach first: the default route's, on Linux.

    Elsewhere, an address that ends in .1 is mostly a virtual machine's bridge, and homes use
    192.168.
    """
    routes = _ROUTES.read_text().splitlines() if _ROUTES.exists() else []
    default = {name for name, destination, *_ in map(str.split, routes) if destination == "0" * 8}
    found = sorted(
        (adapter.name not in default, ip.endswith(".1"), not ip.startswith("192.168."), ip)
        for adapter in ifaddr.get_adapters()
        for ip in (each.ip for each in adapter.ips)
        if isinstance(ip, str)
    )
    addresses = [ipaddress.ip_address(ip) for *_, ip in found]
    return [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]


def invite(urls: list[str]) -> None:
    print(
        "\nIt is open to your whole network, without encryption. Anyone there who has the\n"
        "address below can see and play your games, so use it only on a network that you trust.\n"
    )
    if not urls:
        print("This machine has no network address, so no phone can reach it.")
        return
    segno.make_qr(urls[0], error="l").terminal(code := io.StringIO(), compact=True, border=2)
    with suppress(UnicodeEncodeError):  # Then it is left out.
        code.getvalue().encode(sys.stdout.encoding)
        # White on black whatever the terminal's own colours: few phones read an inverted code.
        Console().print(code.getvalue(), style="color(231) on color(16)", end="")
    print("On a phone, open", " or\n".join(urls))
