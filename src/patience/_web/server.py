"""Listening, saying where, and stopping."""

import errno
import ipaddress
import os
import socket
import threading
import webbrowser
from contextlib import suppress

import ifaddr
import segno
import uvicorn

from patience._errors import InputError
from patience._formats.files import failure
from patience._web.app import application
from patience._web.guard import Guard, lasting_token
from patience._web.seats import Seats

_USUAL_PORT = 8052
_PORTS_TO_TRY = 20
_LOOPBACK = "127.0.0.1"


def serve(port: int | None, *, lan: bool, open_browser: bool) -> None:
    """Until Ctrl-C. Without a `port`, a busy one is passed over for the next."""
    listener = _listen("0.0.0.0" if lan else _LOOPBACK, port)
    port = listener.getsockname()[1]
    addresses = _lan_addresses() if lan else []
    own_names = [(name := socket.gethostname().lower()), f"{name}.local"] if lan else []
    hosts = {f"{host}:{port}" for host in (_LOOPBACK, "localhost", *addresses, *own_names)}
    seats = Seats()
    guard = Guard(application(seats), lasting_token(), hosts)

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            """Say nothing sooner, as only now can Ctrl-C stop it cleanly."""
            await super().startup(sockets)
            print(f"Patience is at http://{_LOOPBACK}:{port}/?token={guard.token}")
            if lan:
                _invite([f"http://{address}:{port}/?token={guard.token}" for address in addresses])
            print("Ctrl-C stops it.", flush=True)
            if open_browser:
                # Others can read a browser's command line, so it gets a token that works once.
                url = f"http://{_LOOPBACK}:{port}/?token={guard.ticket()}"
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    config = uvicorn.Config(
        guard,
        log_level="error",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        limit_concurrency=100,
        timeout_graceful_shutdown=1,
    )
    try:
        Server(config).run([listener])
    finally:
        seats.close()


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


def _lan_addresses() -> list[str]:
    """With the likeliest first: homes mostly use 192.168, and containers 172."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = [ipaddress.ip_address(ip) for ip in found if isinstance(ip, str)]
    usable = [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


def _invite(urls: list[str]) -> None:
    print(
        "\nIt is open to your whole network, without encryption. Anyone there who has the\n"
        "address below can see and play your games, so use it only on a network that you trust.\n"
    )
    if not urls:
        print("This machine has no network address, so no phone can reach it.")
        return
    with suppress(UnicodeEncodeError):
        segno.make(urls[0], error="l").terminal(compact=True, border=2)
    print("On a phone, scan that or open", " or\n".join(urls))
