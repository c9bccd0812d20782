"""The review of Four Seasons: what each move cost on the cards seen, and which one lost."""
