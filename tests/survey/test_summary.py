"""What a file of results adds up to, and which files are refused."""

import json
import re
import statistics
from collections import Counter

import pytest
from driver import refusal, run, run_unread
from saved_games import report
from scipy import stats
from surveys import deals, on_start_up

from patience._errors import InputError
from patience._games import GAMES
from patience._survey import plot
from patience._survey.job import SurveyJob, SurveyKind
from patience._survey.results import open_results
from patience._survey.selection import Selection
from patience._survey.summaries import Outcome
from patience._survey.summaries.figures import Scores, wilson
from patience._wording import share

STRICT = SurveyKind("four-seasons", "strict", "solver")


def line(deal, verdict="winnable", start_rank=1, **extra):
    fields = {"deal": str(deal), **STRICT._asdict(), "start_rank": start_rank, "verdict": verdict}
    return json.dumps(fields | {"seconds": 0.5} | extra) + "\n"


@pytest.fixture
def hundred(out):
    verdicts = ["winnable"] * 70 + ["lost"] * 20 + ["unknown"] * 10
    out.write_text("".join(line(n, v, 13 if n > 60 else 1) for n, v in enumerate(verdicts, 1)))
    return out


def drawn(summary, path):
    plot.check_plot(str(path), "results.jsonl")
    plot.draw(summary, "A game", str(path))
    return path.read_bytes()


def scipy_interval(successes, trials):
    return tuple(stats.binomtest(successes, trials).proportion_ci(method="wilson"))


@pytest.mark.parametrize("sample", [(0, 5), (5, 5), (1, 2), (81, 263), (9000, 10_000)])
def test_intervals_agree_with_scipy(sample):
    assert wilson(*sample) == pytest.approx(scipy_interval(*sample))


def test_score_statistics():
    values = [20, 30, 30, 41, 55, 55, 55, 67]
    scores = Scores(dict(Counter(values)))
    assert scores.deviation == pytest.approx(statistics.stdev(values))
    assert scores.interval == pytest.approx(
        stats.norm.interval(0.95, statistics.mean(values), stats.sem(values))
    )
    assert [scores.percentile(percent) for percent in (5, 25, 50, 95)] == [20, 30, 41, 67]
    assert scores.reaching(30) == (7, 1, 0)


def test_the_interval_counts_unknown_deals_both_ways(hundred):
    before = hundred.read_bytes()
    summary = report("survey", "four-seasons", "--out", hundred)
    assert [summary[key] for key in ("winnable", "lost", "unknown", "rate")] == [70, 20, 10, 0.7]
    assert summary["interval"] == pytest.approx(
        [scipy_interval(70, 100)[0], scipy_interval(80, 100)[1]]
    )
    ranks = {
        name: (rank["deals"], rank["winnable"]) for name, rank in summary["start_ranks"].items()
    }
    assert ranks == {"A": (60, 60), "K": (40, 10)}
    text = run("survey", "four-seasons", "--deals", "1-100", "--out", hundred).stdout
    assert "Winnable: 70.0% (95% interval 60.4% to 86.7%)" in text
    assert hundred.read_bytes() == before


def test_the_summary_covers_only_the_range_asked_for(hundred):
    summary = report("survey", "four-seasons", "--deals", "66-75", "--out", hundred)
    assert (summary["winnable"], summary["lost"]) == (5, 5)


def test_joined_files_count_each_deal_by_its_best_answer(out):
    first = line(2, "unknown", time_limit=9) + line(1, "lost") + line(3, "unknown", time_limit=9)
    second = line(1, "unknown") + line(2) + line(3, "unknown", time_limit=1) + line(10**19)
    out.write_text(f"\ufeff{first}\n{second}", encoding="utf-8", newline="\r\n")
    summary = report("survey", "four-seasons", "--out", out)
    assert [summary[key] for key in ("winnable", "lost", "unknown")] == [2, 1, 1]
    assert deals(out) == [1, 2, 3, 10**19]
    assert line(3, "unknown", time_limit=9) in out.read_text()


def test_a_file_cut_at_any_byte_is_mended(out):
    whole = line(1) + line(2, "lost")
    for size in range(len(whole) + 1):
        out.write_text(whole[:size])
        with open_results(str(out), STRICT, Selection([range(1, 3)])) as results:
            results.begin_writing()
            results.append(json.loads(whole.splitlines()[deal - 1]) for deal in results.missing())
            assert results.summary.rate() == (1, 1, 0)
        assert out.read_text() == whole


