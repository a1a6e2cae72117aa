"""Read-only roll-ups of units, stages, verdicts, coverage, cost and time."""

from report_model.reading import Damage, Loaded, read_records
from report_model.records import Change, Obstacle, Unit
from report_model.summary import Blocker, Summary, Tally, roll_up
from report_model.timeline import Point, timeline

__all__ = [
    "Blocker",
    "Change",
    "Damage",
    "Loaded",
    "Obstacle",
    "Point",
    "Summary",
    "Tally",
    "Unit",
    "read_records",
    "roll_up",
    "timeline",
]
