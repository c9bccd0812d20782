"""A Gymnasium environment for every game. Importing this registers them.

>>> import gymnasium
>>> env = gymnasium.make("patience.gym:patience/FourSeasons-v0", rules="wrap")
"""

from typing import Any

try:
    import gymnasium
except ImportError as error:
    raise ImportError(
        "patience.gym needs Gymnasium: install patience with its gym extra"
    ) from error
import numpy as np
from numpy.typing import NDArray

from patience._api.game import Game, new_game
from patience._checks import whole_number
from patience._contract.layout import Move
from patience._errors import InputError, quote
from patience._games import GAMES
from patience.cards import Deck

__all__ = ["PatienceEnv"]

_COLUMNS = {card: column for column, card in enumerate(Deck())}
_MOST_STEPS = 1000
_DEALS = 10**8, 10**9  # Those of a random game.

_Observation = NDArray[np.int8]


class PatienceEnv(gymnasium.Env[_Observation, int | np.integer]):
    """An action moves a card from one pile to another, and its reward is what the score gains.

    An observation has a row for each pile and a column for each card of an unshuffled `Deck`. A
    card in sight is marked with its depth: 1 on top, 2 beneath that, and so on. In a game with
    columns, one more column counts each pile's face-down cards.
    """

    metadata: dict[str, Any] = {"render_modes": ["ansi", "human"], "render_fps": 2}  # noqa: RUF012

    def __init__(self, name: str, rules: str | None = None, render_mode: str | None = None) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InputError(f"there is no render mode {quote(render_mode)}; use ansi or human")
        self.render_mode = render_mode
        self.game: Game = new_game(name, deal=1, rules=rules)
        """The game in play. Its `record` and its `copy` hold the face-down cards."""
        piles = self.game._state.layout().piles
        self.actions = tuple(
            (source.name, target.name)
            for source in piles
            for target in piles
            if source.gives and target is not source
        )
        """The source and the target of each action."""
        self._legal: dict[tuple[str, str], Move] = {}
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self._shape = len(piles), len(_COLUMNS) + any(pile.fan for pile in piles)
        self.observation_space = gymnasium.spaces.Box(0, len(_COLUMNS), self._shape, np.int8)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        """Deal at random, or the number in `options["deal"]`."""
        super().reset(seed=None if seed is None else whole_number(seed, "a seed", least=0))
        deal = (options or {}).get("deal", self.np_random.integers(*_DEALS))
        self.game = new_game(self.game.name, deal=deal, rules=self.game.rules)
        return self._observe(illegal=False)

    def step(
        self, action: int | np.integer
    ) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        """An action that the mask rules out changes nothing."""
        if action not in self.action_space:
            raise InputError(f"{quote(action)} is not an action; use 0 to {len(self.actions) - 1}")
        score = self.game.score
        if move := self._legal.get(self.actions[action]):
            self.game.play(move)
        observation, info = self._observe(illegal=move is None)
        return observation, float(self.game.score - score), self.game.finished, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that masked learners look for."""
        return np.array([action in self._legal for action in self.actions])

    def render(self) -> Any:
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def _observe(self, *, illegal: bool) -> tuple[_Observation, dict[str, Any]]:
        self._legal = {(move.source, move.target): move for move in self.game.legal_moves()}
        observation = np.zeros(self._shape, np.int8)
        for row, pile in enumerate(self.game._state.piles()):
            observation[row, len(_COLUMNS) :] = pile.face_down
            for depth, card in enumerate(reversed(pile.seen), 1):
                observation[row, _COLUMNS[card]] = depth
        if self.render_mode == "human":
            self.render()
        mask = self.action_masks().astype(np.int8)  # As `action_space.sample` wants it.
        return observation, {"action_mask": mask, "illegal": illegal, "won": self.game.won}


for _name, _game in GAMES.items():
    gymnasium.register(
        f"patience/{_game.title.replace(' ', '')}-v0",
        f"{__name__}:{PatienceEnv.__name__}",
        max_episode_steps=_MOST_STEPS,
        kwargs={"name": _name},
    )
