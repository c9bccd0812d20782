"""The coach, which knows only the cards that a player has seen."""
