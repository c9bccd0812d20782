"""Four Seasons on the full screen."""
