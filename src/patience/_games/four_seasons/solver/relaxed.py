"""The relaxed game and its two searches. It knows only which places each cross card may be in.

A position is a stage, the family of the cross, and a `CardPlaces`. Each real position is covered by
one of these, and each real move is a move here or, for a cross move, no move at all. So if the
relaxed game is lost, so is the real one. A win here is only a guide, as it may need two cards to be
in places that they cannot have at once.
"""

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._engine.storage import Array, HashTable
from patience._games.four_seasons.engine import bitboard
from patience._games.four_seasons.engine.bitboard import Bitboard
from patience._games.four_seasons.engine.evaluator import Evaluator
from patience._games.four_seasons.engine.pruning import WastePruning
from patience._games.four_seasons.solver import shapes
from patience._games.four_seasons.solver.best_first import Guide
from patience._games.four_seasons.solver.families import Families, FamilyGraph
from patience._games.four_seasons.solver.frontier import Frontier, Priorities
from patience._games.four_seasons.solver.shapes import CardPlaces, NumberedShape

WASTE_AND_TURN, UP, FAMILY, PLACES = range(4)
WIDTH = PLACES + 4
_PARENT = 7  # The column after those of a relaxed position.
_NODES_PER_VISIT = 2


class RelaxedGame:
    """Lists the children of one position at a time. It never changes the board."""

    def __init__(self, board: Bitboard, families: Families, memory: Allowance) -> None:
        self.board = board
        self.families = families
        self.graph = FamilyGraph(families, memory)
        self.pruning = WastePruning(board, memory)
        self.children = Array(WIDTH, memory)
        self.before, self.after = CardPlaces(), CardPlaces()
        self.family = self.offers = 0

    def work(self) -> int:
        return self.offers + self.families.work

    def list_start(self) -> None:
        """Make the board's position the only child."""
        board, numbered = self.board, NumberedShape()
        numbered.read(board)
        member = self.families.member(numbered.shape())
        family = self.families.family_of(member)
        self.after.clear()
        self.families.match(numbered, member, self.after)
        self.families.rearrange(self.after, family)
        self.children.size = 0
        self._keep(board.waste, board.dealt, board.up, family, self.after)

    def draft_child(self, number: int, rows: HashTable) -> None:
        for column in range(WIDTH):
            rows.draft[column] = self.children.cells[number * WIDTH + column]

    def list_children(self, rows: HashTable, row: int) -> None:
        board = self.board
        waste = bitboard.waste_of(rows.get(row, WASTE_AND_TURN))
        dealt = bitboard.turn_of(rows.get(row, WASTE_AND_TURN))
        up, self.family = rows.get(row, UP), rows.get(row, FAMILY)
        self.before.load(rows, row, PLACES)
        self.children.size = 0
        hand_card, waste_card = board.order[dealt], board.top_of(waste, dealt)
        hand, top = bits.CARD[hand_card] & bits.DECK, bits.CARD[waste_card] & bits.DECK
        cross = bits.DECK & ~(up | waste | board.undealt[dealt])

        # A safe card goes up, but only if the real game could surely play it now.
        ready = (hand | top | cross & self.families.reachable(self.family)) & bitboard.wanted(up)
        if ready and (safe := ready & board.safe_cards(up)):
            ready = safe & -safe
        else:
            ready = (hand | top | cross) & bitboard.wanted(up)
            if hand:
                self._offer(waste | hand, dealt + 1, up)
                self._offer_edges(waste, dealt + 1, up, hand_card)
            if top:
                self._offer_edges(waste & ~top, dealt, up, waste_card)
        while ready:
            card = ready & -ready
            ready &= ~card
            if card & cross:
                self._offer_edges(waste, dealt, up | card, bits.lowest(card))
            else:
                self._offer(waste & ~card, dealt + (card == hand), up | card)

    def _offer(self, waste: int, dealt: int, up: int) -> None:
        """List a stage with the cross as it was."""
        self.offers += 1
        if self.pruning.can_empty(up, waste, dealt):
            self._keep(waste, dealt, up, self.family, self.before)

    def _offer_edges(self, waste: int, dealt: int, up: int, card: int) -> None:
        """List a stage once for each edge by which a card can have joined or left the cross."""
        self.offers += 1
        graph, after = self.graph, self.after
        cross = bits.DECK & ~(up | waste | self.board.undealt[dealt])
        joins = cross & bits.CARD[card] != 0
        graph.list_edges(self.family, card >> 2, joins)
        if graph.first < graph.end and self.pruning.can_empty(up, waste, dealt):
            for edge in range(graph.first, graph.end):
                after.copy(self.before)
                if graph.follow(edge, card, joins, after) and after.placed_cards() == cross:
                    self._keep(waste, dealt, up, graph.target(edge), after)

    def _keep(self, waste: int, dealt: int, up: int, family: int, card_places: CardPlaces) -> None:
        child = self.children.append()
        self.children.cells[child * WIDTH + WASTE_AND_TURN] = bitboard.with_turn(waste, dealt)
        self.children.cells[child * WIDTH + UP] = up
        self.children.cells[child * WIDTH + FAMILY] = family
        card_places.store(self.children, child, PLACES)


