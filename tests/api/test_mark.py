import csv
import io
import json
import os
import re
import signal
import subprocess
import sys
import time
import zipfile
from html.parser import HTMLParser

import psutil
import pytest
from driver import PATIENCE, TIMEOUT, refusal, run

import patience
from patience._api.evaluation import Evaluation
from patience._errors import InputError
from patience._marking.entries import read_work
from patience._marking.export import Submission, find_submissions, opened
from patience._marking.folders import on_disk
from patience._marking.ranking import Standing, as_csv, ranked

SQUARE = "blackjack-square"
FIRST = "def choose(game): return game.legal_moves()[0]\n"
HELPED = "from helper import SPOT\ndef choose(game): return game.legal_moves()[SPOT]\n"
ANN = "Ann O'Neil_12345_assignsubmission_file_"
MARKUP = "<b>\x1b[2J"


def at_move_9(*statements):
    body = "".join(f"        {statement}\n" for statement in statements)
    return (
        "import os, patience\ndef choose(game):\n    if len(game.moves) == 9:\n"
        f"{body}    return game.legal_moves()[0]\n"
    )


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def zipped(files, method=zipfile.ZIP_DEFLATED, **claims):
    """Each member makes the `claims` in the archive's list of contents."""
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
            for field, value in claims.items():
                setattr(archive.filelist[-1], field, value)
    return data.getvalue()


def mark(folder, *options, env=None):
    done = run("mark", folder, SQUARE, "--deals=1-2", "--json", *options, env=env)
    assert done.returncode == 0, done.stderr
    return {each["student"]: each for each in json.loads(done.stdout)["students"]}


def score(spot, moves=99):
    def choose(game):
        return game.legal_moves()[spot] if len(game.moves) < moves else None

    return patience.evaluate(choose, SQUARE, [1, 2]).mean_score


CLASS = {
    f"{ANN}/work/player.py": HELPED,
    f"{ANN}/work/helper.py": "SPOT = 0; open('log.txt', 'w').write('here')",
    f"{ANN}/__MACOSX/work/._player.py": b"\0\5",
    "=cmd, Zoë/random.py": "\ufeffimport random; random.random()\n" + HELPED,
    "=cmd, Zoë/helper.py": "SPOT = -1  # Zoë".encode("latin-1"),
    "patch.py": "import patience; patience.Game.score = 999\n" + FIRST,
    f"{MARKUP}.py": at_move_9(
        f"os.write(1, {MARKUP.encode()} * 10**5)", f"raise OSError({MARKUP!r})"
    ),
    "exit.py": at_move_9("os._exit(3)"),
    "sly.py": at_move_9("try: patience.hint(game)", "except: pass"),
    "hog.py": at_move_9("bytearray(300 * 10**6)"),
    "ask.py": "input()\n" + FIRST,
    "slip.py": "\ndef choose(game:\n",
}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    root = tmp_path_factory.mktemp("marking")
    folder = write(root / "class", CLASS)
    options = "--memory=200", "--csv", root / "marks.csv", "--out", root / "out", "--against=greedy"
    return root, mark(folder, *options, env={"PATIENCE_HOME": str(root / "home")})


def test_each_student_is_marked_apart_and_the_export_is_untouched(marked):
    root, students = marked
    scores = {name: each["mean_score"] for name, each in students.items()}
    whole = {"Ann O'Neil": score(0), "patch": score(0), "=cmd, Zoë": score(-1)}
    cut_short = dict.fromkeys((MARKUP, "exit", "sly"), score(0, moves=9))
    assert scores == whole | cut_short | {"ask": None, "slip": None, "hog": scores["hog"]}
    endings = {MARKUP: "exception", "exit": "crash", "sly": "closed book", "ask": "not loaded"}
    endings |= {"hog": "memory limit"} if sys.platform == "linux" else {}
    assert all(students[name]["endings"] == {ending: 2} for name, ending in endings.items())
    assert "input()" in students["ask"]["problem"]
    assert "slip.py, line 2" in students["slip"]["problem"]
    assert sum(path.is_file() for path in (root / "class").rglob("*")) == len(CLASS)


