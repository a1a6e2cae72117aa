"""Writes the version, line range and hash of each file that a shipped stack's entries cite.

    python tools/cite_stack.py apps/v2r/src/v2r/stacks/element_antd

An entry's author names the package and the path. Run this after that, and after changing a pin in the stack's
package.json; then read the diff, since a changed hash means that the library has changed there.
"""

import json
import re
import sys
from pathlib import Path

from knowledge import Evidence, seal
from v2r.toolchain.node_tools import install_manifest

_CITATION = re.compile(r"^- \{source: '?(?P<source>[^,']+)'?,.*?path: (?P<path>[^,}]+).*\}$", re.MULTILINE)
_DECLARATION = re.compile(r"\s*(export|declare|const|interface|type|@|\.|\$|\{)")


def install_sources(stack: Path) -> dict[str, Path]:
    """Install the pinned packages of `stack`, and return their directories by `name@version`."""
    manifest = (stack / "package.json").read_text("utf-8")
    modules = install_manifest(manifest) / "node_modules"
    pins = json.loads(manifest)
    return {f"{name}@{pin}": modules / name for name, pin in (pins["dependencies"] | pins["devDependencies"]).items()}


def find_declaration_range(file: Path) -> str:
    """Return the line range of `file` that follows its template and imports."""
    lines = file.read_text("utf-8").rstrip().split("\n")
    script = next((number for number, line in enumerate(lines) if line.startswith("<script")), 0)
    first = next((number for number in range(script, len(lines)) if _DECLARATION.match(lines[number])), 0)
    return f"{first + 1}-{len(lines)}"


def update_citations(stack: Path) -> None:
    sources = install_sources(stack)
    versions = dict(name.rsplit("@", 1) for name in sources)

    def format_citation(citation: re.Match[str]) -> str:
        source, path = citation["source"], citation["path"]
        version = versions[source]
        lines = find_declaration_range(sources[f"{source}@{version}"] / path)
        digest = seal(Evidence(source=source, version=version, path=path, lines=lines), sources).sha256
        return f"- {{source: '{source}', version: {version}, path: {path}, lines: {lines}, sha256: '{digest}'}}"

    for entry in sorted((stack / "entries").rglob("*.yaml")):
        entry.write_text(_CITATION.sub(format_citation, entry.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    update_citations(Path(sys.argv[1]))
