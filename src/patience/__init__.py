"""Solitaire for the terminal: Four Seasons and Blackjack Square."""
