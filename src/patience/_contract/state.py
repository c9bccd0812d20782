"""`State` is defined beside `GameType`, since each refers to the other."""

from patience._contract.game import SOLVER_MEGABYTES, SOLVER_SECONDS, State

__all__ = ["SOLVER_MEGABYTES", "SOLVER_SECONDS", "State"]