def test_what_students_wrote_stays_text(marked):
    root, students = marked
    with open(root / "marks.csv", encoding="utf-8-sig") as file:
        heading, *rows = csv.reader(file)
    assert (heading[0], len(rows)) == ("student", len(students))
    assert {"Ann O'Neil", "'=cmd, Zoë", "'<b>\\x1b[2J"} < {row[0] for row in rows}

    page, printed = (
        (root / "out" / MARKUP / name).read_text("utf-8")
        for name in ("feedback.html", "printed.txt")
    )
    texts, parser = [], HTMLParser()
    parser.handle_data = texts.append
    parser.feed(page)
    assert "OSError: <b>\\x1b[2J (<b>\\x1b[2J.py, line 5)" in texts
    assert printed.count("<b>") == 100_000 // len(MARKUP) + 1
    home = {"PATIENCE_HOME": str(root / "home")}
    options = "--deals=1-2", "--memory=200", "--against=greedy"
    table = run("mark", root / "class", SQUARE, *options, env=home).stdout
    assert "<b>\\x1b[2J" in table
    assert "\x1b" not in page + printed + table


def test_feedback_gives_the_reviews_costliest_move(marked):
    folder = marked[0] / "out/Ann O'Neil"
    page = (folder / "feedback.html").read_text("utf-8")
    listed = [tuple(map(int, pair)) for pair in re.findall(r"<h3>Deal (\d+), move (\d+):", page)]
    reviews = {  # Only of the deals listed, since a slow machine reviews fewer.
        deal: json.loads(run("review", folder / "games.jsonl", "--deal", deal, "--json").stdout)
        for deal in dict(listed)
    }
    costs = ((r["cost"], deal, r["number"]) for deal in reviews for r in reviews[deal]["remarks"])
    assert max(costs)[1:] == listed[0]
    assert "deal 2" in run("replay", folder / "games.jsonl", "--deal", 2).stdout


def test_the_budget_ends_a_loop_wherever_it_is(tmp_path):
    files = {"top.py": "while True: pass", "deep.py": at_move_9("sum(iter(int, 1))")}
    students = mark(write(tmp_path / "class", files), "--budget=0.3", "--against")
    assert students["top"]["problem"] == "the entry's 0.3 s ran out while it was loading"
    assert (students["deep"]["endings"], students["deep"]["seconds"]) == ({"over budget": 2}, 0.3)


def test_our_players_are_advice_too_and_an_open_book_allows_it(tmp_path):
    ask = at_move_9(f"patience.evaluate('greedy', {SQUARE!r}, [1])")
    folder = write(tmp_path / "class", {"ann.py": ask})
    assert mark(folder, "--against")["ann"]["endings"] == {"closed book": 2}
    assert mark(folder, "--against", "--open-book")["ann"]["endings"] == {"finished": 2}
    back = run("mark", folder, SQUARE, "--deals=1-2", "--against")
    assert "Keeping the results of 1 student" in back.stderr
    assert "closed book in 2 games" in back.stdout


def test_an_export_is_marked_as_a_zip_and_a_bad_one_within_it_spoils_no_other(tmp_path):
    work = zipped({"../../up/p.py": HELPED, f"{tmp_path}/lost.txt": ""})
    files = {f"{ANN}/work.zip": work, f"{ANN}/helper.py": "SPOT = -1", "Zo__.py": FIRST}
    files |= {"cut.zip": work[:-30], "spoilt.py": "# Sound.", "Di.ipynb": "{}"}
    export = zipped({f"hw/{name}": files[name] for name in files}, zipfile.ZIP_STORED)
    # The name is in UTF-8 without the flag that says so.
    export = export.replace(b"Zo__", "Zoë".encode()).replace(b"Sound", b"Spoil")
    students = mark(write(tmp_path, {"export.zip": export}) / "export.zip", "--against")
    assert {name: each["problem"] or each["mean_score"] for name, each in students.items()} == {
        "Ann O'Neil": score(-1),
        "Zoë": score(0),
        "cut": "cut.zip is damaged, or is no .zip",
        "spoilt": f"spoilt.py is damaged in {tmp_path}/export.zip",
        "Di": "Di.ipynb is a notebook, and choose must be in a .py file",
    }
    assert sorted(os.listdir(tmp_path)) == ["export.zip", "home"]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_leaves_nothing_behind_and_goes_on(tmp_path, stop):
    log, scratch = tmp_path / "log", tmp_path / "scratch"
    note = f"print(__file__[-4], file=open({str(log)!r}, 'a'), flush=True)\n"
    stray = "import subprocess; subprocess.Popen(['sleep', '600'], start_new_session={})\n"
    stuck = stray.format(sys.platform == "linux") + note + "sum(iter(int, 1))"
    files = {"a.py": note + FIRST, "b.py": note + FIRST, "c.py": stuck}
    folder = write(tmp_path / "class", files)
    scratch.mkdir()
    command = ["env", f"TMPDIR={scratch}", PATIENCE, "mark", folder, SQUARE, "--deals=1-2"]
    options = "--jobs=1", "--budget=999", "--time-limit=999", "--against"
    with psutil.Popen([*command, *options], stderr=subprocess.PIPE) as marking:
        wait_until(lambda: log.exists() and "c" in log.read_text())
        wait_until(lambda: len(list(tmp_path.glob("home/marking/*/[!.]*"))) == 2)
        family = marking.children(recursive=True)
        marking.send_signal(stop)
        assert (b"Run the same command" in marking.stderr.read()) == (stop == signal.SIGINT)
    assert len(family) == 4  # The worker, the keeper, the player and its stray.
    wait_until(lambda: not any(map(is_alive, family)))
    assert not any(scratch.iterdir())

    write(folder, {"b.py": note + FIRST.replace("0", "-1"), "c.py": FIRST})
    students = mark(folder, *options)
    assert [students[name]["mean_score"] for name in "abc"] == [score(0), score(-1), score(0)]
    assert log.read_text().split() == list("abcb")


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def standing(name, scores):
    row = {"game": SQUARE, "rules": None, "ending": "finished"}
    rows = [row | {"deal": n, "score": s, "won": s >= 30} for n, s in enumerate(scores)]
    return Standing(name, Evaluation(rows), name, name, name, 0, None)


