"""Shorten a winning line, so that a person can follow it.

This is a breadth-first search that keeps to the line's course: the same cards in the waste, in the
hand and up, at each stage. A stage admits only so many other arrangements of the cross, but always
the line's own, so the result is never longer.
"""

from patience._engine.memory import Allowance
from patience._engine.storage import HashTable
from patience._games.four_seasons.engine.bitboard import Bitboard, Tree

_QUOTA = 2  # The column after those of a stage: how many more arrangements it admits.
_ARRANGEMENTS = 120


def tidy(board: Bitboard, line: list[int], memory: Allowance) -> list[int]:
    """The shortest line found. The board must be at the start of the line."""
    tree = Tree(memory)
    tree.reset(board)
    on_line = HashTable(keys=5, values=0, memory=memory)
    stages = HashTable(keys=2, values=1, memory=memory)
    for step in range(len(line) + 1):
        if step:
            board.play(line[step - 1])
        board.draft_position(on_line)
        on_line.add()
        stages.draft[_QUOTA] = _ARRANGEMENTS
        board.draft_stage(stages)
        stages.add()

    node = 0
    tree.visit(node)
    while not board.won():
        for i in range(board.list_moves()):
            tree.visit(node)
            board.play(board.moves[i])
            board.draft_stage(stages)
            if (stage := stages.find()) < 0:
                continue
            quota = stages.get(stage, _QUOTA)
            board.draft_position(on_line)
            if (quota > 0 or on_line.find() >= 0) and tree.add(node, board.moves[i]):
                stages.put(stage, _QUOTA, quota - 1)
        node += 1
        tree.visit(node)
    tree.visit(0)
    return tree.line_to(node)
