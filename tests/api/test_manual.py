import doctest
import re
import subprocess
import sys

from driver import ROOT

import patience

PAGE = ROOT / "docs/python.md"


def example(name):
    return subprocess.check_output([sys.executable, ROOT / "examples" / name], text=True)


def test_the_documented_examples_hold():
    for result in (
        doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8"),
        doctest.testfile(str(PAGE.with_name("tutorial.md")), module_relative=False),
        doctest.testmod(patience),
    ):
        assert result.attempted
        assert not result.failed


def test_every_public_name_exists_and_is_documented():
    for name in patience.__all__:
        assert getattr(patience, name).__name__ == name
        assert re.search(rf"[`.]{name}\b", PAGE.read_text(encoding="utf-8")), name
    assert not hasattr(patience, "Session")


def test_the_cards_example_runs():
    output = example("cards_and_scores.py")
    assert "Together they score 10" in output
    assert "36 cards are left" in output


def test_the_coach_beats_the_example_players():
    scores = re.findall(r"is ([\d.]+), and the coach's is ([\d.]+)", example("simple_players.py"))
    assert [float(ours) < float(coach) for ours, coach in scores] == [True, True]


def test_every_link_in_the_manual_leads_somewhere():
    for page in ROOT / "README.md", *ROOT.glob("docs/**/*.md"):
        for path, part in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if part:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                names = [
                    re.sub(r"[^\w -]", "", text).replace(" ", "-").lower() for text in headings
                ]
                assert part in names, (page.name, path, part)
