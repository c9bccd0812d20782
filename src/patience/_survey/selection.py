"""Which deals to play: `1-1000`, or `1,5,9-20`."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from patience._errors import InputError, quote
from patience._formats.deals import parse_deal

MOST_DEALS = 10**12

_NUMBER = r"#?([0-9]+(?:[,_][0-9]{3})*)"
_RANGE = re.compile(rf"{_NUMBER}(?:\s*(?:[-\u2013:]|\.\.)\s*{_NUMBER})?")
_LEADING_ZERO = re.compile(r",0")


class Selection:
    """Deal numbers in rising order, each once. A long range takes no more room than a short one."""

    def __init__(self, ranges: Iterable[range]) -> None:
        self.ranges: list[range] = []
        for span in sorted(ranges, key=lambda span: span.start):
            if self.ranges and span.start <= (last := self.ranges[-1]).stop:
                self.ranges[-1] = range(last.start, max(last.stop, span.stop))
            else:
                self.ranges.append(span)

    @property
    def count(self) -> int:
        return sum(span.stop - span.start for span in self.ranges)

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self.ranges)

    def __contains__(self, deal: int) -> bool:
        return deal in self.ranges[bisect_right(self.ranges, deal, key=lambda s: s.start) - 1]


def parse_selection(text: str, doubt: Callable[[str], None] | None = None) -> Selection:
    """A comma can group digits or part a list. Where it could do either, the text is refused.

    Or, given a way to voice the `doubt`, it groups digits, as it did before there were lists.
    """
    parts = re.split(r",\s+", text.strip())
    selection = Selection(span for part in parts for span in _ranges(part.strip(), doubt))
    if selection.count > MOST_DEALS:
        raise InputError(f"at most {MOST_DEALS:,} deals can be played at a time")
    return selection


def _ranges(text: str, doubt: Callable[[str], None] | None) -> list[range]:
    if "," not in text or _LEADING_ZERO.search(text):
        return [_range(text)]
    try:
        whole = _range(text)
    except InputError:
        return [_range(item.strip()) for item in text.split(",")]
    try:
        for item in text.split(","):
            _range(item)
    except InputError:
        return [whole]
    grouped, listed = quote(text.replace(",", "")), quote(text.replace(",", ", "))
    if doubt is None:
        raise InputError(f"{quote(text)} could mean {grouped} or {listed}; write one of those")
    doubt(f"Taking {quote(text)} as {grouped}. For a list, write {listed}.")
    return [whole]


def _range(text: str) -> range:
    ends = _RANGE.fullmatch(text)
    if ends is None:
        raise InputError(
            f"{quote(text)} is not a range of deals; write one like 1-1000, or a list like "
            "1,5,9-20 with no commas inside its numbers"
        )
    first, last = (int(parse_deal(re.sub("[,_]", "", end))) for end in ends.groups(ends[1]))
    if first > last:
        raise InputError(f"{quote(text)} runs backwards; write {last}-{first}")
    return range(first, last + 1)
