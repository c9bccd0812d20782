"""Cards, letters and charts as coloured cells. Nothing here knows the rules of a game."""
