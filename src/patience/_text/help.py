"""What `h` prints."""

from patience._contract.game import GameType


def help_text(game: GameType) -> str:
    """The commands come last, and fit on 24 rows."""
    when = "" if game.allows_undo else ", in a game started with --practice"
    test_deck = "; z plays the test deck" if game.test_deck else ""
    commands = {
        "u, r": f"Undo or redo a move{when}",
        "look [PILE]": "List every card that is face up; unseen lists the others",
        "moves, log": "List the legal moves; list the moves so far",
        "hint, ?": "Ask the coach, who sees only what you have seen *",
        "check": f"Ask the solver, which sees all, whether you can still {game.goal.success} *",
        "back": f"Return to the last position where you could {game.goal.success} *",
        "show": f"Watch the solver {game.goal.success} from there *",
        "restart": "Play the same cards again",
        **({"p": f"Play a new deal{test_deck}"} if game.deals_again else {}),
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
