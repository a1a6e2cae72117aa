"""A bundler's configuration as a flat property list, whether it is an object literal or calls and assignments."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from v2r.lang_vue2.project.app import Bundler
from v2r.lang_vue2.project.packages.manifest import Manifest
from v2r.lang_vue2.project.static.modules import ModuleEvaluator
from v2r.lang_vue2.project.static.values import KeyPath, Value, get_properties

_MAX_NESTING = 14
_MAX_PROPERTIES = 100_000


class BundlerConfig:
    def __init__(self, root: Path, manifest: Manifest, bundler: Bundler, evaluator: ModuleEvaluator) -> None:
        """`root` is the app's root, which may be inside or above `manifest.directory`."""
        self.root = root
        self.manifest = manifest
        self.directory = manifest.directory
        self.bundler = bundler
        self.properties: list[tuple[KeyPath, Value]] = []
        self.env: dict[str, str] = {}
        """The build's environment, including the variables that the configuration assigns."""
        self.input_files: list[Path] = []
        self._evaluator = evaluator

    def add_property(self, key_path: KeyPath, value: Value, ancestor_ids: frozenset[int] = frozenset()) -> None:
        """Add `value` and, recursively, its own properties."""
        self.properties.append((key_path, value))
        is_within_limits = len(ancestor_ids) < _MAX_NESTING and len(self.properties) < _MAX_PROPERTIES
        if is_within_limits and id(value) not in ancestor_ids:
            for key, item in get_properties(value).items():
                self.add_property((*key_path, key), item, ancestor_ids | {id(value)})

    def get_values(self, *key_path: str) -> list[Value]:
        """Return the values at exactly `key_path`, in evaluation order."""
        return [value for path, value in self.properties if path == key_path]

    def get_string(self, *key_path: str) -> str | None:
        """Return the last string at `key_path`."""
        return get_last_string(self.get_values(*key_path))

    def get_values_by_suffix(self, *keys: str) -> list[Value]:
        """Return the values whose key path ends with `keys`."""
        return [value for path, value in self.properties if path[-len(keys) :] == keys]

    def find_properties(self, pattern: str) -> Iterator[tuple[KeyPath, Value]]:
        """Yield the properties whose key path, joined with spaces, matches the regular expression `pattern`."""
        regex = re.compile(pattern)
        return ((path, value) for path, value in self.properties if regex.search(" ".join(path)))

    def find_values(self, pattern: str) -> list[Value]:
        return [value for _, value in self.find_properties(pattern)]

    def call_function(self, function: Value, *arguments: Value) -> Value:
        return self._evaluator.call_function(function, *arguments)

    def resolve_path(self, configured: str) -> str:
        """Return `configured` relative to `root`. An absolute path such as Vite's `/src` may start at `directory`."""
        absolute = self.directory / configured
        if not absolute.is_relative_to(self.directory) and (self.directory / configured.lstrip("/")).exists():
            absolute = self.directory / configured.lstrip("/")
        return Path(os.path.relpath(absolute, self.root)).as_posix()


def get_last_string(values: Iterable[Value]) -> str | None:
    return next((value for value in reversed(list(values)) if isinstance(value, str)), None)
