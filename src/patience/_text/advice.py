"""The coach's answers, in words."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from patience._play.line import Line
from patience._play.snapshot import Suggestion
from patience._text.screen import Screen
from patience._text.wording import listed, wrap
from patience._wording import percent

if TYPE_CHECKING:
    from patience._contract.advice import Review


def hint_text(hint: Suggestion, screen: Screen, *, for_script: bool) -> str:
    """A script is given single moves, which every way of playing takes."""
    reason = f"Hint: {hint.reason} Ask again for the moves." if hint.is_nudge else hint.reason
    lines: list[str] = []
    if for_script and screen.is_visual and len(hint.steps) < len(hint.moves):
        lines += listed(hint.moves, "Hint: "), screen.moves(hint.steps, "In runs: ")
    elif hint.moves:
        lines.append(screen.moves(hint.steps, "Hint: "))
    lines.append(wrap(reason))
    if hint.moves and hint.chance is not None:
        lines.append(f"Chance of winning: {percent(hint.chance)}.")
    if hint.moves and hint.expected_score is not None:
        lines.append(f"Expected score: about {hint.expected_score:.1f}.")
    if hint.why_slow:
        lines.append(wrap(hint.why_slow))
    return "\n".join(lines)


def review_text(review: Review, line: Line, screen: Screen) -> str:
    """The findings, then the remarks on single moves."""
    paragraphs = ["\n".join(map(wrap, review.summary))]
    for remark in review.remarks:
        played = screen.move(line.step(remark.number))
        grade = f", {remark.grade}" if remark.grade else ""
        lines = [wrap(f"Move {remark.number} ({played}){grade}: {remark.text}", "  ")]
        better = line.states[remark.number - 1].steps(remark.better)
        if better and not re.search(rf"\b{', '.join(map(screen.move, better))}\b", remark.text):
            lines.append(screen.moves(better, "  Better: "))
        paragraphs.append("\n".join(lines))
    return "\n\n".join(paragraphs)
