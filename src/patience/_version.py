"""The release, for the modules that sign their results with it."""

VERSION = "1.3.0"
