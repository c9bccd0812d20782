"""Games on a square grid with no discards, which share a coach, a solver and a review."""
