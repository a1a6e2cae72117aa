"""Cache keys that change when the content of a subsystem's code or resources changes.

A component is a package, or a top-level directory of the app. A key covers every component that the subsystem does
not exclude, so a new component is covered by default. `test_cache_keys.py` checks the exclusions against the import
graph. Approvals and paid turns must never depend on a key.
"""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from flow_core import hash_directory, hash_value

type Subsystem = Literal["compiler", "coverage", "static", "recording", "comparison", "workflow"]

PACKAGES = ("cc_driver", "coverage_ledger", "dep_analyzer", "flow_core", "knowledge", "model_router", "report_model")
_INTERFACES = frozenset({"v2r.cli", "v2r.web", "v2r.mcp", "v2r.agent"})
_NOT_USED_BY_STAGES = _INTERFACES | {"v2r.service", "cc_driver"}
EXCLUDED_COMPONENTS: dict[Subsystem, frozenset[str]] = {
    "compiler": _NOT_USED_BY_STAGES | {"v2r.browser"},
    "coverage": _NOT_USED_BY_STAGES | {"v2r.browser"},
    "static": _NOT_USED_BY_STAGES | {"v2r.browser"},
    "recording": _NOT_USED_BY_STAGES | {"v2r.workers"},
    "comparison": _NOT_USED_BY_STAGES,
    "workflow": _INTERFACES,
}
_GENERATED_DIRECTORIES = frozenset({"__pycache__", "node_modules"})


def locate_components() -> dict[str, Path]:
    """Return each component's directory by its import name, without importing it."""
    app_directories = (path for path in Path(__file__).parents[1].iterdir() if path.is_dir())
    components = {f"v2r.{path.name}": path for path in app_directories if path.name not in _GENERATED_DIRECTORIES}
    for name in PACKAGES:
        if (spec := find_spec(name)) and spec.origin:
            components[name] = Path(spec.origin).parent
    return components


@cache
def get_cache_key(subsystem: Subsystem) -> str:
    excluded = EXCLUDED_COMPONENTS[subsystem]
    return hash_value(
        {name: _hash_component(path) for name, path in locate_components().items() if name not in excluded}
    )


@cache
def _hash_component(directory: Path) -> str:
    return hash_value(hash_directory(directory, _GENERATED_DIRECTORIES))
