"""A Four Seasons position as the interfaces play it, with moves as notation."""

from collections.abc import Iterable
from functools import cache

from patience._contract.game import State, notation
from patience._contract.layout import Cards, Layout, Move, Note
from patience._games.four_seasons import autoplay, commands, gestures, view
from patience._games.four_seasons.position import Position
from patience.cards import Card


class FourSeasonsState(State):
    __slots__ = ()
    position: Position

    def options(self) -> list[Move]:
        top = self.position.top
        return [_with_card(move, top(move.source)) for move in self.position.legal_moves()]

    def make(self, text: str) -> tuple[Move, State]:
        position = self.position
        move = position.parse_move(text)
        after = FourSeasonsState(self.game, position.play(move))
        return _with_card(move, position.top(move.source)), after

    def layout(self) -> Layout:
        return view.layout(self.position)

    def with_deck(self, deck: Cards) -> State:
        hand = deck[::-1][: len(self.position.hand)]
        return FourSeasonsState(self.game, self.position._replace(hand=hand))

    def greedy_value(self) -> int:
        """Cards up count most. After them, a space is good and a card in the waste is bad."""
        return 4 * self.score + self.position.cross.count(()) - len(self.position.waste)

    def turns(self) -> list[tuple[Move, ...]]:
        from patience._games.four_seasons.engine.packing import pack, play_line
        from patience._games.four_seasons.turns import Turns

        board = pack(self.position)
        board.face_down = self.position.face_down
        played: dict[tuple[int, ...], tuple[tuple[Move, ...], Position]] = {(): ((), self.position)}
        lines = list(map(tuple, Turns(board).lines()))
        for line in lines:
            for length in range(1, len(line) + 1):
                if line[:length] not in played:  # Most lines begin as another does.
                    moves, before = played[line[: length - 1]]
                    (move,), after = play_line(before, [line[length - 1]])
                    played[line[:length]] = (
                        (*moves, _with_card(move, before.top(move.source))),
                        after,
                    )
        return [played[line][0] for line in lines]

    def gather(self, moves: Iterable[str]) -> list[list[str]]:
        line, position = [], self.position
        for text in moves:
            line.append(position.parse_move(text))
            position = position.play(line[-1])
        return list(map(notation, gestures.gather(self.position, line)))

    def read(self, line: str) -> list[str]:
        return notation(commands.read(self.position, line))

    def carry(self, source: str, target: str, count: int | None = None) -> list[str]:
        return notation(commands.carry(self.position, source, target, count))

    def obvious_moves(self, source: str) -> list[str]:
        return notation(autoplay.obvious_moves(self.position, source))

    def safe_moves(self) -> list[str]:
        return notation(autoplay.safe_moves(self.position))

    def finishing_moves(self) -> list[str]:
        return notation(autoplay.finishing_moves(self.position))

    def warning(self) -> Note | None:
        if self.position.hand or not self.position.pseudo_blocked:  # A deal may yet help.
            return None
        text = "The hand is used up, but moves in the cross may free a card."
        return Note("Nothing can go up yet", text, "accent")

    def announcement(self) -> str | None:
        if self.won:
            return "You won! All 52 cards are on the foundations."
        if not self.position.pseudo_blocked:
            return None
        blocked = "Pseudo-blocked: no available card can go to a foundation"
        if self.position.game_over:
            return f"{blocked}.\nGame over: no moves can free one. You put up {self.score} of 52."
        return f"{blocked}, but play goes on."


@cache  # There are few moves and few cards, and a search meets each pair again and again.
def _with_card(move: tuple[str, str], card: Card | None) -> Move:
    return Move(str(move), *move, card)
