"""Locates the Claude Code program."""

from pathlib import Path

from cc_driver import install_pinned
from v2r.config.models import Models
from v2r.toolchain.node_tools import get_cache_directory


def get_claude_program(models: Models) -> Path:
    return models.claude_code or install_pinned(get_cache_directory("claude-code"))
