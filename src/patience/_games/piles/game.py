"""A pile game as the interfaces play it. A game subclasses `PileGame`, and declares its rules."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from patience._contract.game import Advisor, Difficulty, GameType, Shortcut, State, Strategy
from patience._contract.goal import Clear, Win
from patience._contract.layout import Cards, Layout, Move, Step
from patience._games.piles import gestures, notation, view
from patience._games.piles import position as engine
from patience._games.piles.position import Position
from patience._games.piles.rules import CARDS, Rules
from patience._wording import plural

_DEAL = Shortcut(("d", "space"), "d", "Deal", "Deal from the stock, or turn the waste over")
_UP = (
    Shortcut(("a",), "a", "Auto", "Play every foundation move that cannot hurt"),
    Shortcut(("f",), "f", "", "Put the held card up, or else any that fits"),
    Shortcut(("g",), "up", "", "Put up all that can go, safe or not"),
)


class PileGame(GameType):
    declarations: Mapping[str, Rules]
    """The rules of each rule set."""
    difficulty_bars: Mapping[str, tuple[float, float]] = {}
    """By rule set: a careless player's progress from which a deal is medium, and easy."""

    draw = staticmethod(view.draw)
    describe = staticmethod(view.describe)
    status = staticmethod(view.status)

    def __init_subclass__(cls) -> None:
        """Whatever a game does not say for itself follows from its default rules."""
        rules = next(iter(cls.declarations.values()))
        is_single = rules.foundations == "single"
        board = {f"t{n}": size for n, size in enumerate(rules.columns, 1)}
        board |= {} if rules.foundations == "ace" else {"foundation": 1}
        board |= {"stock": 52 - sum(board.values())} if rules.draw else {}
        deal = _DEAL._replace(help="Deal a card from the stock") if is_single else _DEAL
        derived = {
            "goal": Clear(sum(rules.columns)) if is_single else Win(),
            "board": {} if cls.piles else board,
            "has_safe_moves": not is_single,
            "shortcuts": (*[deal] * bool(rules.draw), *(() if is_single else _UP)),
            "welcome": f"{cls.title}. Type a move such as m t1 f, h for help or q to quit.",
            "moves_help": view.moves_help(rules),
        }
        for name, value in derived.items():
            if name not in vars(cls):
                setattr(cls, name, value)

    def usual_values(self, rule_set: str) -> Mapping[str, str]:
        return self.declarations[rule_set].house_values()

    def declaration(self, rules: str | None) -> Rules:
        rule_set, values = self.read_rules(rules)
        return self.declarations[rule_set].with_house_values(values)

    def declared(self, deck: Cards, rules: str | None) -> PileState:
        """The start of a game, played by the declaration."""
        return PileState(self, Position.deal(self.declaration(rules), deck))

    def begin(self, deck: Cards, rules: str | None) -> State:
        return self.declared(deck, rules)

    def arrange(self, cards: Cards) -> Cards:
        columns = next(iter(self.declarations.values())).columns
        order = self.dealing_order(columns)
        tableau = (cards[n] for n in sorted(range(len(order)), key=order.__getitem__))
        return *tableau, *cards[len(order) :]

    def dealing_order(self, columns: tuple[int, ...]) -> list[int]:
        """The column that each card of a shuffle goes to: row by row, from the left."""
        return [n for row in range(max(columns)) for n, size in enumerate(columns) if row < size]

    def lay_out(self, layout: Layout) -> Layout:
        """A game whose table is not a row over columns moves the piles to their places."""
        return layout

    def strategy(self, rules: str | None) -> Strategy | None:
        from patience._games.piles.coach.reasons import guide_for

        guide = guide_for(self.declaration(rules))
        return guide and guide.strategy()

    def advisor(self) -> Advisor[Any]:
        from patience._games.piles import advisor

        return advisor


