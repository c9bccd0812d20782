"""The solver for every declaration: one search, over either of two forms of a position."""
