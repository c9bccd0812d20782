"""What `./play` and `./check` need to run patience straight from its sources.

None of it is shipped. docs/dev/building.md says how the parts fit.
"""
