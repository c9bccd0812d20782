"""Cards and reviews as SVG and HTML."""
