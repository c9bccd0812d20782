"""The solver's and the coach's answers, in words."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from patience._kit.figures import percent

if TYPE_CHECKING:
    from patience._kit.advice import Hint, Review, Solution

_WIDTH = 79
_NO_BREAK = "\u00a0"


def wrap(text: str, indent: str = "") -> str:
    import textwrap

    return textwrap.fill(text, _WIDTH, subsequent_indent=indent, break_on_hyphens=False)


def move_list(moves: Iterable[str], lead: str = "") -> str:
    """Moves in a paragraph, none of them split across lines."""
    unbreakable = (move.replace(" ", _NO_BREAK) for move in moves)
    return wrap(lead + ", ".join(unbreakable), "  ").replace(_NO_BREAK, " ")


def hint_text(hint: Hint) -> str:
    if not hint.moves:
        return wrap(hint.reason)
    lines = [move_list(map(_spoken, hint.moves), "Hint: "), wrap(hint.reason)]
    if hint.chance is not None:
        lines.append(f"Chance of winning: {percent(hint.chance)}.")
    if hint.expected_score is not None:
        lines.append(f"Expected score: about {hint.expected_score:.1f}.")
    return "\n".join(lines)


def check_text(solution: Solution) -> str:
    """What `check` tells a player: the prospects, without giving the moves away."""
    if solution.verdict == "winnable":
        return "Winnable: there is a way to win from here."
    if solution.verdict == "lost":
        return "Lost: no play can win from here."
    if solution.verdict == "unknown":
        return "Unknown: the search stopped with neither a win nor a proof that there is none."
    return f"Best score still possible: {solution.score}."


def review_text(review: Review) -> str:
    """The findings, then the remarks on single moves."""
    paragraphs = ["\n".join(map(wrap, review.summary))]
    for remark in review.remarks:
        lines = [wrap(f"Move {remark.number} ({_spoken(remark.played)}): {remark.text}", "  ")]
        better = [_spoken(move) for move in remark.better]
        if better and not re.search(rf"\b{', '.join(better)}\b", remark.text):
            lines.append(move_list(better, "  Better: "))
        paragraphs.append("\n".join(lines))
    return "\n\n".join(paragraphs)


def _spoken(move: str) -> str:
    """A bare number could be taken for a score."""
    return f"spot {move}" if move.isdigit() else move
