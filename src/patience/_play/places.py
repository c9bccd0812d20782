"""Piles named by their look and place, for the page, which shows no codes such as w3."""

import re

from patience._contract.layout import Pile, Step
from patience._play.view import View

_CODE = r"[a-z]\d"
_ROW_COLUMN = "in row {}, column {}"
_ANY = {
    "foundation": "the foundation",
    "cell": "a free cell",
    "waste": "the waste",
    "cross": "a pile of the cross",
}


def kind_of(pile: Pile) -> str:
    """As in "foundation", "cross" or "stock". A spot of a grid has none."""
    return pile.title.lower().partition(" ")[0]


def spoken_name(pile: Pile) -> str:
    return pile.title if pile.title and re.fullmatch(_CODE, pile.label) else pile.label


def without_codes(view: View) -> View:
    """The games name piles as they are typed, as in "w3 needs a 5". This rewords all of that."""
    if not view.board:
        return view
    piles = {pile.label: pile for pile in view.board.layout.piles}

    def reworded(text: str) -> str:
        def kind(found: re.Match[str]) -> str:
            pile = piles.get(found[1])
            return f"to {_ANY.get(kind_of(pile), 'another pile')}" if pile else found[0]

        def place(found: re.Match[str]) -> str:
            if not (pile := piles.get(found["name"].lower())):
                return found[0]
            if pile.label.startswith("spot") and found["on"]:
                words = _in_grid(pile, "where row {} meets column {}")
            elif pile.label.startswith("spot"):  # Only a refusal is of the one just chosen.
                words = "that spot" if view.refused else f"the spot {_in_grid(pile, _ROW_COLUMN)}"
            else:
                words = (found["on"] or "") + _by_look(pile)
            is_first = found[0][0].isupper() or not found.start()
            return words[0].upper() + words[1:] if is_first else words

        # A review tells of other positions than this one, so there the cards on show are no guide.
        text = re.sub(r"began (m |d\b)[^.]*", "began as the board shows", text)
        text = re.sub(rf"from (?:{_CODE}|hand|waste) to ({_CODE}|waste)", kind, text)
        return re.sub(rf"\b(?P<on>[Oo]n )?(?P<name>{_CODE}|[Ss]pot \d+)\b", place, text)

    message, dialog = view.message, view.dialog
    return view._replace(
        message=message and message._replace(text=reworded(message.text)),
        dialog=dialog and dialog._replace(text=list(map(reworded, dialog.text))),
    )


def _by_look(pile: Pile) -> str:
    kind = kind_of(pile)
    if kind == "column":
        return pile.title.lower()
    if pile.top and kind == "foundation":
        return f"the foundation of {pile.top.name.split()[-1]}"
    if kind in ("foundation", "cell"):  # A plan may have put another card in a cell by then.
        return f"that {kind}"
    return f"the {pile.top.name} pile" if pile.top else "that pile"


def _in_grid(spot: Pile, wording: str) -> str:
    return "in the discards" if spot.aside else wording.format(spot.row + 1, spot.column + 1)


def destination(step: Step) -> str:
    target = step.target
    if step.placed:
        return _in_grid(target, _ROW_COLUMN)
    if kind_of(target) in ("foundation", "cell", "waste"):
        return f"to {_ANY[kind_of(target)]}"
    return f"onto the {target.top.name}" if target.top else "into a space"
