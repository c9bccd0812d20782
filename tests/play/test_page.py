"""What the controller decides for the page alone, and the guided game."""

import random
import re

import pytest
from controlled import Tab
from saved_games import IN_ORDER, fixed_deck, play, seasons, square

from patience._formats.records import Record
from patience._games import GAMES
from patience._play import messages
from patience._play.places import without_codes
from patience._play.view import Suggestion

CODE = re.compile(r"\b([wftc]\d|spot \d+|m \w+ \w+)\b|pseudo", re.IGNORECASE)


def prose(view):
    view = without_codes(view)
    return " ".join([*(view.message or ())[:2], *(view.dialog.text if view.dialog else ())])


@pytest.mark.parametrize("game", GAMES)
def test_refusals_hints_and_moves_name_no_code(game):
    chance, tab, said = random.Random(game), Tab(f"/deal/{game}/24", ask="off"), []
    for _ in range(4):
        for _ in range(25):
            piles = tab.view.board.layout.piles
            source = chance.choice([pile for pile in piles if pile.cards])
            card, target = chance.choice(source.cards).code, chance.choice(piles).name
            said.append(prose(tab.send("drop", source.name, card, target)))
        said += [prose(tab.send("hint")), prose(tab.send("hint")), prose(tab.send("cards"))]
    assert len(set(said)) > 10
    assert [words for words in said if CODE.search(words)] == []


def test_a_pile_is_named_by_what_is_on_show(library):
    play(library, fixed_deck(), "m w2 w5")
    tab = Tab("/game/1")
    assert prose(tab.send("drop", "w1", "9H", "w3")).endswith("the six of diamonds pile needs a 5.")
    assert "the foundation of spades needs the king" in prose(tab.send("drop", "w1", "9H", "f1"))
    tab = Tab("/deal/blackjack-square/24")
    tab.type("11", "17")
    assert re.match("Not allowed That spot is taken", prose(tab.tap("11")))
    first, second = tab.send("cards").dialog.text
    assert (first.endswith("in row 3, column 2"), second.endswith("the discards")) == (True, True)


def test_a_plan_names_the_card_that_its_deals_fetch_or_else_counts_them():
    state = Record.from_deal(GAMES["klondike"], 11, "draw-3").start()
    assert messages.plan(Suggestion.of(state, ["d"] * 9, ""), "page") == "Deal 9 times."
    hint = Suggestion.of(state.after(*"d" * 8), [*"d" * 7, "m w f1"], "")
    assert messages.plan(hint, "page").startswith("Deal until the ace of clubs shows, then ace of")
    assert messages.plan(hint, "terminal") == "d×7 w→f1"  # noqa: RUF001


def test_a_review_of_another_position_names_no_card_that_is_on_show_now(library):
    play(library, seasons(2), "d")
    view = Tab("/game/1").send("menu")
    told = ["Move 9, ace of clubs from w1 to w3, lost it.", "The win began m t1 t2, d, m w f1."]
    assert without_codes(view._replace(dialog=view.dialog._replace(text=told))).dialog.text == [
        "Move 9, ace of clubs to a pile of the cross, lost it.",
        "The win began as the board shows.",
    ]


def test_a_placement_can_be_made_to_wait_for_a_second_tap():
    tab = Tab("/deal/blackjack-square/3", confirm="on")
    card = tab.view.board.layout.piles[0].top.code
    tab.tap("1")
    assert (tab.send("drop", "deal", card, "2").message.title, tab.moves) == ("Here?", [])
    tab.tap("2")
    assert (tab.tap("2").refused, tab.view.board.aim, tab.moves) == (True, None, ["2"])
    tab.tap("3")
    tab.keys("escape")
    tab.tap("3")
    tab.keys("4 enter")  # That takes two keys as it is.
    assert (tab.moves, tab.view.board.aim) == (["2", "4"], None)


def test_each_game_keeps_its_own_rules_whatever_another_tab_chooses():
    tab = Tab()
    tab.send("choices", "klondike", "draw-3")
    other = Tab()
    other.send("play", "golf")
    assert tab.press("New game").details[0] == "draw-3"
    start = other.send("open", "/")
    assert [row.cells[0] for row in start.rows] == ["", "", "draw-3", "", "", "", ""]
    assert all(row.detail for row in start.rows)
    assert other.press("Klondike").details[0] == "draw-3"


@pytest.mark.parametrize("game", ["four-seasons", "blackjack-square", "golf"])
def test_a_guided_game_shows_every_step_and_then_its_result(library, game):
    tab, titles = Tab(f"/lesson/{game}"), []
    while (follow := next(b for b in tab.view.buttons if b.command == ("follow",))).enabled:
        titles.append(tab.view.message.title)
        tab.send(*follow.command)
    count = int(titles[0].split()[-1])
    assert titles[:count] == [f"Step {n + 1} of {count}" for n in range(count)]
    assert re.match("You won|Final score|Game over", tab.view.message.title)
    assert ("is a hand" in tab.view.message.text) == (game == "blackjack-square")
    assert library.store.history() == []


def test_statistics_have_the_terminals_figures_and_explain_each(library):
    play(library, fixed_deck(), *fixed_deck().start().coach().moves)
    play(library, seasons(3), "d")
    play(library, square(3), *IN_ORDER)
    content = Tab("/statistics").view.content
    texts = dict(Tab("/statistics", "terminal").view.content["sections"])
    for section in content["sections"]:
        text = " ".join(texts[section["title"]].split())
        parts = [*map(" ".join, section["rows"]), *section["facts"], section["chart"]]
        assert [part for part in parts if part not in text or "patience" in part] == []
        words = {*section["headings"], *(row[0] for row in section["rows"])}
        assert words <= dict(content["keys"]).keys()
