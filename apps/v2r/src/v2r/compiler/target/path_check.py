"""Validates the location of a target directory."""

from collections.abc import Iterable
from pathlib import Path

from v2r.core.errors import UserError


def check_target_path(target: Path, read_only: Iterable[Path]) -> None:
    """Raise `UserError` if `target` cannot be a directory or overlaps one of `read_only`. All paths are absolute."""
    if blocker := next((path for path in (target, *target.parents) if path.is_file()), None):
        raise UserError(f"The target cannot be a directory, because {blocker} is a file.", "Pass a directory to --to.")
    for directory in read_only:
        if target.is_relative_to(directory) or directory.is_relative_to(target):
            relation = "is" if target == directory else "is inside" if target.is_relative_to(directory) else "holds"
            raise UserError(
                f"The target {target} {relation} the source directory {directory}, which V2R only reads.",
                f"Choose a sibling directory, such as --to {directory.with_name(directory.name + '-react')}",
            )