def test_more_unknown_deals_than_fit_a_page_are_each_retried_once(out):
    out.write_text("".join(line(deal, "unknown", time_limit=1) for deal in range(1, 2501)))
    with open_results(str(out), STRICT, Selection([range(2, 2500)])) as results:
        assert list(results.unknown(2)) == list(range(2, 2500))
        assert results.count_unknown(2) == 2498


@pytest.mark.parametrize(
    "options",
    [["four-seasons", "--rules", "wrap"], ["four-seasons", "--coach"], ["blackjack-square"]],
)
def test_a_file_of_another_survey_is_refused(out, options):
    out.write_text(before := line(1) + '{"deal": ')
    refused = refusal(run("survey", *options, "--deals", "1-2", "--out", out))
    assert "holds a survey of Four Seasons (strict) by the solver, not of" in refused
    assert out.read_text() == before


@pytest.mark.parametrize(
    "text",
    [
        "my notes",
        '{"format": 1, "game": "four-seasons", "deal": "24"}',
        '{"deal": "24", "game": "four-seasons"}',
        line(1) + line(2)[:30] + line(3),
        line(1, "maybe"),
        line(1, start_rank=[]),
        "[" * 100_000 + "\n",
    ],
    ids=range(7),
)
def test_any_other_file_is_refused_untouched(out, text):
    out.write_text(text)
    with (
        pytest.raises(InputError, match=r"line \d: this is not a survey result"),
        open_results(str(out), STRICT, Selection([range(1, 3)])),
    ):
        pass
    assert out.read_text() == text


def test_the_rate_is_drawn_even_if_nobody_reads_the_summary(hundred, tmp_path):
    picture = tmp_path / "odds.svg"
    done = run_unread("survey", "four-seasons", "--out", hundred, "--json", "--plot", picture)
    assert (done.returncode, done.stderr) == (0, b"")
    for text in ("70.0% of deals proved winnable", "60.4% to 86.7%", "Unknown", "25%"):
        assert text in picture.read_text()


def test_a_game_whose_deals_have_no_grouping_is_surveyed_as_a_whole(out, tmp_path, monkeypatch):
    monkeypatch.setattr(GAMES["four-seasons"], "grouping", None)
    with open_results(str(out), STRICT, Selection([range(2, 4)])) as results:
        results.append(map(SurveyJob(STRICT, 100).result, "23"))
    summary = results.summary
    assert summary.as_text().splitlines()[-1].split()[:5] == ["All", "2", "2", "0", "0"]
    assert b"100.0% of deals proved winnable" in drawn(summary, tmp_path / "odds.svg")
    assert summary.as_json()["winnable"] == 2
    assert "rank" not in summary.as_text() + json.dumps(summary.as_json()) + out.read_text()


def test_scores_are_drawn(tmp_path):
    summary = SurveyKind("blackjack-square", None, "solver").empty_summary()
    summary.add(Outcome(50, True, 0, 0))
    assert "Mean score: 50.00" in summary.as_text()
    assert drawn(summary, tmp_path / "scores.PNG").startswith(b"\x89PNG")


@pytest.mark.parametrize(("wins", "rate"), [(9_999, "99.99%"), (1, "0.01%")])
def test_one_deal_in_ten_thousand_is_not_rounded_away(tmp_path, wins, rate):
    summary = STRICT.empty_summary()
    summary.add(Outcome(1, 1, 0, 0), times=wins)
    summary.add(Outcome(0, 1, 0, 0), times=10_000 - wins)
    assert f"Winnable: {rate} " in summary.as_text()
    assert not re.search(r"\b(100|0)\.0+%", summary.as_text())
    assert f"{rate} of deals" in drawn(summary, tmp_path / "plot.svg").decode()


def test_a_share_reads_as_none_or_all_only_when_it_is():
    assert [share(x) for x in (0, 0.876, 0.9994, 1)] == ["0.0%", "87.6%", "99.9%", "100.0%"]
    assert [share(x, 0) for x in (0.004, 0.5, 0.996)] == ["0.4%", "50%", "99.6%"]
    for deals_played in (2, 200, 2_000, 20_001, 10**12):
        for won in (1, deals_played - 1):
            assert 0 < float(share(won / deals_played).rstrip("%")) < 100


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 2)])
def test_an_invalid_argument_is_a_closed_pipe_only_on_windows(hundred, tmp_path, platform, status):
    code = f"""
import builtins, errno, sys
def refuse(*_, file=None, real=print, **__):
    if file:
        return real(*_, file=file)
    sys.platform = {platform!r}
    raise OSError(errno.EINVAL, "Invalid argument")
builtins.print = refuse
"""
    done = run("survey", "four-seasons", "--out", hundred, env=on_start_up(tmp_path / "os", code))
    assert (done.returncode, bool(done.stderr)) == (status, bool(status))
