import json
from collections import Counter
from itertools import count, pairwise
from types import SimpleNamespace

import pytest
from driver import exit_status, run, spawn
from interpreted import run_interpreted
from season_positions import dealt, late, plain_verdict

from patience._games.four_seasons import advisor
from patience._games.four_seasons.engine.judge import trained_judge
from patience._games.four_seasons.engine.packing import pack, play_line
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.solver import search
from patience._games.four_seasons.solver.finder import Finder
from patience._games.four_seasons.solver.prover import Prover
from patience._games.four_seasons.solver.relaxed import Relaxed
from patience._games.four_seasons.solver.scout import Scout
from patience._kit.game import replay
from patience.cards import Card

NO_LIMIT = 600
HARD = 2002  # Neither won nor proved lost by many times the work that these tests allow.
ROOM = 50_000


def finished(part):
    part.run(10**8)
    return part


def cards(text):
    return tuple(map(Card.parse, text.split()))


@pytest.mark.parametrize("wrap", [False, True])
def test_every_search_agrees_with_a_plain_one(wrap):
    seen = Counter()
    for seed in range(100):
        position = late(seed, wrap=wrap)
        if (truth := plain_verdict(position)) is None:
            continue
        seen[truth] += 1
        solution = advisor.solve(position, NO_LIMIT)
        assert solution.verdict == truth, seed
        assert replay(position, solution.moves)[-1].won == (truth == "winnable")

        game = Relaxed(pack(position), ROOM)
        scout = finished(Scout(game, pack(position), trained_judge(), ROOM))
        prover = finished(Prover(game, ROOM))
        assert prover.proved_lost() == scout.proved_lost() != scout.has_won(), seed
        assert truth == "lost" or scout.has_won(), seed
        seen["relaxed proof"] += prover.proved_lost()
        for plan in (None, scout.plan()):
            finder = finished(Finder(pack(position), trained_judge(), game.families, plan, ROOM))
            assert finder.proved_lost() == (truth == "lost"), seed
            assert play_line(position, finder.line() or [])[1].won == (truth == "winnable")
    assert min(seen["winnable"], seen["lost"], seen["relaxed proof"]) >= 10, seen


@pytest.mark.parametrize("wrap", [False, True])
def test_no_position_of_a_won_game_is_proved_lost(wrap):
    """The coach's games reach crowded positions, which no plain search could check."""
    starts = [dealt(deal, wrap=wrap) for deal in range(1, 13)]
    games = [replay(start, advisor.coach(start).moves) for start in starts]
    won = [position for game in games if game[-1].won for position in game[::3]]
    assert len(won) > 150
    for position in won:
        prover = Prover(Relaxed(pack(position), ROOM), ROOM)
        prover.run(3000)
        assert not prover.proved_lost()


def test_a_card_that_can_go_up_may_have_to_stay():
    # The 5 of hearts is the only place for the 4 of clubs, which lies on the 2.
    up = "AH 2H 3H 4H", "AC", "AD 2D 3D 4D 5D 6D 7D", "AS 2S 3S 4S 5S 6S"
    waste = "KC KS KD KH QC QS QD QH JC JS JD JH TC TS TD TH 8H 8D 8C 7C 7H 6H 5C 3C 2C 4C"
    position = Position(
        hand=(),
        waste=cards(waste),
        cross=tuple(map(cards, ("8S 7S 6C 5H", "9C", "9D", "9H", "9S"))),
        foundations=tuple(map(cards, up)),
        start_rank=1,
        wrap=False,
    )
    assert advisor.solve(position, NO_LIMIT).moves[0] == "m w w1"
    assert plain_verdict(replay(position, ["m w1 f1"])[-1]) == "lost"


@pytest.mark.parametrize("deal", [76, 111, 268])
def test_lost_deals_are_proved(deal):
    solution = advisor.solve(dealt(deal), NO_LIMIT)
    assert (solution.verdict, solution.moves) == ("lost", ())


