"""`patience strategy`."""

from argparse import ArgumentParser, Namespace

from patience._cli.deals import add_rules_option
from patience._cli.output import print_json
from patience._cli.puzzles import add_describe_option, work_through
from patience._errors import InputError
from patience._games import GAMES, find_game
from patience._play.links import strategy_address
from patience._play.strategy import find_principle, strategy_of
from patience._text.strategy import strategy_text
from patience._wording import listing


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="as in four-seasons")
    # With nargs="?", argparse would refuse one that follows an option, as in "--drill 2".
    parser.add_argument(
        "principle", metavar="[PRINCIPLE]", help="only this one, by name or by number"
    ).required = False
    add_rules_option(parser, GAMES.values())
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument(
        "--try", action="store_true", dest="tries", help="try each principle's position, in turn"
    )
    form.add_argument(
        "--drill", action="store_true", help="work on one: your own mistakes, then fresh positions"
    )
    add_describe_option(parser)


def run(args: Namespace) -> int:
    game = find_game(args.game)
    rules = game.choose_rules(args.rules)
    strategy = strategy_of(game, rules)
    only = None if args.principle is None else find_principle(game, rules, args.principle)
    principles = [only] if only else strategy.principles
    if args.tries:
        return work_through(strategy_address(game, rules, principles[0].name, "example"), args)
    if args.drill:
        if not only:
            names = listing([each.name for each in principles], "or")
            raise InputError(f"--drill needs a principle after the game: {names}")
        return work_through(strategy_address(game, rules, only.name, "drill"), args)
    if args.json:
        fields = "name", "title", "text", "gain"
        listed = [{key: getattr(each, key) for key in fields} for each in principles]
        page = {"result": strategy.result, "principles": listed}
        print_json({"game": game.name, "rules": rules} | page)
    else:
        print(strategy_text(game, rules, args.principle))
    return 0
