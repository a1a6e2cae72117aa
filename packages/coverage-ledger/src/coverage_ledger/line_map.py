"""Maps line ranges through an edit of a file."""

from collections.abc import Sequence
from difflib import SequenceMatcher


class LineMap:
    """Maps the lines of `old` to those of `new`. A replaced line maps to the whole replacement block."""

    def __init__(self, old: Sequence[str], new: Sequence[str]) -> None:
        self._new_ranges: list[tuple[int, int] | None] = []
        matcher = SequenceMatcher(None, [line.strip() for line in old], [line.strip() for line in new], autojunk=False)
        for operation, old_start, old_end, new_start, new_end in matcher.get_opcodes():
            for offset in range(old_end - old_start):
                if operation == "equal":
                    self._new_ranges.append((new_start + offset + 1, new_start + offset + 1))
                else:
                    self._new_ranges.append((new_start + 1, new_end) if operation == "replace" else None)

    def map_range(self, start: int, end: int) -> tuple[int, int] | None:
        """Return the new range of lines `start` to `end`, or None if all were deleted."""
        ranges = [new_range for new_range in self._new_ranges[start - 1 : end] if new_range]
        return (ranges[0][0], ranges[-1][1]) if ranges else None
