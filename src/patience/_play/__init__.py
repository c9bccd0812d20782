"""Playing, with no screen attached. An interface sends commands to a `Controller`, and draws views.

The controller keeps a stack of screens. Under them, a `Library` deals and opens each `Session`.
"""