class PileState(State):
    __slots__ = ()
    game: PileGame
    position: Position

    def advisor(self) -> Advisor[Position]:
        return PileGame.advisor(self.game)  # A game's own advisor knows only its own positions.

    def difficulty(self) -> Difficulty:
        from patience._games.piles.advisor import difficulty

        sets, rules = self.game.declarations, self.position.rules
        bars = self.game.difficulty_bars
        if not bars:
            return difficulty(self.position)
        own = [bars[name] for name in bars if sets[name] == rules]  # House rules have none.
        return difficulty(self.position, min(own or bars.values()))

    def options(self) -> list[Move]:
        return list(map(self._described, self.position.legal_moves()))

    def make(self, text: str) -> tuple[Move, State]:
        move = notation.read_move(self.position, text)
        return self._described(move), PileState(self.game, self.position.play(move))

    def layout(self) -> Layout:
        return self.game.lay_out(view.layout(self.position))

    def with_deck(self, deck: Cards) -> State:
        return PileState(self.game, self.position.with_deck(deck))

    def key(self) -> str:
        position = self.position
        return f"{super().key()} {position.down} {len(position.stock)} {position.turns}"

    def turns(self) -> list[tuple[Move, ...]]:
        """Moves that differ only in which empty pile they fill are one."""
        position, turns = self.position, list[tuple[Move, ...]]()
        seen = {position.likeness()}
        for move in position.legal_moves():
            if (likeness := position.play(move).likeness()) not in seen:
                seen.add(likeness)
                turns.append((self._described(move),))
        return turns

    def greedy_value(self) -> int:
        """Cards up count most, then cards turned. A card left in the stock or a cell is bad."""
        position = self.position
        if position.rules.foundations == "single":
            return self.score
        in_cells = sum(len(position.piles[cell]) for cell in position.places.cells)
        waiting = in_cells + len(position.stock) + len(position.waste)
        return 4 * self.score - 3 * sum(position.down) - waiting

    def step(self, move: str, layout: Layout | None = None) -> Step:
        made = notation.read_move(self.position, move)
        return self._step(made, [made], layout or self.layout())

    def steps(self, moves: Iterable[str]) -> list[Step]:
        steps, state = [], self
        for whole, parts in gestures.gather(self.position, self._line(moves)):
            steps.append(state._step(whole, parts, state.layout()))
            state = PileState(self.game, state.position.after(parts))
        return steps

    def gather(self, moves: Iterable[str]) -> list[list[str]]:
        line = self._line(moves)
        texts = iter(self._written(line))
        return [[next(texts) for _ in parts] for _, parts in gestures.gather(self.position, line)]

    def read(self, line: str) -> list[str]:
        return self._written(gestures.read(self.position, line))

    def carry(self, source: str, target: str, count: int | None = None) -> list[str]:
        piles = notation.settle(self.position, source, target)
        return self._written(gestures.carry(self.position, *piles, count))

    def obvious_moves(self, source: str) -> list[str]:
        pile = notation.pile_number(self.position, source)
        return self._written(gestures.obvious_moves(self.position, pile))

    def safe_moves(self) -> list[str]:
        return self._written(gestures.safe_moves(self.position))

    def finishing_moves(self) -> list[str]:
        return self._written(gestures.finishing_moves(self.position))

    def _line(self, moves: Iterable[str]) -> list[engine.Move]:
        return notation.read_line(self.position, moves)

    def _written(self, moves: list[engine.Move]) -> list[str]:
        return notation.write_line(self.position, moves)

    def _described(self, move: engine.Move) -> Move:
        position, (source, target, size) = self.position, move
        names, cards = position.places.names, position.face_up(source)
        card = (
            CARDS[cards[-size]] if size <= len(cards) and target != position.places.stock else None
        )
        return Move(notation.write(position, move), names[source], names[target], card)

    def _step(self, whole: engine.Move, parts: list[engine.Move], layout: Layout) -> Step:
        position, made, piles = self.position, self._described(whole), layout.by_name()
        source, target = piles[made.source], piles[made.target]
        text = f"run {source.name} {target.name} {whole.size}" if parts[1:] else str(made)
        turns_up = sum(position.down) - sum(position.after(parts).down)
        words = ""
        if whole.target == position.places.stock:
            words = "turn the waste over"
        elif whole.source == position.places.stock and made.card is None:
            turns_up = whole.size
            words = f"deal {plural(whole.size, 'card') if whole.size > 1 else 'a card'}"
        elif whole.source == position.places.stock:
            turns_up = min(len(position.stock) - 1, 1)
        return Step(text, made.card, source, target, False, whole.size, turns_up, words)
