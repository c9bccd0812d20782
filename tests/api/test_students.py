"""What a student starts from: the list of turns, the starter, and the notebook."""

import json
import random
from xml.etree import ElementTree

import pytest
from driver import ROOT

import patience

CROSS = "w1", "w2", "w3", "w4", "w5"


def after(game, *moves):
    game = game.copy()
    game.play(*moves)
    return game


def look(game):
    """The position, but for the order of like piles and for the hand's new card."""
    piles = game.piles
    up = frozenset(card for name in piles if name[0] == "f" for card in piles[name])
    return up, piles["w"], frozenset(piles[name] for name in CROSS)


def reached(game, is_allowed):
    games = {look(game): game}
    for each in (queue := [game]):
        for move in filter(is_allowed, each.legal_moves()):
            if look(later := after(each, move)) not in games:
                games[look(later)] = later
                queue.append(later)
    return games


def arrangements(game):
    return frozenset(reached(game, lambda move: move.source in CROSS and move.target in CROSS))


@pytest.mark.parametrize("rules", ["strict", "wrap", "classic"])
def test_the_turns_are_every_distinct_end_once_and_owe_nothing_to_unseen_cards(rules):
    choice, compared = random.Random(1).choice, 0
    game = patience.new_game("four-seasons", deal=3, rules=rules)
    while game.piles["h"] or game.unseen:
        turns = game.turns()
        assert turns == game.sample(1).turns()
        assert all([move.source for move in turn].index("h") == len(turn) - 1 for turn in turns)
        ends = [
            arrangements(after(game, *turn[: -1 if rules == "classic" else None])) for turn in turns
        ]
        assert len(set(ends)) == len(ends)
        ways = reached(game, lambda move: move.source != "h").values()
        if not any(way._state.safe_moves() for way in ways):  # Those are made without a choice.
            compared += 1
            if rules != "classic":
                ways = [after(w, m) for w in ways for m in w.legal_moves() if m.source == "h"]
            assert set(map(look, ways)) <= set().union(*ends)
        game.play(*choice(turns))
    assert compared > 20


def test_with_the_hand_empty_each_turn_gets_somewhere():
    game = patience.new_game(
        "four-seasons", deck=(ROOT / "examples/cases/in-order.txt").read_text()
    )
    game.play(*["d"] * 46)
    while turns := game.turns():
        assert all(turn[-1].source == "w" or turn[-1].target[0] == "f" for turn in turns)
        game.play(*turns[0])
    assert game.finished
    assert game.score > 1


def test_in_other_games_a_turn_is_a_move_and_like_places_count_once():
    def turns(name):
        return [move for (move,) in patience.new_game(name, deal=1).turns()]

    assert turns("blackjack-square") == [str(spot) for spot in range(1, 18)]
    assert turns("freecell") == [f"m t{column} c1" for column in range(1, 9)]


def test_the_notebook_runs_and_its_replay_has_each_position(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples")
    cells, names = json.loads((ROOT / "examples/step_through.ipynb").read_text())["cells"], {}
    for cell in cells:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    game = names["game"]
    page = ElementTree.fromstring(game.replay()._repr_html_())
    radios, frames = page.findall(".//input"), page.findall(".//*[@class='frame']")
    assert len(radios) == len(frames) == len(game.moves) + 1
    assert radios[5].get("title").endswith(f"({game.moves[4]})")
    buttons = [label.get("for") for label in frames[5].iter("label")]
    assert buttons == [radios[number].get("id") for number in (0, 4, 6, -1)]
    pictures = {f"#{each.get('id')}" for each in page.iter("g")}
    assert {use.get("href") for use in page.iter("use")} <= pictures
    assert page.find(".//pre").text.endswith(str(game))
