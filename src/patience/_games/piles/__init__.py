"""The pile games: a short declaration of rules, and one engine that plays and solves any of them.

docs/dev/pile-engine.md says how the parts fit, and how to add a game.
"""
