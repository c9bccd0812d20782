"""Whose work is whose, in a class's folder or in a course site's export."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from patience._errors import InputError
from patience._formats.files import failure, file_name
from patience._marking.folders import File, Folder, in_archive, on_disk

OURS = ".patience-feedback"
"""A folder with a file of this name is from `--out`, and so is no student's."""
OTHER_ARCHIVE = r"\.(7z|rar|tgz|tar|(tar\.)?(gz|bz2|xz|zst))"

_MOODLE = re.compile(r"(?P<id>(?P<student>.+?)(_\d+)?)_assignsubmission_[a-z\d]+_?(?P<file>.*)")
_CANVAS_FILE = r"_(\d{5,}_|(?=(text|link)\.html$))(?P<file>.+)"
_CANVAS = re.compile(r"(?P<id>(?P<student>\S+?)(_LATE|_late)?_\d{3,})" + _CANVAS_FILE)
_ANONYMOUS_CANVAS = re.compile(r"(LATE_)?(?P<id>(?P<student>anon_[a-zA-Z\d]{5}))" + _CANVAS_FILE)
_BLACKBOARD = re.compile(
    r"(?P<id>(?P<student>.+?))_attempt_(?P<attempt>\d{4}(-\d\d){5})(_|(?=\.txt$))(?P<file>.+)"
)
_REPEAT = re.compile(r"-\d+(?=\.\w+$)")  # Canvas renames helper.py to helper-1.py on a second try.
_PACKED = re.compile(rf"(.+?)(\.zip|\.ipynb|{OTHER_ARCHIVE})", re.IGNORECASE)


class Submission(NamedTuple):
    student: str
    parts: Mapping[str, File | Folder]
    """By path within the entry."""

    @property
    def name(self) -> str:
        return ", ".join(part.name for part in self.parts.values())


@contextmanager
def opened(path: str) -> Iterator[Folder]:
    """The class, which is a folder or a .zip."""
    name = file_name(path)
    if os.path.isdir(path):
        yield on_disk(Path(path), links=True)._replace(name=name)
        return
    if os.path.exists(path) and not path.lower().endswith(".zip"):
        is_packed = re.search(f"{OTHER_ARCHIVE}$", path)
        remedy = "unpack it first" if is_packed else "name the folder that it is in"
        raise InputError(f"{name} is neither a folder nor a .zip; {remedy}")
    with ExitStack() as stack:
        try:
            folder = in_archive(name, stack.enter_context(open(path, "rb")))
        except OSError as error:
            raise InputError(f"cannot read {name}: {failure(error)}") from None
        match folder.contents():
            case [Folder() as only] if not named_by_site(only.name):
                folder = only._replace(name=name)  # The class's folder itself was zipped.
        yield folder


def find_submissions(folder: Folder) -> tuple[list[Submission], list[str]]:
    """Each student's work; and the names of any files that are nobody's."""
    items = list(filter(_may_be_work, folder.contents()))
    found = _gathered([(site, item) for item in items if (site := named_by_site(item.name))])
    loose = []
    for item in (item for item in items if not named_by_site(item.name)):
        if isinstance(item, Folder):
            found[f"{item.name}/"] = Submission(item.name, {"": item})
        elif item.name.lower().endswith(".py"):
            found[item.name] = Submission(item.name[:-3], {item.name: item})
        else:
            loose.append(item)
    strays, taken = [], {each.student for each in found.values()}
    for item in loose:
        # A namesake would be what this was unpacked or converted to.
        if (packed := _PACKED.fullmatch(item.name)) and packed[1] not in taken:
            found[item.name] = Submission(packed[1], {item.name: item})
        else:
            strays.append(item.name)
    if not found:
        raise InputError(f"{folder.name} holds no .py file, and no student's folder")
    # macOS keeps accents apart from their letters.
    students = [unicodedata.normalize("NFC", each.student) for each in found.values()]
    namesakes = Counter(map(str.casefold, students))
    return [
        each._replace(student=student if namesakes[student.casefold()] == 1 else key.rstrip("/"))
        for student, (key, each) in zip(students, found.items(), strict=True)
    ], strays


def named_by_site(name: str) -> re.Match[str] | None:
    sites = _MOODLE, _BLACKBOARD, _ANONYMOUS_CANVAS, _CANVAS
    return next(filter(None, (site.fullmatch(name) for site in sites)), None)


def _gathered(named: Sequence[tuple[re.Match[str], File | Folder]]) -> dict[str, Submission]:
    """By the site's ID for each student."""
    # Blackboard puts the assignment's title first, and gives each attempt's time. The last counts.
    last = {site["id"]: site["attempt"] for site, _ in named if site.re is _BLACKBOARD}
    title = re.sub("[^_]*$", "", os.path.commonprefix(list(last)))  # noqa: RUF071
    found: dict[str, Submission] = {}
    for site, item in named:
        student, file = site["student"], site["file"]
        if site.re in (_CANVAS, _ANONYMOUS_CANVAS):
            file = _REPEAT.sub("", file)
        elif site.re is _BLACKBOARD:
            if site["attempt"] != last[site["id"]]:
                continue
            student = student.removeprefix(title)
        parts = found[site["id"]].parts if site["id"] in found else {}
        if file in parts or file.startswith(".") or (not file and isinstance(item, File)):
            file = item.name
        found[site["id"]] = Submission(student, {**parts, file: item})
    return found


def _may_be_work(item: File | Folder) -> bool:
    with suppress(InputError):  # That it cannot be read is this student's problem.
        return isinstance(item, File) or not item.holds(OURS)
    return True
