"""Keeps a target on the React release that it declares, because its hand-written code and packages depend on it."""

import re

from v2r.compiler.target.config import OutputConfig
from v2r.toolchain.target_tools import get_dependencies, read_manifest

REACT_PACKAGES = ("react", "react-dom", "react-router", "@types/react", "@types/react-dom")
REACT_ROUTER_7 = "7.18.8"
_ROUTER_8_MINIMUM_REACT = (19, 2, 7)


def get_react_versions(target: OutputConfig) -> dict[str, str]:
    """Return the versions of `REACT_PACKAGES` that replace V2R's pins. A new target has none."""
    root = target.project or target.root
    if root is None or not (root / "package.json").is_file():
        return {}
    declared = get_dependencies(read_manifest(root))
    versions = {name: declared[name] for name in REACT_PACKAGES if name in declared}
    match = re.search(r"\d+(?:\.\d+){0,2}", versions.get("react", ""))
    if match and tuple(map(int, match[0].split("."))) < _ROUTER_8_MINIMUM_REACT:
        versions.setdefault("react-router", REACT_ROUTER_7)
    return versions
