"""What can be typed beyond a single move: short moves, runs and autoplay."""

import re

from patience._errors import IllegalMoveError, UnreadableMoveError, quote
from patience._games.four_seasons.autoplay import (
    all_up,
    automatic_moves,
    obvious_moves,
    one_up,
    skipping_moves,
)
from patience._games.four_seasons.notation import ANY_FOUNDATION, CROSS, DEAL, Move, pile_named
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.runs import run_moves

_PILE = r"(?:[wf+]\s*)?[0-9]|[hwf]"
# The first pile keeps its digit, so that "run w3" is half a command, and not the waste to w3.
_RUN = re.compile(rf"run\s*((?>{_PILE}))\s*({_PILE})\s*([0-9]{{1,2}})?")
# Two keys come first, so that "w 1" is the waste to w1, and not half a move.
_SHORT = re.compile(rf"([hwf0-9])\s*([hwf0-9])|({_PILE})\s*({_PILE})")


def read(position: Position, line: str) -> list[Move]:
    words = " ".join(line.lower().split())
    word = words.replace(" ", "")
    if word in ("d", "deal"):
        return [DEAL]
    if word in ("a", "auto", "autoplay"):
        return _autoplay(position)
    if word == ANY_FOUNDATION:
        return _going_up(one_up(position))
    if word == "up":
        return _going_up(all_up(position))
    if word == "skip":
        return skipping_moves(position)
    if word.startswith("m"):
        return [position.parse_move(line)]
    if run := _RUN.fullmatch(words):
        source, target = _settled(position, _pile(run[1]), _pile(run[2]))
        return run_moves(position, source, target, int(run[3]) if run[3] else None)
    if word.startswith("run"):
        raise UnreadableMoveError("run names two piles and perhaps a count, as in run w3 w1 2")
    if short := _SHORT.fullmatch(words):
        source, target = map(_pile, filter(None, short.groups()))
        if source == target:
            return obvious_moves(position, source)
        return carry(position, source, target, None)
    raise UnreadableMoveError(f"{quote(line.strip())} is not a command; h lists them")


def carry(position: Position, source: str, target: str, count: int | None) -> list[Move]:
    if count is None and target in CROSS and not position.pile(target):
        count = 1  # Every run fits a space, so only the player can say that more should go.
    return run_moves(position, *_settled(position, source, target), count)


def _settled(position: Position, source: str, target: str) -> Move:
    """The move between two piles, with a bare `f` turned into the foundation that it means."""
    return position.parse_move(f"m {source} {target}")


def _pile(text: str) -> str:
    word = text.replace(" ", "")
    return pile_named(f"w{word}" if word.isdigit() else word)


def _going_up(moves: list[Move]) -> list[Move]:
    if moves:
        return moves
    raise IllegalMoveError("no card can go to a foundation")


def _autoplay(position: Position) -> list[Move]:
    if moves := automatic_moves(position):
        return moves
    risky = _going_up(position.foundation_moves())[0]
    raise IllegalMoveError(
        "each card that can go up may be needed in the cross", _tip=f"{risky} plays one anyway"
    )
