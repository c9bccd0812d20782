"""How promising a position is, just before a hand card is turned: the logit of winning it.

The evaluator describes the position to a network. It uses only which cards are still in the hand,
never their order, so the coach may ask it as well as the solver.
"""

from patience._engine import bits
from patience._engine.network import SAVED_SUMS, Features, Network, load_weights
from patience._games.four_seasons.engine import bitboard, pruning
from patience._games.four_seasons.engine.bitboard import Bitboard

FEATURES = Features()
_kind = FEATURES.kind

# A card's distance is how many of its suit must go up before it, and its blockers are those cards.
# Its face is its rank counted from the ace. The phase is the size of the hand, in eights.

# Once for a position:
_RULES = _kind(14, 6)  # The ace's rank, or none under wrap; the phase.
_HAND = _kind(47)  # The cards in the hand.
_WASTE_SIZE = _kind(24, 6)  # The cards in the waste; the phase.
# For each suit, and for each rank:
_SUIT = _kind(14, 4, 4)  # Its cards up; how many of the next are in the cross; where the next is.
_RANK = _kind(13, 5, 5)  # The rank; its cards in the cross; its cards in the hand.
# For each card in the cross:
_CROSS_CARD = _kind(13, 6, 3)  # Its rank; its blockers in the hand; its blockers in the waste.
# For each card in the waste, whose depth is the number of cards above it:
_WASTE_DEPTH = _kind(13, 8)  # Its rank; its depth.
_WASTE_FACE = _kind(14, 3)  # Its face; its depth.
_WASTE_PAIR = _kind(13, 14)  # Its rank; the rank beneath it.
_WASTE_WAIT = _kind(13, 4, 6)  # Its rank; its blockers beneath it; its blockers in the hand.
_WASTE_NEED = _kind(10, 3, 5)  # Its distance; its blockers beneath it; its depth.
_WASTE_PILES = _kind(8, 9, 3)  # The piles it needs to leave now; and once all is dealt; its depth.
_WASTE_OUTLOOK = _kind(9, 7, 2)  # Those piles once all is dealt; the phase; any blocker beneath.
_WASTE_HOLDERS = _kind(4, 5, 6)  # Its holders in play; in the hand; depth, and any blocker beneath.
# Once for a position:
_WASTE_WORST = _kind(10, 24)  # The most piles that any waste card needs; the cards in the hand.
_SPACES = _kind(6, 6, 3)  # The spaces; the phase; whether a pile takes the top of the waste.
# For each of the waste's top three cards:
_WASTE_PLACE = _kind(3, 4, 4)  # Its depth; the piles that take it; its distance.
# For each pile of the cross:
_PILE = _kind(13, 9)  # Its top's rank; its length.
_PILE_FACE = _kind(14, 9)  # Its top's face; its length.
_PILE_TOP = _kind(8, 5, 4)  # Its top's distance; the hand cards that fit on it; its length.
_PILE_BASE = _kind(13, 3, 5)  # Its base's rank; any holder on top, or buried; holders to come.
_PILE_WAIT = _kind(7, 4, 5)  # The most blockers of any card in the hand; in the waste; its length.
# For each covered card in the cross:
_BURIED = _kind(6, 5, 3)  # Its distance; its depth; whether its cover is in suit, nearer or not.


