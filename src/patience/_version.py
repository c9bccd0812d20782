"""The release, for the modules that sign their results with it."""

VERSION = "1.1.0"
