"""Klondike, FreeCell and Golf, and what any declaration of a pile game gets."""

import json
import random
from types import MappingProxyType

import pytest
from driver import answers, lines, refusal, run
from pile_positions import PILE_GAMES, VARIANTS, all_rules, start

import patience
from patience import IllegalMoveError, InputError, MoveError, new_game
from patience._games import GAMES
from patience._games.piles.game import PileGame, PileState
from patience._games.piles.position import Position
from patience._games.piles.rules import CELLS, NUMBERS, Rules
from patience.cards import Card

# Deal 24 of each game, as PySolFC's own tool prints it.
BOARDS = {
    "klondike": """\
Talon: TC TS AD 4D QS 3H 3S JH TD KC 8H 8S 4S 4H KS 6D 8D 7C JD 9D 2H QD 3D AS
5C
<7H> 9H
<2D> <9S> AC
<5D> <QH> <5S> 8C
<QC> <2C> <JS> <3C> 7D
<5H> <7S> <KD> <9C> <JC> 6S
<4C> <AH> <2S> <6C> <6H> <TH> KH
""",
    "golf": """\
Talon: TD KC 8H 8S 4S 4H KS 6D 8D 7C JD 9D 2H QD 3D AS
Foundations: JH
4C 7S 5S KH TC
5H 2C 6C 6S TS
QC QH 9C 7D AD
5D 9S 3C 8C 4D
2D 2S 6H AC QS
7H KD JC 9H 3H
AH JS TH 5C 3S
""",
    "freecell": """\
4C 2C 9C 8C QS 4S 2H
5H QH 3C AC 3H 4H QD
QC 9S 6H 9H 3S KS 3D
5D 2S JC 5C JH 6D AS
2D KD TH TC TD 8D
7H JS KH TS KC 7C
AH 5S 6S AD 8H JD
7S 6C 7D 4D 8S 9D
""",
}


def arranged(name, rules=None, down=(), **piles):
    """A position with only the cards that matter."""
    state = start(name, rules)
    names, sizes = state.position.places.names, state.position.rules.columns
    cards = [bytes(NUMBERS[Card.parse(c)] for c in piles.get(n, "").split()) for n in names]
    down = (*down, *[0] * len(sizes))[: len(sizes)]
    return PileState(state.game, Position(state.position.rules, tuple(cards), down))


def deck_of(name, **arguments):
    return new_game(name, **arguments).record["deck"]


@pytest.mark.parametrize("name", BOARDS)
def test_deal_numbers_are_pysolfc_s_and_its_boards_are_read(name):
    assert deck_of(name, deck=BOARDS[name]) == deck_of(name, deal=24)


def test_freecell_s_plain_numbers_are_microsoft_s_up_to_a_million():
    assert deck_of("freecell", deal=1_000_000) == deck_of("freecell", deal="ms1000000")
    assert deck_of("freecell", deal=1_000_001) != deck_of("freecell", deal="ms1000001")
    assert deck_of("golf", deal=40_000) != deck_of("golf", deal="ms40000")


def test_boards_as_other_programs_and_people_write_them():
    columns = [line.split() for line in BOARDS["freecell"].splitlines()]
    fc_solve = "Foundations: H-0 C-0 D-0 S-0\nFreecells: - - - -\n"
    labelled = [f"Column {n}: {' '.join(cards)}" for n, cards in enumerate(columns, 1)]
    deck = deck_of("freecell", deal=24)
    for text in (
        fc_solve + "".join(f": {' '.join(cards)}\n" for cards in columns),
        "My game\n" + "\n".join(reversed(labelled)),
        "\n".join(" ".join(c for cards in columns for c in cards[n : n + 1]) for n in range(7)),
        "\n".join(" ".join(deck[n : n + 7]) for n in range(0, 52, 7)),
    ):
        assert deck_of("freecell", deck=text) == deck

    talon, *rest = BOARDS["klondike"].replace("T", "10").splitlines()
    piles = [[c.strip("<>").lower() if "<" in c else c for c in line.split()] for line in rest]
    solvitaire = {"tableau piles": piles, "stock": talon.split()[:0:-1], "waste": []}
    assert deck_of("klondike", deck=json.dumps(solvitaire)) == deck_of("klondike", deal=24)


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("freecell", " 2H\n", "\n2H ", "line 1: t1 has 6 cards, not 7"),
        ("freecell", "4C 2C", "Freecells: 4C\n2C", "no opening deal"),
        ("golf", "Foundations: JH\n", "", "foundation has 0 cards, not 1"),
        ("klondike", "Talon:", "Talon (top last):", "another order"),
        ("klondike", "3D AS", "3D AX", "'AX' is not a card"),
    ],
)
def test_a_faulty_board_is_refused_with_the_cause(name, old, new, cause):
    with pytest.raises(InputError, match=cause):
        new_game(name, deck=BOARDS[name].replace(old, new))