class RelaxedWinSearch:
    """A best-first search for a relaxed win, to guide the search of the real game.

    Of positions that differ only in their places it keeps the first, so it can prove nothing.
    """

    def __init__(
        self, game: RelaxedGame, board: Bitboard, evaluator: Evaluator, bias: int, memory: Allowance
    ) -> None:
        """The board is a spare one for the same deal, to show positions to the evaluator."""
        self.game = game
        self.board = board
        self.priorities = Priorities(board, evaluator, bias, memory)
        self.nodes = HashTable(keys=PLACES, values=5, memory=memory)
        self.frontier = Frontier(self.board.end, _NODES_PER_VISIT, memory)
        self.goal = -1
        self.positions = 0
        self.game.list_start()
        self._add_children(-1)

    def can_go_on(self) -> bool:
        return self.goal < 0 and self.frontier.waiting > 0

    def proved_lost(self) -> bool:
        return False

    def run(self, work: int) -> None:
        """Go on until about this much more work is done, or the search is over."""
        until = self.work() + work
        while self.work() < until and self.can_go_on():
            node = self.frontier.pop()
            self.game.list_children(self.nodes, node)
            self._add_children(node)

    def work(self) -> int:
        return self.game.work() + self.priorities.work

    def guide(self) -> Guide | None:
        """The win, if one was found."""
        stages = []
        node = self.goal
        while node >= 0:
            waste_and_turn = self.nodes.get(node, WASTE_AND_TURN)
            up, family = self.nodes.get(node, UP), self.nodes.get(node, FAMILY)
            stages.append((waste_and_turn, up, family))
            node = self.nodes.get(node, _PARENT)
        return Guide(list(reversed(stages)), self.nodes.memory) if stages else None

    def _add_children(self, parent: int) -> None:
        for child in range(self.game.children.size):
            self.game.draft_child(child, self.nodes)
            self.nodes.draft[_PARENT] = parent
            node = self.nodes.add()
            if self.nodes.was_added:
                self.positions += 1
                self._consider(node, parent)

    def _consider(self, node: int, parent: int) -> None:
        board = self.board
        waste_and_turn = self.nodes.get(node, WASTE_AND_TURN)
        waste, dealt = bitboard.waste_of(waste_and_turn), bitboard.turn_of(waste_and_turn)
        board.clear_cross(waste, dealt, self.nodes.get(node, UP))
        if board.won():
            self.goal = node
        else:
            shapes.lay_out(self.game.families.neatest(self.nodes.get(node, FAMILY)), board)
            before = self.frontier.priority(parent) if parent >= 0 else 0
            self.frontier.push(board.dealt, node, self.priorities.of_board(before))


class Prover:
    """Proves a loss by visiting every position of the relaxed game, layer by layer.

    A card goes from the hand to the waste, the cross and a foundation, and may skip steps. A layer
    has the positions in which as many steps are left, so it is complete before it is visited, and
    only four are kept. Positions that differ only in their places become one, with those of both.
    """

    def __init__(self, game: RelaxedGame, memory: Allowance) -> None:
        self.game = game
        self.layers = [HashTable(keys=PLACES, values=4, memory=memory) for _ in range(4)]
        self.visited = self.positions = self.waiting = 0
        self.has_won = False
        self.game.list_start()
        self.steps_left = self._steps_left_in(0)
        self._keep_children()

    def can_go_on(self) -> bool:
        return self.waiting > 0 and not self.has_won

    def proved_lost(self) -> bool:
        return self.waiting == 0 and not self.has_won

    def run(self, work: int) -> None:
        """Go on until about this much more work is done, or the search is over."""
        until = self.work() + work
        while self.work() < until and self.can_go_on():
            layer = self.layers[self.steps_left & 3]
            if self.visited < layer.size:
                self.has_won = self.steps_left == 0
                self.game.list_children(layer, self.visited)
                self._keep_children()
                self.visited += 1
                self.positions += 1
                self.waiting -= 1
            else:
                layer.clear()
                self.steps_left -= 1
                self.visited = 0

    def work(self) -> int:
        return self.game.work() + self.positions

    def _steps_left_in(self, child: int) -> int:
        waste_and_turn = self.game.children.get(child, WASTE_AND_TURN)
        down = 52 - bits.count(self.game.children.get(child, UP))
        in_hand = self.game.board.end - bitboard.turn_of(waste_and_turn)
        return down + bits.count(bitboard.waste_of(waste_and_turn)) + 2 * in_hand

    def _keep_children(self) -> None:
        for child in range(self.game.children.size):
            layer = self.layers[self._steps_left_in(child) & 3]
            self.game.draft_child(child, layer)
            row = layer.add()
            self.waiting += layer.was_added
            for column in range(PLACES, WIDTH):
                layer.cells[row * WIDTH + column] |= layer.draft[column]
