"""The coach's answers, in words."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from patience._kit.figures import percent
from patience._play.line import Line
from patience._play.snapshot import Suggestion
from patience._text.screen import Screen
from patience._text.wording import wrap

if TYPE_CHECKING:
    from patience._kit.advice import Review


def hint_text(hint: Suggestion, screen: Screen) -> str:
    lines = [wrap(hint.reason)]
    if hint.steps:
        lines.insert(0, screen.moves(list(hint.steps), "Hint: "))
        if hint.chance is not None:
            lines.append(f"Chance of winning: {percent(hint.chance)}.")
        if hint.expected_score is not None:
            lines.append(f"Expected score: about {hint.expected_score:.1f}.")
    return "\n".join([*lines, *([wrap(hint.why_slow)] if hint.why_slow else [])])


def review_text(review: Review, line: Line, screen: Screen) -> str:
    """The findings, then the remarks on single moves."""
    paragraphs = ["\n".join(map(wrap, review.summary))]
    for remark in review.remarks:
        played = screen.move(line.step(remark.number))
        lines = [wrap(f"Move {remark.number} ({played}): {remark.text}", "  ")]
        better = line.states[remark.number - 1].steps(remark.better)
        if better and not re.search(rf"\b{', '.join(map(screen.move, better))}\b", remark.text):
            lines.append(screen.moves(better, "  Better: "))
        paragraphs.append("\n".join(lines))
    return "\n\n".join(paragraphs)
