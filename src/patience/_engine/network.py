"""The learned evaluation: sparse features, then layers of 128 and 32 units, then one number.

Arithmetic is in integers, so that compiled and interpreted code agree to the last bit on every
machine. The widths stand as literals in the loops, which lets a C compiler vectorise them.

A weights file is gzip of little-endian 16-bit integers: the 32 x 128 second layer, its 32 biases,
the 32 output weights, and then a row of 128 for each feature.
"""

import gzip
import sys
from array import array
from functools import cache
from importlib.resources import files

UNIT = 4096
"""What `Network.value` returns for 1.0."""
SAVED_SUMS = 64
"""How many partial sums a network can save."""


@cache
def load_weights(package: str, name: str) -> "array[int]":
    weights = array("h", gzip.decompress(files(package).joinpath(name).read_bytes()))
    if sys.byteorder == "big":
        weights.byteswap()
    return weights


class Features:
    """Numbers a network's features, each of which is a kind and three small numbers."""

    def __init__(self) -> None:
        self.count = 0

    def kind(self, first: int, second: int = 1, third: int = 1) -> int:
        """A new kind, for `Network.note`, whose numbers have these limits of up to 63."""
        start = self.count
        self.count += first * second * third
        return start << 18 | first << 12 | second << 6 | third


class Network:
    """Call `clear`, then `add` or `note` for each feature of a position, then `value`."""

    def __init__(self, weights: "array[int]") -> None:
        self.hidden_weights = list(weights[:4096])
        self.biases = list(weights[4096:4128])
        self.output = list(weights[4128:4160])
        self.feature_weights = memoryview(weights)[4160:]
        self.sums = [0] * 128
        self.activations = [0] * 128
        self.saved = [0] * 8192  # 128 for each slot.
        self.added = [0] * 1024
        self.count = self.summed = 0

    def clear(self) -> None:
        self.count = self.summed = 0
        for i in range(128):
            self.sums[i] = 0

    def add(self, feature: int) -> None:
        self.added[self.count] = feature
        self.count += 1

    def note(self, kind: int, first: int, second: int, third: int) -> None:
        """Add a feature of a kind. Numbers past its limits share the last place."""
        place = min(first, (kind >> 12 & 63) - 1)
        place = place * (kind >> 6 & 63) + min(second, (kind >> 6 & 63) - 1)
        self.add((kind >> 18) + place * (kind & 63) + min(third, (kind & 63) - 1))

    def save(self, slot: int) -> None:
        """Keep the sums so far, for other positions that share these features."""
        self._sum_rows()
        for i in range(128):
            self.saved[slot * 128 + i] = self.sums[i]

    def restore(self, slot: int) -> None:
        """Instead of `clear`: go on from sums that were saved."""
        self.count = self.summed = 0
        for i in range(128):
            self.sums[i] = self.saved[slot * 128 + i]

    def _sum_rows(self) -> None:
        # Half a row at a time, so that the running sums fit in a processor's registers.
        half = [0] * 64
        for start in range(0, 128, 64):
            for i in range(64):
                half[i] = self.sums[start + i]
            for n in range(self.summed, self.count):
                row = self.added[n] * 128 + start
                for i in range(64):
                    half[i] += self.feature_weights[row + i]
            for i in range(64):
                self.sums[start + i] = half[i]
        self.summed = self.count

    def value(self) -> int:
        self._sum_rows()
        # The first layer counts in 512ths and the others in 1024ths.
        for i in range(128):
            self.activations[i] = min(max(self.sums[i], 0), 4096)
        total = 0
        for unit in range(32):
            weighted = 0
            for i in range(128):
                weighted += self.activations[i] * self.hidden_weights[unit * 128 + i]
            total += max((weighted >> 10) + self.biases[unit], 0) * self.output[unit]
        return total >> 7

    def features(self) -> list[int]:
        """What was added since `clear`, for training."""
        return [self.added[i] for i in range(self.count)]
