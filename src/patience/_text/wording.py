"""Paragraphs and lists that fit a terminal."""

from collections.abc import Iterable

_WIDTH = 79
_NO_BREAK = "\u00a0"


def wrap(text: str, indent: str = "") -> str:
    if len(text) <= _WIDTH:
        return text
    import textwrap

    return textwrap.fill(text, _WIDTH, subsequent_indent=indent, break_on_hyphens=False)


def listed(items: Iterable[str], lead: str = "") -> str:
    """Moves or cards in a paragraph, none of them split across lines."""
    unbreakable = (item.replace(" ", _NO_BREAK) for item in items)
    return wrap(lead + ", ".join(unbreakable), "  ").replace(_NO_BREAK, " ")
