"""Advice from the cards that a player has seen."""
