"""Pawboard's host side. docs/python.md lists what is public."""

from pawboard.errors import AmbiguousAction, PawboardError, RecordError
from pawboard.records.match import Match
from pawboard.records.reader import parse_records, read_records
from pawboard.records.record import Record
from pawboard.records.replay import replay
from pawboard.records.writer import write_record
from pawdevice import VERSION as __version__

__all__ = [
    "AmbiguousAction",
    "Match",
    "PawboardError",
    "Record",
    "RecordError",
    "__version__",
    "parse_records",
    "read_records",
    "replay",
    "write_record",
]
