"""Addresses to send to a friend. Each holds all that it needs, and means the same for ever."""

from datetime import date

from patience._contract.game import GameType
from patience._errors import InputError
from patience._formats.records import Record, parse_record

_LONGEST_TOKEN = 8000  # Chat programs and browsers cut longer addresses short.
_LARGEST_RECORD = 200_000


def deal_address(deal: Record, practice: bool = False, pick: str | None = None) -> str:
    return _with_query(f"/deal/{deal.game.name}/{deal.deal}", deal.rules, practice, pick)


def daily_address(
    game: GameType, rules: str | None, practice: bool, day: date | None = None
) -> str:
    """Without a day, it is of the day on which it is opened."""
    return _with_query(f"/daily/{game.name}" + f"/{day}" * bool(day), rules, practice, None)


def _with_query(path: str, rules: str | None, practice: bool, pick: str | None) -> str:
    query = {"rules": rules, "practice": practice and "on", "pick": pick}
    options = "&".join(f"{key}={value}" for key, value in query.items() if value)
    return f"{path}?{options}".removesuffix("?")


def strategy_address(
    game: GameType, rules: str | None, name: str = "", kind: str = "strategy"
) -> str:
    """Of a strategy page or one of its principles, or else of that one's "example" or "drill"."""
    return f"/{kind}/{game.name}/{name}".removesuffix("/") + (f"?rules={rules}" if rules else "")


def replay_token(record: Record) -> str | None:
    """A game's record, compressed and in URL-safe base 64. None if it is too long for a link."""
    import base64
    import json
    import zlib

    fields = record.as_json()
    if record.deal:
        del fields["deck"]
    text = json.dumps(fields, separators=(",", ":")).encode()
    token = base64.urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")
    return token if len(token) <= _LONGEST_TOKEN and len(text) <= _LARGEST_RECORD else None


def record_from_token(token: str) -> Record:
    import base64
    import zlib

    too_long = InputError("that link is longer than any that Patience makes")
    if len(token) > _LONGEST_TOKEN:
        raise too_long
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(token + "=="), _LARGEST_RECORD + 1)
    except (ValueError, zlib.error):
        text = b""
    if len(text) > _LARGEST_RECORD:
        raise too_long
    if not unpacker.eof:  # The checksum comes last.
        raise InputError("that link has been cut short or changed; ask for it again")
    return parse_record(text.decode(errors="replace"))
