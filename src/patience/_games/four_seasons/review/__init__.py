"""The review of Four Seasons: what each move cost on the cards seen, and which one lost."""

from patience._games.four_seasons.review.report import judge, review

__all__ = ["judge", "review"]
