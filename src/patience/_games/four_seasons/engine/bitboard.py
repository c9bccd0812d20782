"""A position as a few sets of cards, the moves that change it, and a tree of such positions.

The cross is held without pile numbers, so the orders of its five piles are one position. It has
`tops`, and `bases`, which lie on nothing. Any other card lies on one of the next rank, whose suit
takes two bits to name: one is in the set `on_odd_suit`, and the other in `on_high_suit`.

A move is `card * 64 + target`, where the target is a card, SPACE, UP or WASTE. A *stage* is which
cards are in the hand, in the waste and up, however the cross is arranged.
"""

from collections.abc import Sequence

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._engine.storage import HashTable

NO_CARD = 52
SPACE, UP, WASTE = 52, 53, 54
NO_ACE = 13  # For the ace's rank under wrap rules, where every rank can hold another.
_WASTE_AND_TURN, _UP, _BASES, _ON_ODD_SUIT, _ON_HIGH_SUIT, _TOPS = range(6)
_ORIGIN = 6  # The column after those that a board drafts: the parent, above 12 bits for the move.


def ahead_of(cards: int, card: int) -> int:
    """How many of the cards must go up before this one can."""
    return bits.of_suit(cards & bits.CARD[card] - 1, card & 3)


def held_back_by(cards: int) -> int:
    """Every card that cannot go up until one of these has."""
    held = cards << 4 & bits.DECK
    held |= held << 4 & bits.DECK
    held |= held << 8 & bits.DECK
    held |= (held & bits.DECK >> 16) << 16
    return held | (held & bits.DECK >> 32) << 32


def wanted(up: int) -> int:
    """The cards that the foundations need next, given those that are up."""
    return (up << 4 | 15) & ~up & bits.DECK


def with_turn(waste: int, dealt: int) -> int:
    """Pack the waste and the number of cards dealt into one integer."""
    return waste + bits.CARD[52] * dealt


def waste_of(waste_and_turn: int) -> int:
    return waste_and_turn & bits.DECK


def turn_of(waste_and_turn: int) -> int:
    return waste_and_turn >> 52


