"""Blackjack Square on the full screen."""
