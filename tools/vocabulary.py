"""Checks the identifiers of this repository's Python, JavaScript and TypeScript.

    python tools/vocabulary.py [ROOT]

At most 15% of the function names may be a single word, and no identifier may contain a banned word.
"""

import ast
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tree_sitter import Node

from v2r.lang_vue2.parse import syntax

MAX_ONE_WORD_SHARE = 0.15
BANNED_WORDS = {"folder": "directory", "folders": "directories", "wanted": "expected", "patience": "timeout"}
ALLOWED_IDENTIFIERS = {
    # Parameters that the packages' READMEs show.
    "packages/coverage-ledger/src/coverage_ledger/ledger.py": "folder",
    "packages/flow-core/src/flow_core/flow.py": "folder",
    "packages/flow-core/src/flow_core/run.py": "folder",
    # A template whose bytes targets receive.
    "apps/v2r/src/v2r/compiler/scaffold/template_files/tooling/svg-sprite.mjs": "folder",
    # The names of antd's icons.
    "apps/v2r/src/v2r/stacks/element_antd/ui/iconTable.ts": r"Folder\w*Outlined",
}
"""By file, a pattern for the names that must keep a banned word."""

_PYTHON_FIXTURES = ("tests/cases/", "tests/regressions/")
_SCRIPT_SOURCES = ("apps/*/src/**", "packages/*/src/**", "tests/support/**")
_SCRIPT_EXTENSIONS = (".js", ".mjs", ".cjs", ".ts", ".mts", ".tsx")
_FUNCTION_DECLARATIONS = ("function_declaration", "generator_function_declaration", "method_definition")
_WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*")


class Identifier(NamedTuple):
    path: str
    line: int
    name: str
    is_function: bool


def split_words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def find_python_identifiers(path: str, source: str) -> Iterator[Identifier]:
    """Yield the names that `source` defines. Names that it only reads may belong to a library."""
    for node in ast.walk(ast.parse(source, path)):
        match node:
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
                yield Identifier(path, node.lineno, name, not (name.startswith("__") and name.endswith("__")))
            case (
                ast.ClassDef(name=name)
                | ast.arg(arg=name)
                | ast.Name(id=name, ctx=ast.Store())
                | ast.Attribute(attr=name, ctx=ast.Store())
            ):
                yield Identifier(path, node.lineno, name, False)


def find_script_identifiers(path: str, source: str) -> Iterator[Identifier]:
    for node in syntax.walk_tree(syntax.parse_script(source)):
        if node.type.endswith("identifier"):
            yield Identifier(path, node.start_point.row + 1, syntax.get_text(node), _is_function_name(node))


def _is_function_name(node: Node) -> bool:
    parent = node.parent
    if parent is None or parent.child_by_field_name("name") != node or syntax.get_text(node) == "constructor":
        return False
    value = parent.child_by_field_name("value")
    return parent.type in _FUNCTION_DECLARATIONS or (value is not None and value.type in syntax.FUNCTION_TYPES)


def collect_identifiers(root: Path) -> dict[str, list[Identifier]]:
    """Return the identifiers by language, of the files under `root` that git does not ignore."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    paths = subprocess.check_output(command, cwd=root, encoding="utf-8").split("\0")
    python: list[Identifier] = []
    scripts: list[Identifier] = []
    for path in sorted(path for path in paths if (root / path).is_file()):
        if path.endswith(".py") and not path.startswith(_PYTHON_FIXTURES):
            python.append(Identifier(path, 1, path.removesuffix(".py"), False))
            python += find_python_identifiers(path, (root / path).read_text("utf-8"))
        elif path.endswith(_SCRIPT_EXTENSIONS) and any(map(PurePosixPath(path).full_match, _SCRIPT_SOURCES)):
            scripts += find_script_identifiers(path, (root / path).read_text("utf-8"))
    return {"Python": python, "JavaScript and TypeScript": scripts}


def find_banned_words(identifiers: list[Identifier]) -> Iterator[str]:
    for path, line, name, _ in identifiers:
        for word in split_words(name):
            if word in BANNED_WORDS and not re.fullmatch(ALLOWED_IDENTIFIERS.get(path, ""), name):
                yield f"{path}:{line}: {name} contains '{word}'. Use a term such as '{BANNED_WORDS[word]}'."


def report_one_word_share(title: str, identifiers: list[Identifier]) -> float:
    names = [identifier.name for identifier in identifiers if identifier.is_function]
    one_word_count = sum(len(split_words(name)) == 1 for name in names)
    share = one_word_count / max(len(names), 1)
    print(f"{title}: {one_word_count} of {len(names)} function names are one word ({share:.1%}).")
    return share


def main(root: Path) -> int:
    by_language = collect_identifiers(root)
    for language, identifiers in by_language.items():
        report_one_word_share(language, identifiers)
    all_identifiers = [*identifiers for identifiers in by_language.values()]
    errors = list(find_banned_words(all_identifiers))
    if report_one_word_share("Total", all_identifiers) > MAX_ONE_WORD_SHARE:
        errors.append(f"The total exceeds {MAX_ONE_WORD_SHARE:.0%}. Name functions with a verb and a noun.")
    for error in errors:
        print(error)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parents[1]))
