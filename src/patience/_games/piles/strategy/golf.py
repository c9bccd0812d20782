"""Golf's principles. A line is a chain of cards, and the deal that ends it."""

from collections import Counter
from collections.abc import Iterator

from patience._contract.advice import Example, Principle
from patience._games.piles.coach.steps import Line
from patience._games.piles.position import Move, Position
from patience._games.piles.rules import KING, Rules, are_neighbours
from patience._games.piles.strategy.guide import Change, Finding, Guide, Rule, name
from patience._wording import listing, plural


def _tableau(position: Position) -> list[bytes]:
    return [pile for pile in position.piles[: len(position.down)] if pile]


def _fit(rules: Rules, card: int, other: int) -> bool:
    return are_neighbours(rules, card, other) or are_neighbours(rules, other, card)


def _neighbours(change: Change) -> Finding:
    rules, cards = change.before.rules, b"".join(_tableau(change.after))
    left = Counter(card // 4 for card in cards)
    to_play = left + Counter(card // 4 for card in change.before.unseen_cards())
    for rank, count in sorted(left.items()):
        beside = (other % 13 for other in (rank - 1, rank + 1) if rules.wrap or 0 <= other <= KING)
        if count > (helpers := sum(to_play[other] for other in beside)):
            these = f"{name(4 * rank).split()[1]}{'es' if rank == 5 else 's'}"
            lack = (
                f"{count} of the {these} with {plural(helpers, 'card') if helpers else 'no card'}"
            )
            return Finding(-1, f"leaves {lack} to go on")
    return Finding()


def _tall(change: Change) -> Finding:
    heights = [(len(play.before.piles[play.move.source]), play.card) for play in change.plays]
    if not heights:
        return Finding()
    height, card = max(heights)
    return Finding(height, f"takes {name(card)} off a column of {height}")


def _ends(change: Change) -> Finding:
    ends = [name(play.card) for play in change.plays if play.card // 4 in (0, KING)]
    return Finding(len(ends), f"clears {listing(ends) or 'no King or Ace'}" * bool(change.plays))


def _length(change: Change) -> Finding:
    count = len(change.plays)
    return Finding(count, f"clears {plural(count, 'card') if count else 'none'}")


def _links(change: Change) -> Finding:
    piles, rules = _tableau(change.after), change.before.rules
    tops = [pile[-1] for pile in piles]
    count = sum(any(_fit(rules, pile[-1], c) for c in (*tops, *pile[-2:])) for pile in piles)
    return Finding(count, f"leaves {plural(count, 'top card')} that another could follow")


def _lines(position: Position, line: Line | None = None) -> Iterator[Line]:
    line, foundation = line or [], position.places.foundations[0]
    for column in position.sources():
        if position.goes_up(position.piles[column][-1]):
            move = Move(column, foundation)
            yield from _lines(position.play(move), [*line, move])
    deal = None if position.won else position.dealing()
    if deal or line:
        yield [*line, deal] if deal else line


_NEIGHBOURS = Principle(
    "neighbours",
    "Leave every rank enough neighbours",
    "Each card that you clear needs a card of its own to go on, one rank higher or lower. Count "
    "those that are left, in the tableau and the stock, and never leave a rank short. Kings and "
    "Aces run short first, unless they wrap: save Queens and twos for them.",
    "If it never counts",
    Example(
        27, "m t1 f, m t4 f, m t7 f, d, d", "m t2 f, m t1 f, m t6 f, m t3 f, m t6 f, d", "standard"
    ),
)
_TALL = Principle(
    "tall-columns",
    "Work on the tallest column",
    "A tall column can be cleared only in order, and an empty one offers nothing. So choose the "
    "chain that takes a card from the tallest.",
    "If it ignores the columns' heights",
    Example(72, "m t5 f, m t4 f, m t2 f, m t6 f, d", "m t6 f, d", "standard"),
)
_ENDS = Principle(
    "kings-and-aces",
    "Clear Kings and Aces when you can",
    "They have half as many neighbours as other cards, and so get half the chances. Choose the "
    "chain that clears most of them.",
    "If it treats them like other cards",
    Example(3, "", "m t7 f, m t3 f, d", "standard"),
)
_LONG = Principle(
    "long-chains",
    "Play the longest chain",
    "You have 35 cards to clear, and only 17 turns. Before you touch a card, follow each chain to "
    "its end, through the cards that it uncovers, and take the longest.",
    "If it ignores a chain's length",
    Example(2, "", "d", "standard"),
)
_LINKS = Principle(
    "next-chain",
    "Leave the next chain ready",
    "Count the top cards that another could follow: the card under it, or another top card. The "
    "more you leave, the further the next deal will run.",
    "If it does not look at what it leaves",
    Example(2, "m t5 f, d", "m t2 f, m t2 f, d", "standard"),
)
_RULES = [
    Rule(_NEIGHBOURS, _neighbours),
    Rule(_TALL, _tall),
    Rule(_ENDS, _ends),
    Rule(_LONG, _length),
    Rule(_LINKS, _links),
]
_WINS: dict[str, dict[str, float]] = {
    "standard": {
        "": 6.4,
        "neighbours": 4.3,
        "tall-columns": 5.5,
        "kings-and-aces": 5.4,
        "long-chains": 2.0,
        "next-chain": 5.1,
    },
    "wrap": {
        "": 27.7,
        "neighbours": 24.0,
        "tall-columns": 24.8,
        "long-chains": 5.4,
        "next-chain": 25.1,
    },
}


def guide(rules: Rules) -> Guide:
    rule_set = "wrap" if rules.wrap else "standard"
    suited = [rule for rule in _RULES if rule.principle.name in _WINS[rule_set]]
    return Guide(suited, _lines, f"deals 1-1000 under {rule_set}", _WINS[rule_set])