@pytest.mark.parametrize(
    ("name", "typed", "spelled"),
    [
        ("klondike", "draw=3", "draw-3"),
        ("klondike", " Build=Color, passes=3 ", "draw-1,passes=3"),
        ("klondike", "build=any,draw-3,passes=unlimited", "draw-3,build=any"),
        ("klondike", "passes=2,draw=2", "draw=2,passes=2"),
        ("freecell", "standard,cells=2", "cells=2"),
        ("freecell", "cells=4", "standard"),
        ("four-seasons", "passes=2,classic", "classic,passes=2"),
        ("four-seasons", "wrap,passes=1,build=any", "wrap"),
    ],
)
def test_house_rules_have_one_spelling(name, typed, spelled):
    assert new_game(name, rules=typed).rules == spelled


@pytest.mark.parametrize("game", PILE_GAMES.values(), ids=PILE_GAMES)
def test_all_rules_round_trip_and_differ(game):
    every = all_rules(game)
    assert [game.write_rules(*game.read_rules(rules)) for rules in every] == every
    assert len({start(game.name, rules).position.rules for rules in every}) == len(every)


@pytest.mark.parametrize(
    ("name", "rules", "cause"),
    [
        ("klondike", "draw=6", "use 1, 2, 3, 4 or 5"),
        ("klondike", "cells=2", "it has draw=, passes= and build="),
        ("klondike", "vegas", "use draw-1 or draw-3, or the house rules draw="),
        ("klondike", "draw-1,draw-3", "choose one rule set"),
        ("freecell", "cells=1,cells=2", "given twice"),
        ("golf", "passes=2", "it has none"),
    ],
)
def test_a_bad_house_rule_is_refused_with_the_choices(name, rules, cause):
    with pytest.raises(InputError, match=cause):
        new_game(name, rules=rules)


def test_klondike_moves_groups_turns_cards_and_takes_back():
    state = arranged(
        "klondike", down=[1], t1="4C 9H 8S 7D", t2="TS", t3="9D", t4="2S", t5="QH", f1="AH"
    )
    (step,) = state.steps(state.carry("t1", "t2"))
    assert (str(step.card), step.cards, step.turns_up) == ("9H", 3, 1)
    assert state.after("m t1 t2").layout().by_name()["t1"].cards == (Card(4, "C"),)
    assert state.carry("t1", "t3", 2) == ["m t1 t3"]
    assert state.after("m f1 t4").score == 0
    with pytest.raises(IllegalMoveError, match="a 7 cannot go on a 9; t3 needs a black 8"):
        state.carry("t1", "t3", 1)
    with pytest.raises(IllegalMoveError, match="only a King can fill a space, not a Queen"):
        state.after("m t5 t6")


def test_the_stock_is_drawn_short_turned_over_and_remembered():
    state = arranged("klondike", "draw-3,passes=2", s="5C 4C 3C 2C", t1="KH")
    once, twice, turned = (state.after(*"d" * count) for count in (1, 2, 3))
    assert [each.layout().by_name()["w"].top for each in (once, twice, turned)] == [
        Card(4, "C"),
        Card(5, "C"),
        None,
    ]
    assert [step.in_words() for step in state.steps("ddd")] == [
        "deal 3 cards",
        "deal a card",
        "turn the waste over",
    ]
    stock = turned.layout().by_name()["s"]
    assert (turned.unseen, stock.cards, len(stock.known)) == (0, (), 4)
    assert twice.layout().by_name()["s"].blank
    assert not turned.after("d", "d").layout().by_name()["s"].blank
    with pytest.raises(IllegalMoveError, match="only 2 passes"):
        turned.after("d", "d", "d")


@pytest.mark.parametrize(("cells", "spaces"), [(0, 0), (0, 3), (1, 2), (2, 1), (3, 1), (4, 0)])
def test_freecell_carries_as_many_cards_as_there_is_room_for(cells, spaces):
    run_of_12 = "QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS".split()  # noqa: SIM905
    most = (cells + 1) * 2**spaces
    others = {f"t{n}": f"{n}C" for n in range(3, 9 - spaces)}

    def with_run(size):
        cards = " ".join(["KD", *run_of_12[:size]])
        return arranged("freecell", f"cells={cells}", t1=cards, t2="KS", **others)

    state = with_run(most)
    moves = state.carry("t1", "t2")
    before, after = state.layout().piles, state.after(*moves).layout().piles
    assert [b.name for b, a in zip(before, after, strict=True) if a != b] == ["t1", "t2"]
    assert [step.cards for step in state.steps(moves)] == [most]
    with pytest.raises(IllegalMoveError, match=f"you can move {most}$"):
        with_run(most + 1).carry("t1", "t2")


