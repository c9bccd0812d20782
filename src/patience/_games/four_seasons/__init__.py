"""Four Seasons: build four foundations up in suit, with a cross of five piles to work in."""

from types import MappingProxyType

from patience._contract.game import (
    Advisor,
    GameType,
    Grouping,
    HouseRule,
    Shortcut,
    State,
    Strategy,
)
from patience._contract.layout import Cards, Layout
from patience._games.four_seasons import view
from patience._games.four_seasons.notation import a_rank
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.state import FourSeasonsState
from patience._games.piles.game import PileGame
from patience._games.piles.rules import BUILD, Rules
from patience.cards import Card

# Always the same cards, and easy to win. docs/test-deck.md plays it through.
_TEST_CARDS = """
    9H 3H 6D QD 4D QS
    TS JC 5C AS KS QH QC
    KC KD KH  AC AD AH  2C 2D 2H 2S  3C 3D 3S  4C 4H 4S  5D 5H 5S
    6C 6H 6S  7C 7D 7H 7S  8C 8D 8H 8S  9C 9D 9S  TC TD TH  JD JH JS
"""
TEST_DECK = tuple(map(Card.parse, _TEST_CARDS.split()))

_STRICT = Rules(
    columns=(1,) * 5,
    build="any",
    foundations="dealt",
    draw=1,
    open_stock=True,
    column_name="w",
    stock_name="hand",
)


class FourSeasons(PileGame):
    """Its own engine, which is stronger, plays the three rule sets. House rules use the general."""

    name = "four-seasons"
    title = "Four Seasons"
    rules_text = view.RULES_TEXT
    rule_sets = MappingProxyType(
        {
            "strict": "no King on an Ace",
            "wrap": "a King may go on an Ace",
            "classic": "as wrap, but hand face down",
        }
    )
    declarations = MappingProxyType(
        {
            "strict": _STRICT,
            "wrap": _STRICT._replace(wrap=True),
            "classic": _STRICT._replace(wrap=True, open_stock=False),
        }
    )
    house_rules = MappingProxyType(
        {"passes": HouseRule("Passes through the hand", tuple("123456789")), "build": BUILD}
    )
    piles = (("cross tableau", 5), ("foundation base", 1), ("hand stock talon", 46))
    test_deck = TEST_DECK
    emblem = "QH KS AD 2C"
    blurb = "Build down in a cross and up in its corners, in one pass."
    shortcuts = (
        Shortcut(("f",), "f", "", "Put the held card up, or else any that fits, even if buried"),
        Shortcut(("d", "space"), "d", "Deal", "Deal the hand's card to the waste"),
        Shortcut(("a",), "a", "Auto", "Play every foundation move that cannot hurt"),
        Shortcut(("j",), "h h", "", "Send the hand's card to its obvious place, or deal it"),
        Shortcut(("e",), "w w", "", "Send the waste's card to its obvious place, as w w does"),
        Shortcut(("g",), "up", "", "Put up all that can go, safe or not; it ends an easy game"),
        Shortcut(("k",), "skip", "", "Deal, and go on until the new card has a place"),
    )
    grouping = Grouping(
        "start_rank",
        "Start rank",
        dict(enumerate(("A", *map(str, range(2, 11)), "J", "Q", "K"), 1)),
        lambda layout: view.start_card(layout).rank,
    )
    welcome = view.WELCOME
    first_tip = "Type a move such as m w1 w3, d to deal, h for help or q to quit."
    moves_help = view.MOVES_HELP

    draw = staticmethod(view.draw)
    lay_out = staticmethod(view.lay_out)

    def arrange(self, cards: Cards) -> Cards:
        # PySolFC deals the foundation before the cross, and deal numbers must give its layouts.
        return (*cards[1:6], cards[0], *cards[6:])

    def begin(self, deck: Cards, rules: str | None) -> State:
        if rules and rules not in self.rule_sets:
            return self.declared(deck, rules)
        wrap, face_down = rules in ("wrap", "classic"), rules == "classic"
        return FourSeasonsState(self, Position.deal(deck, wrap=wrap, face_down=face_down))

    def describe(self, layout: Layout) -> str:
        start = a_rank(view.start_card(layout).rank)
        return f"Foundations start with {start}.\n{GameType.describe(self, layout)}"

    def advisor(self) -> Advisor[Position]:
        from patience._games.four_seasons import advisor

        return advisor

    def strategy(self, rules: str | None) -> Strategy | None:
        from patience._games.four_seasons.strategy import page

        rule_set, _ = self.read_rules(rules)
        return page(rule_set) if self.choose_rules(rules) == rule_set else None


GAME = FourSeasons()
