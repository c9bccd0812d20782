import json
import mmap
import subprocess
import sys
from collections import Counter
from itertools import count, islice, pairwise
from types import SimpleNamespace

import pytest
from driver import PATIENCE, TIMEOUT, exit_status, lines, run, spawn
from interpreted import run_interpreted
from season_positions import dealt, late, plain_verdict

from patience._contract.game import replay
from patience._engine.memory import Allowance
from patience._formats.records import Record
from patience._games.four_seasons import GAME, advisor
from patience._games.four_seasons.engine.evaluator import trained_evaluator
from patience._games.four_seasons.engine.packing import ace_of, pack, play_line
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.solver import portfolio, search
from patience._games.four_seasons.solver.best_first import WinSearch
from patience._games.four_seasons.solver.families import Families
from patience._games.four_seasons.solver.relaxed import Prover, RelaxedGame, RelaxedWinSearch
from patience.cards import Card

NO_LIMIT = 600
HARD = 2032  # Neither won nor proved lost by many times the work that these tests allow.
MEMORY = Allowance()


def finished(part):
    part.run(10**8)
    return part


def prover(position):
    return Prover(RelaxedGame(pack(position), Families(ace_of(position), MEMORY), MEMORY), MEMORY)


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

        known = Families(ace_of(position), MEMORY)
        game = RelaxedGame(pack(position), known, MEMORY)
        relaxed = finished(RelaxedWinSearch(game, pack(position), trained_evaluator(), 100, MEMORY))
        is_refuted = finished(prover(position)).proved_lost()
        assert truth == "lost" or not is_refuted, seed
        seen["relaxed proof"] += is_refuted
        seen["guide"] += relaxed.guide() is not None
        for guide in (None, relaxed.guide()):
            real = finished(WinSearch(pack(position), trained_evaluator(), known, guide, MEMORY))
            assert real.proved_lost() == (truth == "lost"), seed
            assert play_line(position, real.line() or [])[1].won == (truth == "winnable")
    assert len(seen) == 4, seen
    assert min(seen.values()) >= 5, seen


@pytest.mark.parametrize("wrap", [False, True])
def test_no_position_of_a_won_game_is_proved_lost(wrap):
    """Winning lines reach crowded positions, which no plain search could check."""
    starts = [dealt(deal, wrap=wrap) for deal in range(1, 9)]
    games = [replay(start, search.solve(start, NO_LIMIT, work=10**5).moves) for start in starts]
    won = [position for game in games if game[-1].won for position in game[::5]]
    assert len(won) > 100
    provers = [prover(position) for position in won]
    for each in provers:
        each.run(30_000)
    assert not any(each.proved_lost() for each in provers)
    assert sum(not each.can_go_on() for each in provers) >= 20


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


@pytest.mark.parametrize("deal", [76, 111, 268, 2299])
def test_lost_deals_are_proved(deal):
    solution = advisor.solve(dealt(deal), NO_LIMIT)
    assert (solution.verdict, solution.moves) == ("lost", ())


def test_no_search_goes_on_past_a_failure_to_get_memory(monkeypatch):
    """If compiled code swallowed one, positions would go missing, and a proof would be false."""

    class Failing(Allowance):
        def _taking(self, size):
            if next(requests) == failure:
                raise MemoryError
            return super()._taking(size)

    def run_a_while():
        list(islice(portfolio.steps(dealt(HARD), Failing()), 120))

    monkeypatch.setattr(portfolio, "_HEAD_START", 2)
    requests, failure = count(), None
    run_a_while()
    for failure in range(0, next(requests), 3):  # noqa: B007
        requests = count()
        with pytest.raises(MemoryError):
            run_a_while()


@pytest.mark.parametrize("deal", [2, 3, 4, 5])
def test_a_line_has_no_cross_move_to_spare(deal):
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
    solution = advisor.solve(dealt(HARD), time_limit=200)
    assert (solution.verdict, solution.moves) == ("unknown", ())
    assert 0 < solution.positions < 200 * 1000


