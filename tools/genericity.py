"""Keeps the packages generic: no word of the app's domain in their identifiers, imports, strings or dependencies.

    python tools/genericity.py [ROOT]

Names are split at underscores, punctuation and changes of case, so `reaction` passes and `ReactView` does not.
"""

import re
import sys
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import libcst
from libcst.metadata import MetadataWrapper, PositionProvider

DOMAIN_WORDS = frozenset({"vue", "vuex", "vuejs", "react", "reactjs", "v2r", "sfc", "antd", "mobx", "element ui"})
DOMAIN_WORDS |= {"ant design", "migration", "migrations", "migrate"}
ORDINARY_NAMES = frozenset({"demo", "example", "sample", "default", "company", "test"})
"""Project names that the packages may still use as ordinary words."""
_WORD = re.compile(r"[Vv]2[Rr](?![a-z])|[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-z]+|[A-Z]|\d+")
_ESCAPE = re.compile(r"\\[nrt]")


class Violation(NamedTuple):
    path: Path
    line: int
    message: str


def split_words(text: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(_ESCAPE.sub(" ", text))]


def collect_forbidden_words(root: Path) -> set[str]:
    """The domain's words, and the names of the projects in the workspace."""
    projects = {" ".join(split_words(path.parent.name)) for path in root.glob("projects/*/profile.yaml")}
    return {*DOMAIN_WORDS, *projects - ORDINARY_NAMES} - {""}


def _find_violations(path: Path, line: int, kind: str, text: str, forbidden: set[str]) -> Iterator[Violation]:
    for offset, part in enumerate(text.split("\n")):
        spaced = f" {' '.join(split_words(part))} "
        for word in sorted(forbidden):
            if f" {word} " in spaced or f" {word}s " in spaced:
                yield Violation(path, line + offset, f"'{word}' in {kind}")


class _Visitor(libcst.CSTVisitor):
    METADATA_DEPENDENCIES = (PositionProvider,)

    def __init__(self, path: Path, forbidden: set[str]) -> None:
        self.violations: list[Violation] = []
        self._path, self._forbidden = path, forbidden
        self._in_import = False

    def on_visit(self, node: libcst.CSTNode) -> bool:
        if isinstance(node, libcst.Import | libcst.ImportFrom):
            self._in_import = True
        elif isinstance(node, libcst.Name | libcst.SimpleString | libcst.FormattedStringText):
            named = "an import" if self._in_import else "an identifier"
            kind = named if isinstance(node, libcst.Name) else "a string"
            line = self.get_metadata(PositionProvider, node).start.line
            self.violations += _find_violations(self._path, line, kind, node.value, self._forbidden)
        return True

    def on_leave(self, original_node: libcst.CSTNode) -> None:
        if isinstance(original_node, libcst.Import | libcst.ImportFrom):
            self._in_import = False


def check_module(path: Path, forbidden: set[str]) -> list[Violation]:
    try:
        module = libcst.parse_module(path.read_bytes())
    except libcst.ParserSyntaxError as error:
        return [Violation(path, error.editor_line, "the file does not parse")]
    visitor = _Visitor(path, forbidden)
    MetadataWrapper(module, unsafe_skip_copy=True).visit(visitor)
    return [
        *_find_violations(path, 1, "the file's name", f"{path.parent.name} {path.stem}", forbidden),
        *visitor.violations,
    ]


def check_dependencies(path: Path, forbidden: set[str]) -> Iterator[Violation]:
    text = path.read_text("utf-8-sig")
    settings = tomllib.loads(text)
    project = settings.get("project", {})
    groups = [*project.get("optional-dependencies", {}).values(), *settings.get("dependency-groups", {}).values()]
    for requirement in (str(item) for group in [project.get("dependencies", []), *groups] for item in group):
        written = re.search(rf"""["']{re.escape(requirement)}["']""", text)
        line = text.count("\n", 0, written.start() if written else 0) + 1
        yield from _find_violations(path, line, "a dependency", requirement, forbidden)


def check_packages(root: Path) -> Iterable[Violation]:
    forbidden = collect_forbidden_words(root)
    for path in sorted(root.glob("packages/*/pyproject.toml")):
        yield from check_dependencies(path, forbidden)
    for path in sorted([*root.glob("packages/*/src/**/*.py"), *root.glob("packages/*/tests/**/*.py")]):
        yield from check_module(path, forbidden)


def main(root: Path) -> int:
    if not (root / "packages").is_dir():
        print(f"{root} has no packages directory.", file=sys.stderr)
        return 2
    violations = list(check_packages(root))
    for path, line, message in violations:
        print(f"{path.relative_to(root).as_posix()}:{line}: {message}")
    print(f"Domain words in the packages: {len(violations)}.")
    return 1 if violations else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parents[1]))
