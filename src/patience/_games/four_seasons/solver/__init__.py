"""The solver, which knows every card."""
