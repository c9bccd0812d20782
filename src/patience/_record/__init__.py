"""The game record: a deal and the moves made on it. It is what is saved, shared and solved."""

from patience._record.record import FORMAT, Record

__all__ = ["FORMAT", "Record"]