class Bitboard:
    def __init__(
        self, ace: int, cross: Sequence[Sequence[int]], waste: Sequence[int], hand: Sequence[int]
    ) -> None:
        """Piles run from the bottom up, and the hand is in dealing order. Other cards are up."""
        self.ace = ace
        self.face_down = False  # If it is set, the hand's card can only be dealt.
        self.order = [0] * 48  # The waste and then the hand, as they were or will be dealt.
        self.end = 0
        for card in (*waste, *hand):
            self.order[self.end] = card
            self.end += 1
        self.order[self.end] = NO_CARD
        self.undealt = [0] * 48  # The hand at each turn.
        for turn in range(self.end - 1, -1, -1):
            self.undealt[turn] = self.undealt[turn + 1] | bits.CARD[self.order[turn]]

        self.dealt = len(waste)
        self.waste = self.undealt[0] & ~self.undealt[self.dealt]
        self.up = bits.DECK & ~self.undealt[0]
        self.tops = self.bases = self.on_odd_suit = self.on_high_suit = 0
        for pile in cross:
            target = SPACE
            for card in pile:
                self.up &= ~bits.CARD[card]
                self.drop(card, target)
                target = card
        self.moves = [0] * 48

    def cross(self) -> int:
        return bits.DECK & ~(self.up | self.waste | self.undealt[self.dealt])

    def hand_size(self) -> int:
        return self.end - self.dealt

    def won(self) -> bool:
        return self.up == bits.DECK

    def top_of(self, waste: int, dealt: int) -> int:
        """The top card of a waste: the one that was dealt last."""
        if not waste:
            return NO_CARD
        while not waste & bits.CARD[self.order[dealt - 1]]:
            dealt -= 1
        return self.order[dealt - 1]

    def under(self, card: int) -> int:
        """The card beneath this one in the cross."""
        if self.bases & bits.CARD[card]:
            return NO_CARD
        suit = (self.on_odd_suit >> card & 1) + 2 * (self.on_high_suit >> card & 1)
        return ((card >> 2) + 1) % 13 * 4 + suit

    def holders(self, rank: int) -> int:
        """The cards that one of this rank may lie on."""
        above = (rank + 1) % 13
        return 0 if above == self.ace else bits.RANK[above]

    def held(self, rank: int) -> int:
        """The cards that may lie on one of this rank."""
        return 0 if rank == self.ace else bits.RANK[(rank + 12) % 13]

    def spaces(self) -> int:
        spaces = 5
        bases = self.bases
        while bases:
            bases &= bases - 1
            spaces -= 1
        return spaces

    def safe_cards(self, up: int) -> int:
        """The cards that can go up now without turning a won game into a lost one.

        A card that stays down is of use only to hold one of the rank below. It is safe when each of
        those is up already or is safe itself, for then any line that uses it can send them up too.
        """
        needed = wanted(up)
        safe = 0
        rest = needed
        while rest:
            rank = bits.lowest(rest) >> 2
            rest &= ~bits.RANK[rank]
            if not self.held(rank) & ~(up | safe):
                safe |= needed & bits.RANK[rank]
        return safe

    def list_moves(self) -> int:
        """Fill `moves` and return their number. A safe move stands alone: it is as good as any."""
        hand = 0 if self.face_down else bits.CARD[self.order[self.dealt]] & bits.DECK
        board = self.tops | bits.CARD[self.top_of(self.waste, self.dealt)] & bits.DECK
        ready = (board | hand) & wanted(self.up)
        if ready and (safe := ready & self.safe_cards(self.up)):
            self.moves[0] = bits.lowest(safe & board or safe) * 64 + UP
            return 1

        count = 0
        while ready:
            self.moves[count] = bits.lowest(ready) * 64 + UP
            count += 1
            ready &= ready - 1
        has_space = self.spaces() > 0
        sources = board | hand
        while sources:
            card = bits.lowest(sources)
            sources &= sources - 1
            targets = self.tops & self.holders(card >> 2)
            if has_space and not self.bases & bits.CARD[card]:
                targets |= bits.CARD[SPACE]
            while targets:
                self.moves[count] = card * 64 + bits.lowest(targets)
                count += 1
                targets &= targets - 1
        if self.dealt < self.end:
            self.moves[count] = self.order[self.dealt] * 64 + WASTE
            count += 1
        return count

    def is_cross_move(self, move: int) -> bool:
        """Whether the move stays within the cross. Those, and only those, can be taken back."""
        return move & 63 <= SPACE and self.tops & bits.CARD[move >> 6] != 0

    def play(self, move: int) -> None:
        card = move >> 6
        target = move & 63
        if self.tops & bits.CARD[card]:
            self._lift(card)
        elif self.waste & bits.CARD[card]:
            self.waste &= ~bits.CARD[card]
        else:
            self.dealt += 1
        if target == UP:
            self.up |= bits.CARD[card]
        elif target == WASTE:
            self.waste |= bits.CARD[card]
        else:
            self.drop(card, target)

    def play_if_seen(self, move: int) -> None:
        """Play the hand card's move, unless the card is face down."""
        if not self.face_down:
            self.play(move)

    def clear_cross(self, waste: int, dealt: int, up: int) -> None:
        """Go to another stage of the same deal, with the cross still to be dropped into place."""
        self.waste, self.dealt, self.up = waste, dealt, up
        self.tops = self.bases = self.on_odd_suit = self.on_high_suit = 0

    def swap_with_next(self, turn: int) -> None:
        """Let a card that is further down the hand change places with the next one."""
        self.order[self.dealt], self.order[turn] = self.order[turn], self.order[self.dealt]
        while turn > self.dealt:
            self.undealt[turn] = self.undealt[turn + 1] | bits.CARD[self.order[turn]]
            turn -= 1

    def _lift(self, card: int) -> None:
        others = bits.DECK & ~bits.CARD[card]
        self.tops = (self.tops | bits.CARD[self.under(card)]) & others
        self.bases &= others
        self.on_odd_suit &= others
        self.on_high_suit &= others

    def drop(self, card: int, target: int) -> None:
        self.tops = self.tops & ~bits.CARD[target] | bits.CARD[card]
        if target == SPACE:
            self.bases |= bits.CARD[card]
        if target & 1:
            self.on_odd_suit |= bits.CARD[card]
        if target & 2:
            self.on_high_suit |= bits.CARD[card]

    def waste_and_turn(self) -> int:
        return with_turn(self.waste, self.dealt)

    def draft_stage(self, rows: HashTable) -> None:
        """Write the two columns that say which cards are where, however the cross is arranged."""
        rows.draft[_WASTE_AND_TURN] = self.waste_and_turn()
        rows.draft[_UP] = self.up

    def draft_position(self, rows: HashTable) -> None:
        """Write six columns, of which the first five tell positions apart."""
        self.draft_stage(rows)
        rows.draft[_BASES] = self.bases
        rows.draft[_ON_ODD_SUIT] = self.on_odd_suit
        rows.draft[_ON_HIGH_SUIT] = self.on_high_suit
        rows.draft[_TOPS] = self.tops

    def load(self, rows: HashTable, row: int) -> None:
        first = row * rows.width
        self.waste = waste_of(rows.cells[first + _WASTE_AND_TURN])
        self.dealt = turn_of(rows.cells[first + _WASTE_AND_TURN])
        self.up = rows.cells[first + _UP]
        self.bases = rows.cells[first + _BASES]
        self.on_odd_suit = rows.cells[first + _ON_ODD_SUIT]
        self.on_high_suit = rows.cells[first + _ON_HIGH_SUIT]
        self.tops = rows.cells[first + _TOPS]


