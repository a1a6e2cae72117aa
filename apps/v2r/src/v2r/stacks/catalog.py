"""The stacks that ship with V2R, and the syntax of stack names.

A shipped stack is a sibling directory of this file. It has `stack.yaml`, `entries/**/*.yaml`, support files under
`ui/`, and a `package.json` whose `dependencies` pin the packages that the mappings and support files import.
"""

import difflib
import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from v2r.core.errors import UserError

BASE_STACK = "vue2→react"


@dataclass(frozen=True)
class OlderReleases:
    before: str
    note: str
    since: str = "0.0.0"


@dataclass(frozen=True)
class ShippedStack:
    name: str
    directory: Path
    chosen_by: tuple[str, ...]
    """Dependencies of a source that select this stack."""
    class_prefixes: tuple[str, ...]
    """The CSS class prefixes of the replaced library."""
    release: str | None = None
    """The replaced library's release that the mappings describe."""
    older_releases: tuple[OlderReleases, ...] = ()

    def read_packages(self) -> dict[str, str]:
        manifest = self.directory / "package.json"
        return dict(json.loads(manifest.read_text("utf-8")).get("dependencies", {})) if manifest.exists() else {}

    def read_support_files(self) -> dict[str, str]:
        files = sorted(path for path in (self.directory / "ui").rglob("*") if path.is_file())
        return {path.relative_to(self.directory).as_posix(): path.read_text("utf-8") for path in files}


@cache
def load_shipped_stacks() -> tuple[ShippedStack, ...]:
    stacks = []
    for path in sorted(Path(__file__).parent.glob("*/stack.yaml")):
        fields = yaml.safe_load(path.read_text("utf-8"))
        chosen_by, prefixes = tuple(fields["chosen_by"]), tuple(fields["class_prefixes"])
        older = tuple(OlderReleases(**entry) for entry in fields.get("older_releases", ()))
        stacks.append(ShippedStack(fields["name"], path.parent, chosen_by, prefixes, fields.get("release"), older))
    return tuple(stacks)


def normalize_stack_name(raw_name: str) -> str:
    """Accept any `vue2→react-<name>`, but raise `UserError` if `<name>` is a near miss of a shipped stack."""
    name = re.sub(r"\s*(->|→)\s*", "→", raw_name.strip().lower())
    shipped = [stack.name for stack in load_shipped_stacks()]
    if not re.fullmatch(rf"{BASE_STACK}(-\w+)*", name):
        known = ", ".join([BASE_STACK, *shipped])
        raise UserError(f"{raw_name!r} is not a stack.", f"Use one of {known}, or {BASE_STACK}-<your library>.")
    library = name.removeprefix(BASE_STACK).lstrip("-").partition("-")[0]
    libraries = [other.removeprefix(f"{BASE_STACK}-") for other in shipped]
    suggestions = difflib.get_close_matches(library, libraries, n=1, cutoff=0.75)
    if suggestions and suggestions[0] != library:
        raise UserError(f"There is no stack {raw_name!r}.", f"Did you mean {BASE_STACK}-{suggestions[0]}?")
    return name


def get_stack_lineage(stack: str) -> list[str]:
    """Return the stacks whose names are prefixes of `stack`, from the most general. It inherits from all of them."""
    words = normalize_stack_name(stack).split("-")
    return ["-".join(words[: count + 1]) for count in range(len(words))]


def find_shipped_stacks(stack: str) -> list[ShippedStack]:
    return [shipped for name in get_stack_lineage(stack) for shipped in load_shipped_stacks() if shipped.name == name]
