"""The directories that evidence may cite: a project's fact sources, and published npm packages."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from knowledge import BadEvidence, Evidence, Sources
from v2r.core.errors import UserError
from v2r.core.secret_files import is_secret
from v2r.toolchain.node_tools import install_manifest

_PACKAGE = r"(?P<name>(?:@[a-z0-9][\w.-]*/)?[a-z0-9][\w.-]*)@(?P<version>\d+\.\d+\.\d+(?:-[\w.]+)?)"


class EvidenceSources(Mapping[str, Path]):
    """A key is a fact source's directory name, or `name@1.2.3` for an npm package, installed on first access."""

    def __init__(self, directories: Sequence[Path]) -> None:
        roots = list(dict.fromkeys(directory.resolve() for directory in directories))
        count = Counter(root.name for root in roots)
        self._roots = {root.name if count[root.name] == 1 else "/".join(root.parts[-2:]): root for root in roots}

    def __iter__(self) -> Iterator[str]:
        return iter(self._roots)

    def __len__(self) -> int:
        return len(self._roots)

    def __contains__(self, name: object) -> bool:
        return name in self._roots or re.fullmatch(_PACKAGE, str(name)) is not None

    def __getitem__(self, name: str) -> Path:
        package = re.fullmatch(_PACKAGE, name)
        if name in self._roots or package is None:
            return self._roots[name]
        manifest = json.dumps({"private": True, "dependencies": {package["name"]: package["version"]}})
        try:
            return install_manifest(manifest, ["--legacy-peer-deps"]) / "node_modules" / package["name"]
        except UserError as error:
            raise BadEvidence("unknown-source", f"The package {name} can't be read. {error}") from error

    def parse_citation(self, citation: str) -> Evidence:
        """Parse `source/path:12-40` or `package@1.2.3/path:12-40`. Raise `ValueError` for any other form."""
        parts = re.fullmatch(r"(.+?):(\d+(?:-\d+)?)", citation.strip().replace("\\", "/"))
        if parts is None or "/" not in parts[1]:
            raise ValueError(f"write the evidence {citation!r} as <fact source>/<path>:<first line>-<last line>")
        location, lines = parts.groups()
        if package := re.fullmatch(rf"{_PACKAGE}/(?P<path>.+)", location):
            return Evidence(source=package["name"], version=package["version"], path=package["path"], lines=lines)
        if is_secret(PurePosixPath(location.partition("/")[2])):
            raise ValueError(f"{location} may hold secrets, and can't be cited")
        location = location.removeprefix("@") if location[1:].partition("/")[0] in self._roots else location
        matching_roots = [name for name in self._roots if location.startswith(f"{name}/")]
        source = max(matching_roots, key=len) if matching_roots else location.partition("/")[0]
        return Evidence(source=source, path=location.removeprefix(f"{source}/"), lines=lines)


def find_evidence_package(evidence: Evidence, sources: Sources) -> tuple[str, Path | None]:
    """Return the name and directory of the package that contains the cited file, or else the fact source's name."""
    root = sources[evidence.origin]
    for directory in (root / evidence.path).parents:
        if directory.is_relative_to(root):
            with suppress(OSError, ValueError, KeyError, TypeError):
                return str(json.loads((directory / "package.json").read_text("utf-8-sig"))["name"]), directory
    return evidence.source, None