@pytest.mark.parametrize("room", [8, 40, 400])
def test_running_out_of_room_proves_nothing(room):
    start = dealt(2)
    for shapes, positions in ((room, ROOM), (ROOM, room)):
        game = Relaxed(pack(start), shapes)
        assert not finished(Prover(game, positions)).proved_lost()
        assert not finished(Scout(game, pack(start), trained_judge(), positions)).proved_lost()
        finder = Finder(pack(start), trained_judge(), game.families, None, positions)
        assert not finished(finder).proved_lost()


@pytest.mark.parametrize("deal", [2, 3, 4, 5])
def test_a_line_has_no_shuffle_to_spare(deal):
    start = dealt(deal)
    moves = advisor.solve(start, NO_LIMIT).moves
    positions = replay(start, moves)
    assert positions[-1].won
    assert len({(at.hand, at.waste, frozenset(at.cross)) for at in positions}) == len(positions)
    for (before, _), (_, after) in pairwise(pairwise(positions)):
        one_move = (frozenset(before.play(move).cross) for move in before.legal_moves())
        if (before.hand, before.waste, before.score) == (after.hand, after.waste, after.score):
            assert frozenset(after.cross) not in one_move
    assert len(moves) < 160


def test_the_search_looks_at_the_clock_often(monkeypatch):
    monkeypatch.setattr(search, "time", SimpleNamespace(perf_counter=count().__next__))
    solution = advisor.solve(dealt(HARD), time_limit=400)
    assert (solution.verdict, solution.moves) == ("unknown", ())
    assert 0 < solution.positions < 400 * 1000


def test_the_search_ends_when_its_memory_is_used():
    options = "--deal", HARD, "--memory", 100, "--time-limit", 9999, "--json"
    assert json.loads(run("solve", "four-seasons", *options).stdout)["verdict"] == "unknown"


def test_ctrl_c_stops_a_real_search(tmp_path):
    records = tmp_path / "hard.jsonl"
    records.write_text("".join(f'{{"game": "four-seasons", "deal": {n}}}\n' for n in (76, HARD)))
    with spawn("solve", records, "--time-limit", 600) as child:
        child.expect_exact("lost")
        child.sendintr()
        assert exit_status(child) == 130
        assert "unknown" not in child.before
        assert "Traceback" not in child.before


def test_a_winnable_deal_is_winnable():
    record = json.dumps({"game": "four-seasons", "deal": advisor.winnable_deal("strict")})
    answer = run("solve", "-", "--json", "--time-limit", NO_LIMIT, stdin=record).stdout
    assert json.loads(answer)["verdict"] == "winnable"


def test_compiled_and_interpreted_solvers_agree():
    positions = [dealt(76), *(late(seed, wrap=seed % 2 == 0) for seed in range(12))]
    code = f"""
from patience._games.four_seasons.advisor import solve
from patience._games.four_seasons.engine.judge import trained_judge
from patience._games.four_seasons.engine.packing import pack
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.solver.finder import Finder
from patience._games.four_seasons.solver.prover import Prover
from patience._games.four_seasons.solver.relaxed import Relaxed
from patience._games.four_seasons.solver.scout import Scout
from patience.cards import Card

found = []
for position in {positions!r}:
    solution = solve(position, {NO_LIMIT})
    game = Relaxed(pack(position), 9000)
    prover, scout = Prover(game, 9000), Scout(game, pack(position), trained_judge(), 9000)
    prover.run(1000)
    scout.run(3000)
    finder = Finder(pack(position), trained_judge(), game.families, scout.plan(), 9000)
    finder.run(1000)
    counts = [part.positions for part in (solution, prover, scout, finder)]
    found.append((solution.verdict, solution.moves, finder.line(), counts))
"""
    here = {}
    exec(code, here)
    assert run_interpreted(code + "print(found)") == f"{here['found']}\n"
