"""The strategy pages: in the product, in the manual, and the truth of their examples."""

import runpy

import pytest
import stairs
from controlled import Tab
from driver import ROOT, refusal, run

from patience._contract.advice import Example
from patience._games import GAMES
from patience._play.drill_positions import POSITIONS
from patience._play.mixing import moves_in
from patience._play.strategy import example_record

EXAMPLES = {
    (game.name, principle.name, principle.example): pytest.param(
        game, principle, id=f"{game.name}-{rules}-{principle.name}"
    )
    for game in (*GAMES.values(), stairs.GAME)
    for rules in game.rule_sets or [None]
    if (strategy := game.strategy(rules))
    for principle in strategy.principles
}


@pytest.fixture
def with_stairs(monkeypatch):
    monkeypatch.setitem(GAMES, "stairs", stairs.GAME)


@pytest.mark.parametrize(("game", "principle"), EXAMPLES.values())
def test_every_example_replays_and_its_mistake_is_blamed_on_its_principle(
    game, principle, with_stairs
):
    position = example_record(game, principle.example).end()
    remark = position.judge(moves_in(principle.example.mistake))
    assert (bool(remark.grade), remark.principle) == (True, principle.name)
    answer = position.judge(remark.better)
    assert answer is None or answer.grade is None


def test_every_spare_of_a_drill_is_still_a_mistake_on_its_theme():
    stale = []
    for line in POSITIONS.splitlines():
        name, theme, rules, deal, mistake, moves = line.split("|")
        position = example_record(GAMES[name], Example(deal, moves, mistake, rules)).end()
        remark = position.judge(moves_in(mistake))
        stale += [line] * (not remark or remark.principle != theme)
    assert stale == [], "delete these, or run: python scripts/drill_positions.py"


def test_an_exercise_shows_the_stock_that_its_player_had_seen():
    output = run("strategy", "klondike", "keep-down", "--try", stdin="d").stdout
    assert "stock, seen before: AH, KC, 5S, 5H," in output


def test_the_manual_has_the_present_principles():
    pages = runpy.run_path(str(ROOT / "scripts/strategy_pages.py"))["pages"]()
    written = [ROOT / "docs/strategy.md", *ROOT.glob("docs/strategy/*")]
    is_current = {path: path.read_text("utf-8") for path in written} == pages
    assert is_current, "run: python scripts/strategy_pages.py"


@pytest.mark.parametrize("interface", ["page", "terminal"])
def test_the_page_leads_to_each_position_and_back(with_stairs, interface):
    tab = Tab("/rules/stairs", interface)
    rows = tab.press("Strategy").rows
    assert [(row.detail, *row.cells) for row in rows] == [
        (principle.text, principle.gain) for principle in stairs.PRINCIPLES
    ]
    assert tab.send(*rows[0].buttons[0].command).details == ["deal 2", "move 1"]
    assert tab.type("2").message.title == "Not that"
    assert tab.type("1").message.title == "Solved"
    assert tab.press("Next").details == ["deal 11", "move 2"]
    assert tab.press("Next").address == "/strategy/stairs"


def test_a_hint_leads_to_its_principle_and_is_there_on_return(with_stairs):
    tab = Tab("/deal/stairs/2", ask="off")
    tab.type("1")
    assert "Why" not in [button.label for button in tab.view.buttons]
    (row,) = tab.press("Hint", "Why").rows
    assert tab.view.content["text"] == stairs.GAME.strategy(None).result  # Its figure needs that.
    assert row.title == "1. Save the empty stairs"
    assert tab.press("Close").board.hint.moves == ("1",)


@pytest.mark.parametrize(
    "address", ["/strategy/stairs/x", "/example/stairs/3", "/strategy/stairs?rules=x", "/strategy"]
)
def test_a_wrong_address_is_refused(with_stairs, address):
    view = Tab(address).view
    assert (view.screen, view.refused) == ("start", True)


def test_the_principle_may_follow_an_option():
    assert '"name": "dig' in run("strategy", "four-seasons", "--json", "3").stdout


def test_the_command_names_what_is_wrong():
    assert "no game 'chess'" in refusal(run("strategy", "chess"))
