"""`patience web`."""

from argparse import ArgumentParser, Namespace

from patience._cli.parser import whole_number


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=whole_number(0, 65535), metavar="N", help="0 picks any free port")
    add("--no-open", action="store_true", help="do not open a browser")
    add("--lan", action="store_true", help="let phones on your network play too")


def run(args: Namespace) -> int:
    from patience._web.server import serve

    serve(args.port, lan=args.lan, open_browser=not args.no_open)
    return 0
