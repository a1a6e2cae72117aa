"""The pinned package versions and the default tool configuration, shared by new targets and temporary workspaces."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from v2r.core.templates import render_file

TYPE_TOOLS = ("@types/react", "@types/react-dom", "typescript", "vite")
_DIRECTORY = Path(__file__).with_name("tool_config_files")


def read_tool_config(name: str) -> str:
    return (_DIRECTORY / name).read_text("utf-8")


def render_tsconfig(code_directory: str, aliases: Mapping[str, str] | None = None) -> str:
    return render_file(_DIRECTORY, "tsconfig.json", code_directory=code_directory, aliases=aliases)


@cache
def load_pinned_versions() -> dict[str, str]:
    manifest = json.loads(read_tool_config("versions.json"))
    return {**manifest["dependencies"], **manifest["devDependencies"]}


def get_pinned_versions(names: Iterable[str]) -> dict[str, str]:
    return {name: load_pinned_versions()[name] for name in sorted(names)}
