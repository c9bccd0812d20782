"""Marking a class: finding each student's entry, playing it, ranking it and writing feedback."""
