"""The scrolling interface."""

from patience._text.screen import board, title

__all__ = ["board", "title"]
