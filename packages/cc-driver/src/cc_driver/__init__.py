"""Drive long-lived Claude Code processes over stream-json."""

from cc_driver.errors import ApiError, DriverError, ProcessLost, StartupError, TurnFailed
from cc_driver.frames import Frame, Usage
from cc_driver.metering import CostGuard
from cc_driver.options import Options
from cc_driver.pool import Pool
from cc_driver.program import PINNED_VERSION, install_pinned, probe_version
from cc_driver.tools import Tool
from cc_driver.trail import read_trail
from cc_driver.turn import Answer

__all__ = [
    "PINNED_VERSION",
    "Answer",
    "ApiError",
    "CostGuard",
    "DriverError",
    "Frame",
    "Options",
    "Pool",
    "ProcessLost",
    "StartupError",
    "Tool",
    "TurnFailed",
    "Usage",
    "install_pinned",
    "probe_version",
    "read_trail",
]