def test_work_limits_a_search_whatever_the_clock_says():
    small, again, large = (
        search.solve(dealt(HARD), NO_LIMIT, work=work) for work in (10**5, 10**5, 10**6)
    )
    assert small.verdict == large.verdict == "unknown"
    assert small.positions == again.positions < large.positions


def run_within(megabytes, *arguments, stdin=""):
    """The command's output, with so much more address space than bare Python needs."""
    pages = subprocess.check_output([sys.executable, "-c", "print(*open('/proc/self/statm'))"])
    kilobytes = (int(pages.split()[0]) * mmap.PAGESIZE + megabytes * 10**6) // 1024
    done = subprocess.run(
        ["sh", "-c", f'ulimit -v {kilobytes}; exec "$@"', "sh", PATIENCE, *arguments],
        input=stdin,
        capture_output=True,
        text=True,
        timeout=TIMEOUT,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


linux_only = pytest.mark.skipif(sys.platform != "linux", reason="others ignore ulimit -v")
SOLVE = "solve", "four-seasons", "--time-limit", "9999", "--json", "--deal"


@linux_only
def test_the_address_space_stays_within_the_memory_option():
    options = *SOLVE, str(HARD), "--memory", "100"
    free, limited = json.loads(run(*options).stdout), json.loads(run_within(88, *options))
    assert free["verdict"] == limited["verdict"] == "unknown"
    assert free["positions"] == limited["positions"]


@linux_only
@pytest.mark.parametrize(("deal", "verdict"), [(2, "winnable"), (76, "lost"), (HARD, "unknown")])
def test_a_small_machine_gets_the_verdicts_that_fit_in_it(deal, verdict):
    assert json.loads(run_within(50, *SOLVE, str(deal)))["verdict"] == verdict


@linux_only
@pytest.mark.parametrize(
    ("game", "advice", "answer", "move"),
    [
        ("four-seasons", "check", "Unknown: ", "d"),
        ("blackjack-square", "hint", "not enough memory for a hint", "1"),
    ],
)
def test_a_game_outlives_advice_that_has_no_memory(game, advice, answer, move):
    output = run_within(21, game, "--deal", str(HARD), stdin=lines(advice, move, "q"))
    assert answer in output
    assert "Saved as game 1" in output


def test_ctrl_c_stops_a_real_search(tmp_path):
    records = tmp_path / "hard.jsonl"
    records.write_text("".join(f'{{"game": "four-seasons", "deal": {n}}}\n' for n in (76, HARD)))
    with spawn("solve", records, "--time-limit", 600) as child:
        child.expect_exact("lost")
        child.sendintr()
        assert exit_status(child) == 130
        assert "unknown" not in child.before
        assert "Traceback" not in child.before


def test_compiled_and_interpreted_solvers_agree():
    positions = [dealt(268), *(late(seed, wrap=seed % 2 == 0) for seed in range(12))]
    code = f"""
from itertools import islice
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.solver import portfolio
from patience._games.four_seasons.solver.search import solve
from patience._engine.memory import Allowance
from patience.cards import Card

solutions = [solve(position, {NO_LIMIT}) for position in {positions!r}]
found = [(solution.verdict, solution.moves, solution.positions) for solution in solutions]
head_start, portfolio._HEAD_START = portfolio._HEAD_START, 1  # So that each search has a turn.
found += islice(portfolio.steps({dealt(HARD)!r}, Allowance()), 55)
portfolio._HEAD_START = head_start
"""
    here = {}
    exec(code, here)
    assert run_interpreted(code + "print(found)") == f"{here['found']}\n"


def test_two_cores_give_the_verdicts_of_one(monkeypatch):
    monkeypatch.setattr("patience._games.four_seasons.solver.search._SECONDS_ALONE", 1e-9)
    won, lost = (Record.from_deal(GAME, deal).start() for deal in (2, 76))
    assert won.after(*won.solve(100, jobs=2).moves).won
    assert lost.solve(100, jobs=2).verdict == "lost"
