"""The scrolling interface."""
