"""Running a search: in place, or in other processes."""
