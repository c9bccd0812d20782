"""Cards, games and reviews as SVG and HTML."""
