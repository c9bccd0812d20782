"""What it means to play, with no screen: commands go in, and snapshots come out.

An interface opens a `Room`, which gives it a `Session` to play or a `Replay` to step through.
"""