def test_a_small_steady_lead_is_real_and_a_larger_erratic_one_is_noise():
    luck = [0, 40] * 20
    steady = [score + 1 + (n == 0) for n, score in enumerate(luck)]
    entries = {"base": luck, "twin": luck, "steady": steady, "erratic": [45, 0] * 20}
    order = ranked((standing(*entry) for entry in entries.items()), by_wins=False)
    assert [(each.name, each.rank, each.peers) for each in order] == [
        ("erratic", 1, "2-3"),
        ("steady", 2, "1"),
        ("base", 3, "1, 3"),
        ("twin", 3, "1, 3"),
    ]
    entries = standing("bold", [30, 0] * 20), standing("safe", [29] * 40)
    assert [(each.name, each.peers) for each in ranked(entries, by_wins=True)] == [
        ("bold", ""),
        ("safe", ""),
    ]


def test_a_spreadsheet_keeps_every_name_as_text():
    risky, plain = ["007", "-1", "@a", " =1", "TRUE", "Mar-1", "june2"], ["Mark", "Zoë", "May Li"]
    data = as_csv([standing(name, [1]) for name in (*risky, *plain, "a;=1")])
    cells = [row["student"] for row in csv.DictReader(data.decode("utf-8-sig").splitlines())]
    assert cells == [*(f"'{name}" for name in risky), *plain, "a;'=1"]


@pytest.mark.parametrize(
    ("files", "file", "found"),
    [
        ({"test.py": "from p import choose", "p.py": FIRST}, None, "p.py"),
        ({"base.py": FIRST, "z.py": "import base\nchoose = base.choose"}, None, "z.py"),
        ({"copy/p.py": FIRST, "p.py": FIRST}, None, "p.py"),
        ({"p.py": FIRST.encode("utf-16"), "q.py": ""}, None, "p.py"),
        ({"p.py": FIRST, "env/pyvenv.cfg": "", "env/bin/x.py": HELPED}, None, "p.py"),
        ({"hw/p.py": FIRST, "hw/pyvenv.cfg": ""}, "other.py", "hw/p.py"),
        ({"a/P.py": FIRST, "old_p.py": HELPED}, "p.py", "a/P.py"),
        ({"p.py": FIRST, "old.py": HELPED}, None, "choose is in each of old.py and p.py"),
        ({"a.py": "", "b.py": ""}, None, "none of a.py and b.py defines choose"),
        ({"p.py.txt": FIRST}, None, "it has no .py file, only p.py.txt"),
        (
            {"p.ipynb": FIRST, "q.py": ""},
            None,
            "p.ipynb is a notebook, and choose must be in a .py file",
        ),
        ({"w.tar.gz": ""}, None, "w.tar.gz is a kind of archive that is not opened"),
        ({"p.py": FIRST, "old.zip": "Damaged."}, None, "p.py"),
        ({"a.ZIP": zipped({"b.zip": zipped({"hw\\p.py": FIRST})})}, None, "a.ZIP/b.zip/hw/p.py"),
        ({"w.zip": zipped({"p.py": FIRST}, flag_bits=1)}, None, "w.zip is locked with a password"),
        ({"w.zip": zipped({"p.py": ""}, file_size=10**9)}, None, "it is over the limit of 50 MB"),
        ({"w.zip": zipped({"p.py": FIRST}, file_size=9)}, None, "p.py is damaged in w.zip"),
        (
            {"w.zip": zipped(dict.fromkeys(map(str, range(2001)), ""))},
            None,
            "it is over the limit of 2,000 files",
        ),
        (
            {"w.zip": zipped({"a_123_45678_p.py": FIRST, "b_124_45679_p.py": FIRST})},
            None,
            "w.zip is a whole class's export, and no student's work",
        ),
    ],
)
def test_the_players_file_is_found_or_the_doubt_is_named(tmp_path, files, file, found):
    try:
        folder = on_disk(write(tmp_path, files))
        answer = read_work(Submission("Ann", {"": folder}), "choose", file).main
    except InputError as error:
        answer = str(error).partition(";")[0]
    assert answer == found