class Evaluator:
    def __init__(self, network: Network) -> None:
        self.network = network
        # The stage whose sums the network has saved in each slot.
        self.saved_waste_and_turn = [0] * 64
        self.saved_up = [0] * 64

    def watch(self, board: Bitboard) -> None:
        self.board = board
        for slot in range(SAVED_SUMS):
            self.saved_up[slot] = -1

    def value(self) -> int:
        # Rearranging the cross leaves most features alone, so their sum is saved.
        waste_and_turn, up = self.board.waste_and_turn(), self.board.up
        slot = (waste_and_turn % 1009 + up % 997) & 63
        if self.saved_waste_and_turn[slot] == waste_and_turn and self.saved_up[slot] == up:
            self.network.restore(slot)
        else:
            self.network.clear()
            self._describe_cards()
            self.network.save(slot)
            self.saved_waste_and_turn[slot] = waste_and_turn
            self.saved_up[slot] = up
        self._describe_piles()
        return self.network.value()

    def features(self) -> list[int]:
        self.network.clear()
        self._describe_cards()
        self._describe_piles()
        return self.network.features()

    def _describe_cards(self) -> None:
        """Which cards are where, however the cross is arranged."""
        board = self.board
        hand = board.undealt[board.dealt]
        cross = board.cross()
        self.network.note(_RULES, board.ace, self._phase(), 0)
        self.network.note(_HAND, board.hand_size(), 0, 0)
        for suit in range(4):
            height = bits.of_suit(board.up, suit)
            card = height * 4 + suit
            while card < 52 and cross & bits.CARD[card]:
                card += 4
            blocker = 0 if card >= 52 else 1 if hand & bits.CARD[card] else 2
            self.network.note(_SUIT, height, (card >> 2) - height, blocker)
        for rank in range(13):
            self.network.note(_RANK, rank, bits.of_rank(cross, rank), bits.of_rank(hand, rank))
        while cross:
            card = bits.lowest(cross)
            cross &= cross - 1
            in_waste = bitboard.ahead_of(board.waste, card)
            self.network.note(_CROSS_CARD, card >> 2, bitboard.ahead_of(hand, card), in_waste)
        self._describe_waste()

    def _describe_waste(self) -> None:
        board = self.board
        hand = board.undealt[board.dealt]
        depth = 0
        for suit in range(4):
            depth += bits.of_suit(board.waste, suit)
        self.network.note(_WASTE_SIZE, depth, self._phase(), 0)
        part = 0
        rank_beneath = 13
        most_piles = 0
        for turn in range(board.dealt):
            card = board.order[turn]
            if not board.waste & bits.CARD[card]:
                continue
            rank = card >> 2
            depth -= 1
            beneath = bitboard.ahead_of(part, card)
            self.network.note(_WASTE_DEPTH, rank, depth, 0)
            self.network.note(_WASTE_FACE, self._face(rank), depth, 0)
            self.network.note(_WASTE_PAIR, rank, rank_beneath, 0)
            self.network.note(_WASTE_WAIT, rank, beneath, bitboard.ahead_of(hand, card))
            self.network.note(
                _WASTE_NEED, bitboard.ahead_of(~board.up, card), beneath, (depth + 1) // 2
            )
            piles_now = pruning.piles_to_leave(board.ace, board.up, part | hand, card)
            piles_at_end = pruning.piles_to_leave(board.ace, board.up, part, card)
            self.network.note(_WASTE_PILES, piles_now, piles_at_end, (depth + 2) // 3)
            self.network.note(_WASTE_OUTLOOK, piles_at_end, self._phase(), min(beneath, 1))
            holders = board.holders(rank) & ~(board.up | part)
            self.network.note(
                _WASTE_HOLDERS,
                bits.of_rank(holders & ~hand, (rank + 1) % 13),
                bits.of_rank(holders & hand, (rank + 1) % 13),
                min(depth // 2, 2) * 2 + min(beneath, 1),
            )
            most_piles = max(most_piles, piles_at_end)
            part |= bits.CARD[card]
            rank_beneath = rank
        self.network.note(_WASTE_WORST, most_piles, board.hand_size() // 2, 0)

    def _describe_piles(self) -> None:
        """How the cross is arranged."""
        board = self.board
        waste_top = board.top_of(board.waste, board.dealt)
        has_place = 0
        if waste_top != bitboard.NO_CARD:
            has_place = 2 if board.tops & board.holders(waste_top >> 2) else 1
        self.network.note(_SPACES, board.spaces(), self._phase(), has_place)
        waste = board.waste
        for depth in range(3):
            if (card := board.top_of(waste, board.dealt)) != bitboard.NO_CARD:
                waste &= ~bits.CARD[card]
                places = bits.of_rank(board.tops & board.holders(card >> 2), ((card >> 2) + 1) % 13)
                self.network.note(_WASTE_PLACE, depth, places, bitboard.ahead_of(~board.up, card))
        tops = board.tops
        while tops:
            self._describe_pile(bits.lowest(tops))
            tops &= tops - 1

    def _describe_pile(self, top: int) -> None:
        board = self.board
        hand = board.undealt[board.dealt]
        card = top
        length = 1
        distance = top_distance = bitboard.ahead_of(~board.up, top)
        in_hand = bitboard.ahead_of(hand, top)
        in_waste = bitboard.ahead_of(board.waste, top)
        while (under := board.under(card)) != bitboard.NO_CARD:
            distance_above = distance
            distance = bitboard.ahead_of(~board.up, under)
            relation = 0 if under & 3 == card & 3 else 1 if distance > distance_above else 2
            self.network.note(_BURIED, distance, length - 1, relation)
            in_hand = max(in_hand, bitboard.ahead_of(hand, under))
            in_waste = max(in_waste, bitboard.ahead_of(board.waste, under))
            card = under
            length += 1
        rank = top >> 2
        self.network.note(_PILE, rank, length - 1, 0)
        self.network.note(_PILE_FACE, self._face(rank), length - 1, 0)
        takers = bits.of_rank(hand & board.held(rank), (rank + 12) % 13)
        self.network.note(_PILE_TOP, top_distance, takers, length - 1)
        holders = board.holders(card >> 2)
        exposure = 2 if holders & board.tops else 1 if holders & board.cross() else 0
        to_come = bits.of_rank(hand & holders, ((card >> 2) + 1) % 13)
        self.network.note(_PILE_BASE, card >> 2, exposure, to_come)
        self.network.note(_PILE_WAIT, in_hand, in_waste, length - 1)

    def _phase(self) -> int:
        return (self.board.hand_size() + 4) // 8

    def _face(self, rank: int) -> int:
        """The rank counted from the ace, which is where strict rules cut the runs."""
        return 13 if self.board.ace == bitboard.NO_ACE else (rank + 13 - self.board.ace) % 13


def trained_evaluator(face_down: bool = False) -> Evaluator:
    """A face-down hand has its own network, as the waste is then covered blind."""
    name = "classic.weights" if face_down else "face-up.weights"
    return Evaluator(Network(load_weights("patience._games.four_seasons.engine", name)))