def test_golf_joins_ace_and_king_only_under_wrap():
    piles = {"f": "KS", "t1": "AH", "t2": "QH"}
    assert arranged("golf", **piles).legal_moves() == ["m t2 f"]
    assert arranged("golf", "wrap", **piles).legal_moves() == ["m t1 f", "m t2 f"]
    assert arranged("golf", f="KS", t1="AH").finished
    assert not arranged("golf", f="KS", t1="AH", s="9C").finished


@pytest.mark.parametrize(("name", "rules"), VARIANTS)
def test_exactly_the_listed_moves_are_legal_and_all_else_is_explained(name, rules):
    luck, state = random.Random(1), start(name, rules, 3)
    names = list(state.layout().by_name())
    for _ in range(25):
        legal = {(move.source, move.target) for move in state.options()}
        for pair in ((source, target) for source in names for target in names):
            try:
                state.after("m {} {}".format(*pair))
            except MoveError:
                assert pair not in legal
            else:
                assert pair in legal
        text = state.game.draw(state.layout(), lambda _card, label: label)
        assert max(map(len, (text + "\n" + state.game.moves_help).splitlines())) <= 80
        if legal:
            state = state.after(luck.choice(state.legal_moves()))


@pytest.mark.parametrize("rules", ["strict", "wrap", "classic"])
def test_four_seasons_declaration_plays_as_its_own_engine_does(rules):
    for deal in range(1, 9):
        luck, declared = random.Random(deal), start("four-seasons", rules, deal)
        own = new_game("four-seasons", deal=deal, rules=rules)._state
        for _ in range(120):
            assert sorted(own.legal_moves()) == sorted(declared.legal_moves())
            assert own.piles() == declared.piles()
            if not own.legal_moves():
                break
            move = luck.choice(own.legal_moves())
            own, declared = own.after(move), declared.after(move)


@pytest.mark.parametrize(("name", "rules"), VARIANTS)
def test_nothing_depends_on_an_unseen_card(name, rules):
    def shown(game):
        state = game._state
        steps = [state.step(move) for move in game.legal_moves()]
        sample = game.sample(7).record["deck"]
        return state.layout(), steps, game.key, game.unseen_cards, game.finished, sample

    luck, game = random.Random(2), new_game(name, deal=5, rules=rules)
    for number in range(70):
        deck = game.sample(number).record["deck"]
        twin = new_game(name, deck=deck, rules=rules)
        twin.play(*game.moves)
        assert deck != game.record["deck"] or game.unseen < 4
        assert shown(twin) == shown(game) == shown(game.sample(1))
        if number % 35 == 4:
            assert patience.hint(twin) == patience.hint(game)
        if not game.legal_moves():
            break
        game.play(luck.choice([*game.legal_moves(), game.legal_moves()[-1]]))


def test_a_won_game_finishes_itself_even_from_the_stock():
    game = new_game("klondike", deal=24)
    for move in patience.solve(game).moves:
        if ending := game._state.finishing_moves():
            break
        game.play(move)
    game.play(*ending)
    assert (game.won, len(ending) > 5) == (True, True)


def test_the_text_game_speaks_a_turned_card_and_counts_house_rules():
    typed = lines("3 3", "7 1", "d")
    done = run("klondike", "--deal", 24, "--rules", "passes=3", "--describe", stdin=typed)
    opening, up, refused, dealt, _ = answers(done.stdout)
    assert "t3, Column 3: ace of clubs, on 2 face down." in opening
    assert "t3: nine of spades." in up
    assert refused == "Error: a King cannot go on a 5; t1 needs a red 4\n"
    assert "waste: ten of clubs." in dealt
    (row,) = json.loads(run("stats", "--json").stdout)
    assert (row["game"], row["rules"], row["played"]) == ("klondike", "draw-1,passes=3", 1)
    assert "use 0, 1, 2" in refusal(run("freecell", "--rules", "cells=7"))


class StreetsAndAlleys(PileGame):
    """All that another game needs, but for its line in the registry."""

    name = "streets"
    title = "Streets and Alleys"
    rules_text = "Build down in any suit, one card at a time. There are no cells."
    rule_sets = MappingProxyType({"standard": "no cells"})
    declarations = MappingProxyType({"standard": Rules((7, 7, 7, 7, 6, 6, 6, 6), build="any")})
    house_rules = MappingProxyType({"cells": CELLS})


def test_a_like_game_is_only_a_declaration(monkeypatch):
    monkeypatch.setitem(GAMES, "streets", StreetsAndAlleys())
    game = new_game("streets", deal=1, rules="cells=1")
    with pytest.raises(IllegalMoveError, match="t2 needs an 8"):
        game.play("m t1 t2")
    while moves := patience.hint(game).moves:
        game.play(*moves)
    assert patience.review(patience.load_game(game.record)).facts["won"]
