"""Advice in the pile games, from the cards that the player has seen."""
