"""Surveys: the solver or the coach over a range of deals, on every core or on a cluster."""
