"""The folder of `--out`: each student's games, what they printed, and a page of feedback."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any

from patience._api.notebook import game_html
from patience._api.referee import FINISHED, RESIGNED
from patience._contract.layout import in_words
from patience._errors import InputError
from patience._formats.files import failure, file_name
from patience._formats.records import record_from_fields
from patience._marking.export import OURS
from patience._marking.job import REVIEWED_MOVES, Games, Result
from patience._marking.ranking import Standing
from patience._survey import lines
from patience._wording import plural, printable

_REVIEWED_GAMES = 3
_COSTLIEST_MOVES = 3
_MOST_FAULTS = 8
_BETTER_STEPS = 6
_PRINTED_LINES, _PRINTED_CHARACTERS = 12, 600
_STYLE = """
body {font: 16px/1.5 system-ui, sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em;
  overflow-wrap: break-word}
table {border-collapse: collapse}
th, td {text-align: left; vertical-align: top; padding: .3em 1em .3em 0;
  border-top: 1px solid #8886}
pre {white-space: pre-wrap; background: #8882; padding: .7em}
.wide {overflow-x: auto}
"""


def prepare(out: str, class_folder: str) -> None:
    """Make the folder, with a sign by which later runs know that it is no student's."""
    if not out:  # To Path, it is the working folder.
        raise InputError("--out needs a folder's name")
    folder, students = Path(out).resolve(), Path(class_folder).resolve()
    try:
        is_free = (folder / OURS).exists() or not any(folder.glob("*"))
        if folder.is_relative_to(students) and not (is_free and folder.parent == students):
            raise InputError(f"{file_name(out)} is among the students' work; use another folder")
        folder.mkdir(parents=True, exist_ok=True)
        (folder / OURS).touch()
    except OSError as error:
        cause = "it is not a folder" if folder.is_file() else failure(error)
        raise InputError(f"cannot use {file_name(out)}: {cause}") from None


def worst_games(result: Result, ours: Sequence[Standing]) -> Games:
    """Those furthest behind the best that one of our players did with the same cards."""
    best: dict[str, int] = {}
    for row in (row for player in ours for row in player.games.rows):
        best[row["deal"]] = max(row["score"], best.get(row["deal"], 0))
    played = [row for row in result["rows"] if row["moves"]]
    # A game that broke off scores little, but its moves are not to blame.
    played.sort(key=lambda row: (_is_fault(row), row["score"] - best.get(row["deal"], 0)))
    return Games(result["key"], played[:_REVIEWED_GAMES])


def write(out: str, student: Standing, result: Result, ours: Sequence[Standing]) -> None:
    folder = Path(out, student.name)
    folder.mkdir(exist_ok=True)
    (folder / "games.jsonl").write_bytes(b"".join(map(lines.encode, result["rows"])))
    # Control codes are spelled out, as the file may be shown in a terminal.
    printed = "".join(
        f"{printable(line.expandtabs())}\n" for line in result["printed"].splitlines()
    )
    (folder / "printed.txt").write_text(printed, "utf-8")
    title = _text(f"{student.name}: {student.games._title()}")
    parts = [f"<h1>{title}</h1>"]
    if student.problem:
        parts += [f"<p>Your entry could not be played: {_text(student.problem)}.</p>"]
    else:
        parts += [*_figures(student, ours), *_faults(result), *_costliest_moves(result)]
    if printed:
        parts += ["<h2>The first of what it printed</h2>"]
        start = printed[:_PRINTED_CHARACTERS].splitlines(keepends=True)[:_PRINTED_LINES]
        parts += [f"<pre>{escape(''.join(start))}</pre>"]
    head = (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta name="color-scheme" content="light dark"><title>{title}</title>'
        f"<style>{_STYLE}</style>"
    )
    (folder / "feedback.html").write_text("\n".join([head, *parts, "</html>\n"]), "utf-8")


def _figures(student: Standing, ours: Sequence[Standing]) -> Iterator[str]:
    """No other student is named, so that the page can be handed back."""
    deals = plural(len(student.games.rows), "deal")
    yield (
        f"<p>Your {_text(student.file)} played {deals} in {student.seconds:.1f} s of its own time. "
        "The figures in brackets are 95% intervals.</p>"
    )
    rows = [("You", student.games._scores(), student.games._wins(), "")]
    for player in ours:
        lead = student.games.compare(player.games)._scores()
        rows.append(
            (f"Our {player.name} player", player.games._scores(), player.games._wins(), lead)
        )
    yield _table(("Player", "Mean score", "Win rate", "Your lead in score" * bool(ours)), rows)


def _faults(result: Result) -> Iterator[str]:
    early = [row for row in result["rows"] if row["ending"] != FINISHED]
    counts = Counter((row["ending"], row["reason"]) for row in early)
    firsts = {(row["ending"], row["reason"]): row for row in reversed(early)}
    if not counts:
        yield "<p>It played every game to its end, with no error.</p>"
        return
    rows = [
        (count, *fault, f"deal {firsts[fault]['deal']}, move {len(firsts[fault]['moves']) + 1}")
        for fault, count in counts.most_common(_MOST_FAULTS)
    ]
    yield "<h2>Games that ended early</h2>"
    yield _table(("Games", "Ending", "Why", "First on"), rows)
    if others := len(early) - sum(row[0] for row in rows):
        yield f"<p>The reasons for {plural(others, 'other game')} are in games.jsonl.</p>"


def _costliest_moves(result: Result) -> Iterator[str]:
    if not (reviews := result.get("reviews")):
        return
    remarks = [(deal, each) for deal in reviews for each in reviews[deal]]
    remarks = [(deal, each) for deal, each in remarks if each["better"] and each["cost"] > 0]
    remarks.sort(key=lambda pair: -pair[1]["cost"])
    yield "<h2>Costliest moves</h2>"
    yield (
        f"<p>The coach reviewed {len(reviews)} of your weakest games, for up to {REVIEWED_MOVES} "
        f"moves each.{'' if remarks else ' It found no costly move.'}</p>"
    )
    rows = {row["deal"]: row for row in result["rows"]}
    for deal, remark in remarks[:_COSTLIEST_MOVES]:
        record, number = record_from_fields(rows[deal]), remark["number"]
        before = record.until(number - 1).end()
        played, better = before.step(remark["played"]).in_words(), before.steps(remark["better"])
        more = ", and so on" * (len(better) > _BETTER_STEPS)
        yield f"<h3>Deal {deal}, move {number}: {_text(played)}</h3>"
        yield f"<p>{_text(remark['text'])}</p>"
        yield f"<p>Better: {_text(in_words(better[:_BETTER_STEPS]))}{more}.</p>"
        yield f'<div class="wide">{game_html(f"Before move {number}", before)}</div>'
    deal = remarks[0][0] if remarks else next(iter(reviews))
    yield "<p>To see a whole game, and its review:</p>"
    commands = (f"patience {verb} games.jsonl --deal {deal}" for verb in ("replay", "review"))
    yield "<pre>{}</pre>".format("\n".join(commands))


def _is_fault(row: Mapping[str, Any]) -> bool:
    return row["ending"] not in (FINISHED, RESIGNED)


def _table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    cells = ["".join(f"<th>{heading}</th>" for heading in headings)]
    cells += ("".join(f"<td>{_text(cell)}</td>" for cell in row) for row in rows)
    return f'<div class="wide"><table>{"".join(f"<tr>{row}</tr>" for row in cells)}</table></div>'


def _text(value: object) -> str:
    return escape(printable(str(value)))
