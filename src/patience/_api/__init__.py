"""The games, solvers and coaches for Python programs. Import their names from `patience`."""