class Tree:
    """The positions that a search has reached, each with the move that first led to it.

    Nodes are numbered in the order that they were reached, from the root, 0.
    """

    def __init__(self, memory: Allowance) -> None:
        self.nodes = HashTable(keys=5, values=2, memory=memory)

    def reset(self, board: Bitboard) -> None:
        """Forget everything, and start again from the board's position."""
        self.board = board
        self.nodes.clear()
        self.nodes.draft[_ORIGIN] = 0
        board.draft_position(self.nodes)
        self.nodes.add()

    def visit(self, node: int) -> None:
        """Set the board to a node's position."""
        self.board.load(self.nodes, node)

    def add(self, node: int, move: int) -> int:
        """Note that the move from a node gave the board's position. The new node, or 0 if known."""
        origin = node
        self.nodes.draft[_ORIGIN] = origin << 12 | move
        self.board.draft_position(self.nodes)
        child = self.nodes.add()
        return child if self.nodes.was_added else 0

    def explore(self, root: int, effort: int, cross_only: bool) -> None:
        """Add the positions that follow from `root` without the hand's next card."""
        board = self.board
        node = root
        while node < self.nodes.size < root + effort:
            self.visit(node)
            tops = sources = board.tops
            space = bits.CARD[SPACE] if board.spaces() else 0
            going_up = 0
            if not cross_only:
                going_up = wanted(board.up)
                if not board.face_down:  # Or the deal is about to cover the waste.
                    sources |= bits.CARD[board.top_of(board.waste, board.dealt)] & bits.DECK
            while sources:
                card = bits.lowest(sources)
                sources &= sources - 1
                if going_up & bits.CARD[card]:
                    self._try(node, card * 64 + UP)
                targets = tops & board.holders(card >> 2) | space
                while targets:
                    self._try(node, card * 64 + bits.lowest(targets))
                    targets &= targets - 1
            node += 1

    def _try(self, node: int, move: int) -> None:
        self.visit(node)
        self.board.play(move)
        self.add(node, move)

    def line_to(self, node: int) -> list[int]:
        line = []
        while node:
            origin = self.nodes.get(node, _ORIGIN)
            line.append(origin & 4095)
            node = origin >> 12
        line.reverse()
        return line
