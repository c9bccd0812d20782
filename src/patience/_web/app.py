"""The routes: one for commands, one for the page's files, and the page for every other address."""

import json
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from patience._pictures import card_art
from patience._web.seats import Order, Seats
from patience.cards import Deck

_PAGE = Path(__file__).parent / "page"
_LARGEST_BODY = 2000


def application(seats: Seats) -> Starlette:
    html = (_PAGE / "index.html").read_text("utf-8").replace("<!-- cards -->", _cards())

    async def page(_request: Request) -> Response:
        return HTMLResponse(html)

    # Not in a thread: one command at a time is what keeps two tabs from crossing.
    async def command(request: Request) -> Response:
        return JSONResponse(seats.obey(_order(await _body(request))))

    return Starlette(
        routes=[
            Route("/command", command, methods=["POST"]),
            Mount("/page", StaticFiles(directory=_PAGE)),
            Route("/{address:path}", page),
        ]
    )


def _cards() -> str:
    box = f"0 0 {card_art.WIDTH} {card_art.HEIGHT}"
    return "".join(
        f'<symbol id="card-{card.code}" viewBox="{box}">{card_art.face(card)}</symbol>'
        for card in Deck()
    )


async def _body(request: Request) -> bytes:
    body = b""
    try:
        async for chunk in request.stream():
            if len(body := body + chunk) > _LARGEST_BODY:
                raise HTTPException(413, f"A command is at most {_LARGEST_BODY} bytes.")
    except ClientDisconnect:
        raise HTTPException(400, "The command was cut short.") from None
    return body


def _order(body: bytes) -> Order:
    try:
        words = json.loads(body)
    except (ValueError, RecursionError):
        words = None
    match words:
        case [seat, turn, address, command, *arguments] if all(
            isinstance(word, str) and word.isprintable() for word in words
        ):
            return Order(seat, turn, address, command, arguments)
    raise HTTPException(400, "A command is a JSON list of four or more strings.")
