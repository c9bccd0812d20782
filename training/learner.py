"""Fit a floating-point twin of `patience._engine.network.Network`, and save it in integers."""

import gzip
from array import array
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit, log_expit

Floats = NDArray[np.float32]
Sample = tuple[list[int], float]
"""A position's features, and the value that the network should give it."""

FIRST, SECOND = 128, 32
ACTIVE_CAP = 8.0
WEIGHT_CAP = 3.9  # Keeps the second layer's sums inside 32 bits.
BATCH = 1024


class Adam:
    def __init__(self, weights: Floats) -> None:
        self.weights = weights.astype(np.float32)
        self._mean = np.zeros_like(self.weights)
        self._square = np.zeros_like(self.weights)

    def step(self, gradient: Floats, rate: float, rows: slice | NDArray = slice(None)) -> None:
        self._mean[rows] = mean = 0.9 * self._mean[rows] + 0.1 * gradient
        self._square[rows] = square = 0.995 * self._square[rows] + 0.005 * gradient**2 + 1e-20
        self.weights[rows] -= rate * mean / (np.sqrt(square) + 1e-6)


class Learner:
    """Learns a chance (as its logit) if `logistic`, and otherwise a score."""

    def __init__(self, features: int, *, logistic: bool, seed: int) -> None:
        self.logistic = logistic
        self.random = random = np.random.default_rng(seed)
        self.rows = Adam(random.normal(0, 0.02, (features, FIRST)))
        self.second = Adam(random.normal(0, FIRST**-0.5, (FIRST, SECOND)))
        self.biases = Adam(np.full(SECOND, 0.1))
        self.output = Adam(np.resize([0.2, -0.2] if logistic else [1.0, 1.0, -1.0], SECOND))
        self.seen = np.zeros(features, bool)

    def load(self, path: Path) -> None:
        """Go on from weights that were saved."""
        whole = np.frombuffer(gzip.decompress(path.read_bytes()), "<i2")
        second, biases, output, rows = np.split(whole, np.cumsum([FIRST * SECOND, SECOND, SECOND]))
        self.second = Adam(second.reshape(SECOND, FIRST).T / 1024)
        self.biases = Adam(biases / 512)
        self.output = Adam(output / 1024)
        self.rows = Adam(rows.reshape(-1, FIRST) / 512)
        self.seen = self.rows.weights.any(axis=1)

    def learn(self, samples: list[Sample], rate: float) -> float:
        """One shuffled pass over the samples. Returns the root mean square error on the way."""
        ends = np.cumsum([0, *(len(features) for features, _ in samples)])
        columns = np.fromiter(chain.from_iterable(f for f, _ in samples), np.int32, ends[-1])
        shape = len(samples), len(self.seen)
        inputs = csr_array((np.ones(ends[-1], np.float32), columns, ends), shape)
        targets = np.array([target for _, target in samples], np.float32)
        batches = np.array_split(self.random.permutation(shape[0]), max(shape[0] // BATCH, 1))
        return float(np.sqrt(np.mean([self._step(inputs[b], targets[b], rate) for b in batches])))

    def _step(self, inputs: csr_array, targets: Floats, rate: float) -> float:
        used = np.flatnonzero(np.bincount(inputs.indices, minlength=len(self.seen)))
        self.seen[used] = True
        first = np.clip(inputs @ self.rows.weights, 0, ACTIVE_CAP)
        second = np.maximum(first @ self.second.weights + self.biases.weights, 0)
        values = second @ self.output.weights
        errors = (expit(values) if self.logistic else values) - targets

        at_output = errors / len(errors)
        at_second = np.outer(at_output, self.output.weights) * (second > 0)
        at_first = at_second @ self.second.weights.T * ((first > 0) & (first < ACTIVE_CAP))
        self.output.step(at_output @ second, rate)
        self.biases.step(at_second.sum(axis=0), rate)
        self.second.step(first.T @ at_second, rate)
        self.rows.step(inputs[:, used].T @ at_first, rate, used)
        np.clip(self.second.weights, -WEIGHT_CAP, WEIGHT_CAP, out=self.second.weights)
        return float(np.mean(errors**2))

    def quantised(self) -> "array[int]":
        parts = (
            self.second.weights.T * 1024,
            self.biases.weights * 512,
            self.output.weights * 1024,
            self.rows.weights * self.seen[:, None] * 512,
        )
        whole = np.concatenate([np.rint(part).ravel() for part in parts])
        return array("h", whole.astype(np.int16).tobytes())

    def save(self, path: Path) -> None:
        little_endian = np.asarray(self.quantised()).astype("<i2").tobytes()
        path.write_bytes(gzip.compress(little_endian, mtime=0))


def falling_rate(done: float, highest: float) -> float:
    """The learning rate when this share of the training is done."""
    return highest * min(done * 50 + 0.1, 1.0) * (0.01 + 0.99 * (1 - done) ** 1.5)


def fit_chances(rows: Sequence[Sequence[float]]) -> tuple[float, ...]:
    """The weight of each column but the last, and a base, for the logit of that last: a win."""
    *columns, wins = np.array(rows, float).T
    inputs = np.array([*columns, np.ones_like(wins)])

    def surprise(line: Floats) -> float:
        return float(-log_expit(line @ inputs * (2 * wins - 1)).mean())

    return tuple(round(float(x), 4) for x in minimize(surprise, np.zeros(len(inputs))).x)
