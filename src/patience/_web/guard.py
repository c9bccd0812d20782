"""Who may talk to the server. Any web page can send it requests, so every one is checked."""

import os
import secrets
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from patience._store.folder import data_folder

_COOKIE = "patience-token"
_COOKIE_SECONDS = 365 * 24 * 3600
_TOKEN_BYTES = 16
_HEADERS = {
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-cache",
}


def lasting_token() -> str:
    """Kept beside the saved games if it can be, so that a bookmark survives a restart."""
    token = secrets.token_hex(_TOKEN_BYTES)
    with suppress(OSError, RuntimeError):
        path = Path(data_folder(), "web-token")
        with suppress(FileNotFoundError, UnicodeError):
            if len(kept := path.read_text("ascii").strip()) == len(token) and kept.isalnum():
                return kept
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
            file.write(token)
    return token


class Guard:
    def __init__(self, app: ASGIApp, token: str, hosts: Collection[str]) -> None:
        self.token = token
        self._app = app
        self._hosts = hosts
        self._tickets: set[str] = set()

    def ticket(self) -> str:
        """A token that is good for one visit."""
        self._tickets.add(ticket := secrets.token_hex(_TOKEN_BYTES))
        return ticket

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await (self._intercept(Request(scope)) or self._app)(scope, receive, with_headers)

    def _intercept(self, request: Request) -> Response | None:
        # A name that we do not know has been pointed at this machine by somebody's DNS.
        host = request.headers.get("host", "").lower()
        if host not in self._hosts and f"{host}:80" not in self._hosts:
            return PlainTextResponse("This server does not answer to that name.", 400)
        is_read = request.method in ("GET", "HEAD")
        if not is_read and request.headers.get("origin", "").lower() != f"http://{host}":
            return PlainTextResponse("Only this server's own page may send it commands.", 403)

        offered = request.query_params.get("token", "") if is_read else ""
        if self._is_token(offered) or offered in self._tickets:
            self._tickets.discard(offered)
            url = request.url.remove_query_params("token")
            # Only one slash, or the browser would take the path for another site's name.
            path = "/" + url.path.lstrip("/\\")
            welcome = RedirectResponse(path + (f"?{url.query}" if url.query else ""), 303)
            welcome.set_cookie(_COOKIE, self.token, _COOKIE_SECONDS, httponly=True, samesite="lax")
            return welcome
        if not self._is_token(request.cookies.get(_COOKIE, "")):
            return PlainTextResponse(
                "Open the address that patience web printed, token and all.", 403
            )
        return None

    def _is_token(self, offered: str) -> bool:
        return secrets.compare_digest(offered.encode(errors="replace"), self.token.encode())
