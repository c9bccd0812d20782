"""What one gesture or one typed line stands for: a run carried, an obvious move, or autoplay."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from patience._errors import IllegalMoveError, UnreadableMoveError, quote
from patience._games.piles import notation
from patience._games.piles.position import Move, Position
from patience._games.piles.rules import CARDS
from patience._wording import plural


def read(position: Position, line: str) -> list[Move]:
    words = " ".join(line.lower().split())
    word = words.replace(" ", "")
    if word in ("d", "deal"):
        return [notation.deal(position)]
    if word in ("a", "auto", "autoplay"):
        return _autoplay(position)
    if word in ("f", "up"):
        moves = _going_up(position)
        return moves[:1] if word == "f" else moves
    if word == "skip":
        return _skipping_moves(position)
    if word.startswith("m"):
        return [notation.read_move(position, line)]
    if word.startswith("run"):
        run = re.fullmatch(r"run ?([a-z+]?[0-9]|[a-z]) ?([a-z+]?[0-9]|[a-z]) ?([0-9]{1,2})?", words)
        if not run:
            raise UnreadableMoveError("run names two piles and perhaps a count, as in run 3 1 2")
        piles = notation.settle(position, run[1], run[2])
        return carry(position, *piles, int(run[3]) if run[3] else None)
    try:
        source, target = notation.read_piles(position.rules, words)
    except UnreadableMoveError:
        if re.fullmatch(r"[a-z]?[0-9] ?[a-z]?[0-9]|[a-z]?[0-9] [a-z]", words):
            raise
        raise UnreadableMoveError(f"{quote(line.strip())} is not a command; h lists them") from None
    if source == target:
        return obvious_moves(position, notation.pile_number(position, source))
    return carry(position, *notation.settle(position, source, target), None)


# Runs.


def carry(position: Position, source: int, target: int, count: int | None) -> list[Move]:
    """Move `count` cards. With None, the run that fits or, to a space, the most that can go."""
    columns, run = position.places.columns, position.run(source)
    if source == target or not run or source not in columns or target not in columns:
        move = notation.move_between(position, source, target)
        if count not in (None, 1):
            raise IllegalMoveError("runs move only within the tableau; elsewhere cards go singly")
        return [move]
    if count is not None and not 1 <= count <= len(run):
        there = notation.label(position, source)
        raise IllegalMoveError(
            f"{there} has {plural(len(run), 'card')} in sequence, so {count} cannot move together"
        )
    sizes = [size for size in range(len(run), 0, -1) if run[-size] in position.taken_by(target)]
    sizes = [size for size in sizes if count in (None, size)]
    if not sizes:
        cards = run if count is None else run[-count:][:1]
        raise IllegalMoveError(notation.objection(position, source, target, cards))
    if position.rules.groups:
        move = notation.move_between(position, source, target)
        if move.size != sizes[0]:
            raise IllegalMoveError("only the whole run can move into a space")
        return [move]
    cells, spaces = _room(position, target)
    most = (len(cells) + 1) << len(spaces)
    if sizes[-1] > most:
        room = f"{plural(len(cells), 'free cell')} and " * bool(position.rules.cells)
        room += plural(len(spaces), "space" if position.piles[target] else "other space")
        raise IllegalMoveError(f"that is {sizes[-1]} cards, and with {room} you can move {most}")
    return _singly(source, target, next(size for size in sizes if size <= most), cells, spaces)


def _room(position: Position, target: int) -> tuple[list[int], list[int]]:
    """The cells and the spaces where cards can wait."""
    places = position.places
    columns = () if position.rules.kings_only else places.columns
    spaces = [n for n in columns if n != target and not position.piles[n]]
    return [n for n in places.cells if not position.piles[n]], spaces


def _singly(source: int, target: int, size: int, cells: list[int], spaces: list[int]) -> list[Move]:
    if size <= len(cells) + len(spaces) + 1:
        stops = [*cells, *spaces][: size - 1]
        back = [Move(stop, target) for stop in reversed(stops)]
        return [*(Move(source, stop) for stop in stops), Move(source, target), *back]
    space, *others = spaces
    parked = max(size - ((len(cells) + 1) << len(others)), min(size // 2, len(cells) + 1))
    return [
        *_singly(source, space, parked, cells, others),
        *_singly(source, target, size - parked, cells, others),
        *_singly(space, target, parked, cells, others),
    ]


def gather(position: Position, moves: list[Move]) -> Iterator[tuple[Move, list[Move]]]:
    """Cut a line into gestures: what each does in all, and the moves that do it."""
    done = 0
    while done < len(moves):
        whole, parts = moves[done], moves[done : done + 1]
        for run, singles in _runs_from(position, whole.source):
            if len(singles) > len(parts) and singles == moves[done : done + len(singles)]:
                whole, parts = run, singles
        yield whole, parts
        position, done = position.after(parts), done + len(parts)


def _runs_from(position: Position, source: int) -> Iterator[tuple[Move, list[Move]]]:
    """Each way to carry two or more cards by single moves."""
    run = b"" if position.rules.groups else position.run(source)
    for size in range(2, len(run) + 1):
        for target in position.places.columns:
            if target != source and run[-size] in position.taken_by(target):
                with suppress(IllegalMoveError):
                    yield Move(source, target, size), carry(position, source, target, size)


# Moves that need no thought.


def obvious_moves(position: Position, source: int) -> list[Move]:
    """The stock deals. Any other card goes up, or on a pile, or to a space, or else to a cell."""
    if moves := _to_a_place(position, source):
        return moves
    if source == position.places.stock:
        return [notation.deal(position)]
    reason = notation.why_not_from(position, source)
    card = "" if reason else CARDS[position.piles[source][-1]].name
    raise IllegalMoveError(reason or f"the {card} has nowhere to go")


def _to_a_place(position: Position, source: int) -> list[Move]:
    places, singles = position.places, position.moves_from(source)
    ways = [(move, [move]) for move in singles] + list(_runs_from(position, source))

    def merit(move: Move) -> tuple[int, int]:
        if move.target in places.foundations:
            return 4, 0
        if move.target in places.cells:
            return source not in places.cells, 0
        if position.piles[move.target]:
            return 3, move.size
        is_idle = source in places.columns and move.size == len(position.piles[source])
        return 0 if is_idle else 2, move.size

    best = max(ways, key=lambda way: merit(way[0]), default=None)
    return best[1] if best and merit(best[0])[0] else []


def _skipping_moves(position: Position) -> list[Move]:
    """Deal until the new card has a place, or the pass ends."""
    places, moves = position.places, [notation.deal(position)]
    new_cards = [places.stock if position.rules.open_stock else places.waste]
    if position.rules.foundations == "single":
        new_cards = list(places.columns)
    position = position.play(moves[0])
    while position.stock and not any(_to_a_place(position, pile) for pile in new_cards):
        moves.append(notation.deal(position))
        position = position.play(moves[-1])
    return moves


def is_safe(position: Position, source: int) -> bool:
    """Whether putting a pile's top card up cannot hurt.

    No card may need it to lie on: each that could is up, or can go up, and is not needed itself.
    Taking a card from a stock that is drawn several at a time changes what later passes offer.
    """
    rules, places = position.rules, position.places
    if rules.foundations == "single" or (source >= places.stock and rules.draw > 1):
        return False
    up = {card for foundation in places.foundations for card in position.piles[foundation]}
    cards = {position.piles[source][-1]}
    for _ in range(13):
        cards = {lower for card in cards for lower in places.holds[card]}
        if not all(map(position.goes_up, cards - up)):
            return False
        if not rules.take_back:
            cards -= up
    return True


def safe_moves(position: Position) -> list[Move]:
    return _play_up(position, is_safe)


def finishing_moves(position: Position) -> list[Move]:
    """The rest of a game whose cards have all been seen, and need only be dealt or put up."""
    if position.unseen or position.rules.foundations == "single":
        return []
    moves: list[Move] = []
    idle_turns = 0
    while not position.won:
        more = _play_up(position, lambda _position, _source: True)
        deal = position.dealing()
        idle_turns = 0 if more else idle_turns + (not position.stock)
        if not more and (deal is None or idle_turns > 1):
            return []
        more = more or [notation.deal(position)]
        moves += more
        position = position.after(more)
    return moves


def _play_up(position: Position, allowed: Callable[[Position, int], bool]) -> list[Move]:
    """The lowest card goes first, as the foundations then grow evenly."""
    moves: list[Move] = []
    while tops := [
        (position.height(card), source, position.foundation_for(card))
        for source in position.sources()
        if position.goes_up(card := position.piles[source][-1]) and allowed(position, source)
    ]:
        moves.append(Move(*min(tops)[1:]))
        position = position.play(moves[-1])
    return moves


def _going_up(position: Position) -> list[Move]:
    if moves := _play_up(position, lambda _position, _source: True):
        return moves
    raise IllegalMoveError("no card can go to a foundation")


def _autoplay(position: Position) -> list[Move]:
    if moves := finishing_moves(position) or safe_moves(position):
        return moves
    risky = notation.write(position, _going_up(position)[0])
    raise IllegalMoveError("no card is sure to be safe to put up", _tip=f"{risky} plays one anyway")
