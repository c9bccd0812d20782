"""The games, solvers and coaches for Python programs. Import their names from `patience`."""

from patience._contract.advice import Hint, Playout, Remark, Review, Solution
from patience._contract.layout import Move

# A pickle names its class's module, and only the public one is sure to stay.
for _class in Hint, Move, Playout, Remark, Review, Solution:
    _class.__module__ = "patience"
