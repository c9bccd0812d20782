"""The answer with every card known."""
