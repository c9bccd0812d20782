"""Views as they appear in the scrolling text: drawn or, for a screen reader, in words."""

from collections.abc import Iterable, Sequence

from patience._contract.game import GameType
from patience._contract.layout import Layout, Pile, Step
from patience._errors import InputError, quote
from patience._games import GAMES
from patience._play.messages import what_changed
from patience._play.view import Board, Suggestion
from patience._text.terminal import card_painter
from patience._wording import duration, percent
from patience.cards import Card

_WIDTH = 79
_NO_BREAK = "\u00a0"


class Printer:
    """Draws the whole board each time."""

    is_visual = True

    def board(self, now: Board, seconds: float | None, before: Board | None) -> str:
        """`before` is the board that was printed last, if this one follows from it."""
        game = GAMES[now.game]
        parts = [self._picture(game, now.layout)]
        if status := game.status(now.layout):
            clock = "" if seconds is None else f", {duration(seconds)}"
            parts.append(f"{now.origin.capitalize()}: {status}{clock}")
        return "\n\n".join(filter(None, (*parts, now.announcement)))

    def hint(self, hint: Suggestion, *, for_script: bool) -> str:
        """A script is given single moves, which every way of playing takes."""
        reason = f"Hint: {hint.reason} Ask again for the moves." if hint.is_nudge else hint.reason
        lines: list[str] = []
        if for_script and self.is_visual and len(hint.steps) < len(hint.moves):
            lines += listed(hint.moves, "Hint: "), self.moves(hint.steps, "In runs: ")
        elif hint.moves:
            lines.append(self.moves(hint.steps, "Hint: "))
        lines.append(wrap(reason))
        if hint.principle and not (hint.is_nudge or for_script):
            lines.append("Type why for the principle.")
        if hint.moves and hint.chance is not None:
            lines.append(f"Chance of winning: {percent(hint.chance)}.")
        if hint.moves and hint.expected_score is not None:
            lines.append(f"Expected score: about {hint.expected_score:.1f}.")
        if hint.why_slow:
            lines.append(wrap(hint.why_slow))
        return "\n".join(lines)

    def moves(self, steps: Sequence[Step], lead: str = "") -> str:
        return listed(map(self.move, steps), lead)

    def echo(self, moves: Sequence[str], lead: str) -> str:
        """The moves that a command has made or taken back."""
        return listed(moves, lead) + "."

    def choices(self, steps: Sequence[Step]) -> str:
        """The legal moves."""
        return listed((step.move for step in steps), "Legal: ")

    def move(self, step: Step) -> str:
        # A bare number could be taken for a score.
        return step.target.label if step.placed else step.move

    def cards(self, cards: list[Card], lead: str) -> str:
        return listed(map(self._card, cards), lead) if cards else f"{lead}none"

    def look(self, board: Board, name: str = "") -> str:
        """One pile, or every pile, with all its cards that have been seen, from the top down."""
        layout = board.layout
        if name:
            return "\n".join(map(self._pile, _find(layout, name)))
        if not any(pile.spread for pile in layout.piles):
            return GAMES[board.game].describe(layout)
        return "\n".join(["From the top down:", *map(self._pile, layout.piles)])

    def _picture(self, game: GameType, layout: Layout) -> str:
        return game.draw(layout, card_painter())

    def _card(self, card: Card) -> str:
        return str(card)

    def _pile(self, pile: Pile) -> str:
        cards = [self._card(card) for card in reversed(pile.seen)]
        unseen = pile.face_down - len(pile.known)
        hidden = [f"then {unseen} face down"] if cards and unseen else []
        lead = f"{pile.label}, seen before: " if pile.known else f"{pile.label}: "
        return listed([*cards, *hidden] or [pile.top_in_words], lead) + "."


class SpokenPrinter(Printer):
    """After the first board, it says only what has changed."""

    is_visual = False

    def board(self, now: Board, seconds: float | None, before: Board | None) -> str:
        if before is None:
            return super().board(now, seconds, before)
        news = now.announcement if now.announcement != before.announcement else None
        changes = wrap(what_changed(before.layout, now.layout, "text"))
        return "\n".join(filter(None, (changes, news)))

    def echo(self, moves: Sequence[str], lead: str) -> str:
        return f"{lead}{len(moves)} move{'s' * (len(moves) > 1)}."

    def choices(self, steps: Sequence[Step]) -> str:
        if steps and all(step.placed for step in steps):
            return listed((step.target.name for step in steps), "Free: ") + "."
        places: dict[Pile, list[str]] = {}
        for step in steps:
            places.setdefault(step.source, []).append(step.target.label)
        return "\n".join(
            listed(targets, f"{source.label}, {source.top_in_words}, to: ") + "."
            for source, targets in places.items()
        )

    def move(self, step: Step) -> str:
        return step.in_words()

    def _picture(self, game: GameType, layout: Layout) -> str:
        def with_name(pile: Pile) -> Pile:
            return pile._replace(title=f"{pile.name}, {pile.title}") if pile.title else pile

        return game.describe(layout._replace(piles=tuple(map(with_name, layout.piles))))

    def _card(self, card: Card) -> str:
        return card.name


def printer_for(*, describe: bool) -> Printer:
    return SpokenPrinter() if describe else Printer()


def help_text(game: GameType) -> str:
    """What `h` prints. The commands come last, and fit on 24 rows."""
    when = "" if game.allows_undo else ", in a game started with --practice"
    new_deal = "; a new deal" * game.deals_again + "; z plays the test deck" * bool(game.test_deck)
    success = game.goal.success
    commands = {
        "u, r": f"Undo or redo a move{when}",
        "look [PILE]": "List every card that you have seen; unseen lists the others",
        "moves, log": "List the legal moves; list the moves so far",
        "hint, ?": "Ask the coach, who sees only what you have seen *",
        "why, strategy": "Read the principle that a hint cites; read them all",
        "check": f"Ask the solver, which sees all, whether you can still {success} *",
        "back": f"Return to the last position where you could {success} *",
        "show, solver": f"Watch the solver {success} from there; take its hints, or stop *",
        "review": "Go through your moves, and try the weak ones again *",
        "restart" + ", p" * game.deals_again: f"Play the same cards again{new_deal}",
        **(
            {"safe, clock": "Turn on or off: safe cards go up by themselves; the clock"}
            if game.has_safe_moves
            else {"clock": "Turn the clock on or off"}
        ),
        "board, h, q": "Show the board again; show this help; quit",
    }
    listing = "\n".join(f" {typed:14}{meaning}" for typed, meaning in commands.items())
    footnote = "* This marks the game as assisted, as does an undo that turns a card back."
    return "\n".join(
        filter(None, (game.rules_text + "\n", game.moves_help, listing + "\n", footnote))
    )


def wrap(text: str, indent: str = "") -> str:
    if len(text) <= _WIDTH:
        return text
    import textwrap

    return textwrap.fill(text, _WIDTH, subsequent_indent=indent, break_on_hyphens=False)


def listed(items: Iterable[str], lead: str = "") -> str:
    """Moves or cards in a paragraph, none of them split across lines."""
    unbreakable = (item.replace(" ", _NO_BREAK) for item in items)
    return wrap(lead + ", ".join(unbreakable), "  ").replace(_NO_BREAK, " ")


def _find(layout: Layout, name: str) -> list[Pile]:
    named = [pile for pile in layout.piles if name in (pile.name, pile.label.replace(" ", ""))]
    if piles := named or [pile for pile in layout.piles if name in (pile.key, f"+{pile.key}")]:
        return piles
    raise InputError(f"there is no pile {quote(name)}; look alone lists them")
