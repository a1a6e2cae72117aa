"""Collects the strings that occur only in the source's git-ignored files."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from v2r.core.errors import UserError
from v2r.lang_vue2.parse import syntax
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, SourceApp, cache_per_app
from v2r.lang_vue2.project.config_files import read_config_text
from v2r.lang_vue2.project.dotenv.grammar import parse_v16
from v2r.lang_vue2.project.imports.graph import build_graph

MIN_VALUE_LENGTH = 6
"""A shorter string occurs in unrelated files by chance."""
_MAX_SCRIPT_BYTES = 100_000
"""A larger ignored script is vendored or generated code. It is excluded from git by path, not by content."""
_PACKAGE_ROOT = Path(__file__).parents[3]


@cache_per_app
def find_private_values(app: SourceApp) -> frozenset[str]:
    """A string that a committed file or V2R's own code contains, such as "development", is not private."""
    if not app.ignored_files and not app.ignored_config_files:
        return frozenset()
    graph = build_graph(app)
    paths = {*app.ignored_config_files, *(app.root / path for path in app.ignored_files if path in graph)}
    candidates = {value for path in paths for value in _read_values(path)}
    if app.committed:
        candidates |= {*app.env.values(), *app.dev_env.values()}
        candidates -= {*app.committed.env.values(), *app.committed.dev_env.values()}
    committed = (app.root / path for path in sorted(app.files - app.ignored_files))
    package_files = (path for path in _PACKAGE_ROOT.rglob("*.*") if path.suffix != ".pyc")
    names = "\n".join(app.files)
    values = {value for value in candidates if len(value.strip()) >= MIN_VALUE_LENGTH and value not in names}
    return frozenset(_remove_contained(values, chain(committed, package_files)))


def _read_values(path: Path) -> Iterator[str]:
    with suppress(UserError):  # An unreadable file that the build needs is reported elsewhere.
        if path.name.startswith(".env"):
            yield from parse_v16(read_config_text(path)).values()
        elif path.name.endswith((*SCRIPT_EXTENSIONS, ".json")) and path.stat().st_size <= _MAX_SCRIPT_BYTES:
            text = read_config_text(path)
            root = syntax.parse_script(f"({text})" if path.suffix == ".json" else text, syntax.allows_jsx(path.name))
            # The webpack templates quote a value twice.
            literals = (
                syntax.get_string_value(node) for node in syntax.walk_tree(root) if node.type.endswith("string")
            )
            yield from (value.strip('"') for value in literals if value and not value.startswith((".", "@/")))


def _remove_contained(values: set[str], paths: Iterable[Path]) -> set[str]:
    for path in paths:
        if not values:
            break
        with suppress(OSError):
            content = path.read_bytes()
            values = {value for value in values if value.encode(errors="replace") not in content}
    return values
