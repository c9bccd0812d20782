"""Games in which each dealt card goes on a spot for good, and rows and columns score as hands."""
