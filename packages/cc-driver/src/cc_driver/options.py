"""A worker's model and permissions. By default it can only read `cwd`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cc_driver.frames import Json
from cc_driver.tools import Tool


@dataclass(frozen=True, kw_only=True)
class Options:
    """A unit's running process is reused if the options are equal. Otherwise a new process resumes the session."""

    cwd: Path
    model: str
    endpoint: str | None = None
    token: str | None = field(default=None, repr=False)
    login: bool = False
    """Use the user's Claude Code sign-in and home directory. Otherwise each unit has a separate home."""
    instructions: str = ""
    """Appended to the system prompt."""
    tools: Sequence[str] = ("Read", "Grep", "Glob")
    """Built-in tools. `Bash` bypasses `readable`, `writable` and `unreadable`."""
    readable: Sequence[Path] = ()
    """Read-only directories in addition to `cwd`."""
    writable: Sequence[Path] = ()
    """Files and directories that `Edit` and `Write` may change."""
    unreadable: Sequence[str | Path] = ()
    """Paths, or name patterns that apply in any directory, such as `*.pem`."""
    allow: Sequence[str] = ()
    """Further permission rules in Claude Code's syntax. Anything else is denied without a prompt."""
    host_tools: Sequence[Tool] = ()
    mcp_servers: Mapping[str, Json] = field(default_factory=dict, repr=False)
    json_schema: Json | None = None
    """The turn fails unless it ends with a value that matches this schema."""
    max_steps: int = 100
    """The maximum number of model requests per prompt."""
    env: Mapping[str, str] = field(default_factory=dict, repr=False)
    extra_args: Sequence[str] = ()
    """Flags that the driver sets itself are dropped from these."""
