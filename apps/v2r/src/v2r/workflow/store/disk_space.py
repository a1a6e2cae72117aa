"""Detects a full disk, so that the tool failures that it causes are not stored as a page's verdict."""

import errno
import os
import shutil
import tempfile
from pathlib import Path

from v2r.toolchain.node_tools import get_cache_directory

MIN_FREE_BYTES = 4 * 2**20


def check_disk_space(state_directory: Path) -> None:
    for directory in (state_directory, Path(tempfile.gettempdir()), get_cache_directory()):
        if shutil.disk_usage(directory).free < MIN_FREE_BYTES:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(directory))
