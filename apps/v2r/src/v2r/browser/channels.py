"""The channels of a frame. The page script reads the same table, `page/channels.json`."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, TypeAdapter


class Channel(BaseModel):
    description: str
    """Describes a difference in this channel, for a finding's message."""
    comparison: Literal["exact", "text", "subset", "assertions"] = "exact"
    """`text` ignores whitespace across libraries. `subset` requires the original's lines in any order, and allows more.
    `assertions` checks each of the original's lines on the target, which replaces it with the violation, if any."""

    @property
    def has_independent_lines(self) -> bool:
        """Whether each recorded line is checked on its own, so that any number of them may be masked as flaky."""
        return self.comparison in ("subset", "assertions")


CHANNELS = TypeAdapter(dict[str, Channel]).validate_json((Path(__file__).parent / "page/channels.json").read_bytes())
"""In reporting order: causes precede their effects."""
