"""Locates the external programs that V2R requires."""

import shutil

from v2r.core.errors import UserError


def find_executable(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise UserError(f"{name} is not on PATH.", "V2R needs git, and Node.js 26 or newer with npm.")
    return path