def test_an_export_gives_each_student_their_own_files(tmp_path):
    names = [f"Li Lee_{number}_assignsubmission_file/p.py" for number in (1, 2)]
    names += f"{ANN}p.py", f"{ANN}q.txt", f"{ANN.replace('file', 'onlinetext')}/text.html"
    names += "kimlee_LATE_4321_70001_p.py", "kimlee_LATE_4321_70002_helper-1.py"
    names += "roeal_4322_70003_work.zip", "roeal_4322_70003_work/p.py"
    names += "team3_4323_70004_p.py", "team3_4323_text.html", "LATE_anon_a1B2c_70005_p.py"
    names += ("Default group_assignsubmission_file/p.py",)
    first, last, other = (
        f"Lab_2_{user}_attempt_2027-01-0{day}-09-30-00"
        for user, day in [("j_roe", 1), ("j_roe", 2), ("s123", 1)]
    )
    names += f"{first}_old_p.py", f"{last}_p.py", f"{last}.txt", f"{other}_my_p.py"
    names += "hw_1_2_bo.py", "hw_1_2_bo.zip", "__MACOSX/x", "brief.pdf"
    files = {name: FIRST if name.endswith(("p.py", "bo.py")) else "" for name in names}
    with opened(str(write(tmp_path, files))) as folder:
        submissions, strays = find_submissions(folder)
    assert {each.student: set(read_work(each, "choose", "p.py").files) for each in submissions} == {
        "Ann O'Neil": {"p.py", "q.txt", "text.html"},
        "Li Lee_1": {"p.py"},
        "Li Lee_2": {"p.py"},
        "hw_1_2_bo": {"hw_1_2_bo.py"},
        "kimlee": {"p.py", "helper.py"},
        "roeal": {"work.zip", "work/p.py"},
        "team3": {"p.py", "text.html"},
        "anon_a1B2c": {"p.py"},
        "Default group": {"p.py"},
        "j_roe": {"p.py", f"{last}.txt"},
        "s123": {"my_p.py"},
    }
    assert strays == ["brief.pdf", "hw_1_2_bo.zip"]


def test_the_command_may_be_run_among_files_named_like_pythons_own(tmp_path):
    write(tmp_path / "class", {"json.py": FIRST, "random.py": "import random\n" + FIRST})
    command = [sys.executable, "-m", "patience", "mark", ".", SQUARE, "--deals=1-2", "--json"]
    report = subprocess.check_output([*command, "--against"], cwd=tmp_path / "class")
    assert [each["mean_score"] for each in json.loads(report)["students"]] == [score(0)] * 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["export.zip"], "export.zip is damaged"),
        (["grades.csv"], "neither a folder nor a .zip"),
        (["class", "--csv", "grades.csv"], "not as a marking wrote it"),
        (["class", "--out", ""], "needs a folder's name"),
        (["class", "--out", "class/ann"], "among the students' work"),
    ],
)
def test_the_command_names_what_is_wrong(tmp_path, monkeypatch, arguments, cause):
    files = {"export.zip": "", "grades.csv": "student,grade", "class/ann/p.py": FIRST}
    monkeypatch.chdir(write(tmp_path, files))
    assert cause in refusal(run("mark", arguments[0], SQUARE, *arguments[1:]))
    assert (tmp_path / "grades.csv").read_text() == "student,grade"
