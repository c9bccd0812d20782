"""What the solvers, coaches and reviews of all games share."""
