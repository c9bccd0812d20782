"""Moves, hints and changes in words that fit the interface."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import TYPE_CHECKING

from patience._contract.game import State
from patience._contract.layout import Cards, Hand, Layout, Note, Pile, Step, Tone
from patience._play import places
from patience._play.view import Interface, Suggestion
from patience._wording import percent, plural

if TYPE_CHECKING:
    from patience._contract.advice import Remark

_STEPS_THAT_FIT = 6
_STEPS_IN_WORDS = 4
_SUIT_SIGNS = str.maketrans("CDHS", "♣♦♥♠")


def note(title: str, *lines: str | None, tone: Tone = "muted") -> Note:
    return Note(title, "\n".join(filter(None, lines)), tone)


def sentence(clause: str) -> str:
    """The rules word a refusal as a clause. A pile's name, such as w3, keeps its case."""
    initial = clause[:1] if clause[1:2].isdigit() else clause[:1].upper()
    return initial + clause[1:] + ("" if clause.endswith((".", "?", "!")) else ".")


def move(step: Step, interface: Interface) -> str:
    """The text game says "nine of hearts from w1 to w3", and the terminal "9♥ w1 to w3".

    The page shows no codes, so it says "nine of hearts onto the ten of clubs".
    """
    if interface == "text" or step.words:
        return step.in_words()
    if interface == "page":
        card = step.card.name if step.card else "next card"
        return f"{card}{' and its run' * (step.cards > 1)} {places.destination(step)}"
    route = "on" if step.placed else f"{step.source.label} to"
    card = f"{str(step.card).translate(_SUIT_SIGNS)} " if step.card else ""
    return f"{card}{route} {step.target.label}"


def plan(hint: Suggestion | None, interface: Interface, lead: str = "") -> str:
    """A hint's steps. The terminal gives only what its board cannot point out."""
    steps: Sequence[Step] = hint.steps if hint else ()
    if interface == "page" and steps:
        said = list(_in_words(steps))
        first, more = ", then ".join(said[:_STEPS_IN_WORDS]), len(said) - _STEPS_IN_WORDS
        return sentence(lead + first + f", and {plural(more, 'more step')}" * (more > 0))
    if interface == "text" or sum(step.cards for step in steps) < 2:
        return ""
    words = [
        f"{s.move}×{len(more) + 1}"  # noqa: RUF001
        if more
        else f"{s.source.name}→{s.target.name}" + f"×{s.cards}" * (s.cards > 1)  # noqa: RUF001
        for s, *more in _with_deals_together(steps)
    ]
    if lead and len(words) > _STEPS_THAT_FIT + 2:  # The whole would hide the cards.
        words[_STEPS_THAT_FIT:] = [f"and {len(words) - _STEPS_THAT_FIT} more"]
    return " ".join(words)


def _with_deals_together(steps: Sequence[Step]) -> list[list[Step]]:
    groups = groupby(steps, key=lambda step: step.move if step.words else object())
    return [list(group) for _, group in groups]


def _in_words(steps: Sequence[Step]) -> Iterator[str]:
    """Several deals are named by the card that they fetch, or else counted."""
    for (step, *more), following in pairwise([*_with_deals_together(steps), []]):
        if not more:
            yield move(step, "page")
        elif following and following[0].card and following[0].source.name == more[-1].target.name:
            yield f"deal until the {following[0].card.name} shows"
        else:
            yield f"deal {len(more) + 1} times"


def hint(hint: Suggestion, interface: Interface) -> Note:
    title, next_press = "Hint", ""
    if hint.moves and hint.chance is not None:
        title += f" ({percent(hint.chance)} to win)"
    if hint.moves and hint.expected_score is not None:
        title += f" (expect {hint.expected_score:.0f})"
    if interface == "terminal" and (hint.moves or hint.is_nudge):
        next_press = "i shows the moves." if hint.is_nudge else "i plays this hint."
    return note(title, hint.reason, plan(hint, interface), hint.why_slow, next_press, tone="hint")


def praise(state: State, avoided: "Remark", interface: Interface) -> tuple[str, str]:
    """That a move was hard to find, and why. `avoided` is the remark on the one that tempted."""
    tempting = move(state.step(avoided.played), interface)
    grade = f"{'an' if avoided.grade == 'inaccuracy' else 'a'} {avoided.grade}"
    return (
        f"Well found. The tempting move, {tempting}, is {grade}.",
        f'Of the tempting move the coach says: "{avoided.text}"',
    )


def what_changed(was: Layout, now: Layout, interface: Interface) -> str:
    """A move as a screen reader should hear it: only what is new."""
    pairs = zip(was.piles, now.piles, strict=True)
    piles = [new for old, new in pairs if _in_sight(old) != _in_sight(new)]
    piles = [pile for pile in piles if pile.cards or pile.name != now.dealt]  # The game is over.
    names = {
        pile: places.spoken_name(pile) if interface == "page" else pile.label for pile in piles
    }
    said = {pile: f"{name}: {pile.top_in_words}." for pile, name in names.items()}
    hands = [
        f"{hand.name}: {hand.holding or _in_brief(hand)}."
        for old, hand in zip(was.hands, now.hands, strict=True)
        if _is_news(old, hand, piles)
    ]
    # A card that has just been turned comes last, as it is the one to play.
    turned = [said.pop(pile) for pile in piles if pile.face_down and pile.gives]
    return " ".join([*said.values(), *hands, *turned])


def _in_sight(pile: Pile) -> tuple[Cards, bool]:
    """A face-down pile is news only when it runs out."""
    return pile.cards, pile.face_down > 0


def _is_news(old: Hand, new: Hand, changed: list[Pile]) -> bool:
    if new.holding:
        return new.holding != old.holding
    return any(pile.name in new.piles for pile in changed)


def _in_brief(hand: Hand) -> str:
    return hand.value if hand.tone == "muted" else f"{hand.value}, {hand.worth}"
