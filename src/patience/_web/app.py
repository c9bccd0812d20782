"""The routes: one for commands, one for the page's files, and the page for every other address."""

from collections.abc import Callable, Sequence
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from patience._errors import InputError
from patience._pictures import card_art
from patience._web.guard import Guard
from patience.cards import Deck

PAGE = Path(__file__).parent / "page"
HEADERS = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cache-control", "no-store"),  # Or a script of another release might be kept.
]
# Not from mimetypes, which on Windows reads the registry and may call a script plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_LARGEST_REQUEST = 110_000_000  # An import of 50 MB, with every character escaped.
_OLD_COOKIE = "patience-token"


def application(answer: Callable[[str], str], guard: Guard, hosts: Sequence[str]) -> Starlette:
    html = page_html()
    files = {path.name: path for path in PAGE.iterdir() if path.suffix in _TYPES}

    async def page(request: Request) -> Response:
        """Anyone may have the page. It holds the token only for a visitor who has shown it."""
        has_cookie = guard.is_token(request.cookies.get(_OLD_COOKIE, ""))
        is_welcome = guard.admits(request.query_params.get("token", "")) or has_cookie
        token = f'<meta name="token" content="{guard.token}">' if is_welcome else ""
        response = HTMLResponse(html.replace("</head>", f"{token}</head>"))
        if has_cookie:  # Release 2 set it, and a browser sends it to every port of this machine.
            response.delete_cookie(_OLD_COOKIE)
        return response

    async def file(request: Request) -> Response:
        if not (path := files.get(request.path_params["name"])):
            raise HTTPException(404)
        return Response(path.read_bytes(), media_type=_TYPES[path.suffix])

    # Not in a thread: one command at a time is what keeps two tabs from crossing.
    async def command(request: Request) -> Response:
        if not guard.is_token(request.headers.get("patience-token", "")):
            raise HTTPException(403, "Open the address that patience web printed, token and all.")
        try:
            return Response(answer(await _text(request)), media_type="application/json")
        except (InputError, UnicodeDecodeError, ClientDisconnect) as error:
            raise HTTPException(400, str(error)) from None

    return Starlette(
        routes=[
            Route("/command", command, methods=["POST"]),
            Route("/page/{name:path}", file),
            Route("/{address:path}", page),
        ],
        # A name that we do not know has been pointed at this machine by somebody's DNS.
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=hosts)],
    )


def page_html() -> str:
    """index.html, with the cards' faces in it."""
    faces = card_art.symbols(Deck())
    return (PAGE / "index.html").read_text("utf-8").replace("<!-- cards -->", faces)


async def _text(request: Request) -> str:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > _LARGEST_REQUEST:
            raise HTTPException(413, "That is too large: an import is at most 50 MB.")
    return body.decode()
