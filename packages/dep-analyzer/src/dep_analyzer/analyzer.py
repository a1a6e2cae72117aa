"""Builds the graph by following references, using the adapter registered for each file's extension."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from dep_analyzer.graph import Graph
from dep_analyzer.records import Edge, Reference


class Unreadable(Exception):
    """Raised by an adapter for an unparsable file. The file stays in the graph without outgoing edges."""


class Adapter(Protocol):
    def references(self, path: str) -> Iterable[Reference]:
        """Return the references in `path`. May raise `Unreadable` or `OSError`."""

    def resolve(self, path: str, reference: Reference) -> Sequence[str] | str | None:
        """Return the files that `reference` resolves to, the name of an external dependency, or None if missing."""


class Analyzer:
    def __init__(self) -> None:
        self._adapters: dict[str, Adapter] = {}

    def register(self, adapter: Adapter, extensions: Iterable[str]) -> None:
        """`extensions` are such as `.c` or `.d.ts`. The longest matching extension selects a file's adapter."""
        for extension in extensions:
            if not extension.startswith("."):
                raise ValueError(f"The extension {extension!r} must start with a dot.")
            if extension in self._adapters:
                raise ValueError(f"An adapter is already registered for the extension {extension!r}.")
            self._adapters[extension] = adapter

    def analyze(self, paths: Iterable[str]) -> Graph:
        """Return the graph of `paths` and their transitive dependencies. A file without an adapter is a leaf."""
        edges: list[Edge] = []
        external: list[Edge] = []
        unresolved: list[Edge] = []
        failures: dict[str, str] = {}
        seen = set(paths)
        pending = list(seen)
        while pending:
            path = pending.pop()
            if (adapter := self._find_adapter(path)) is None:
                continue
            try:
                references = list(adapter.references(path))
            except (Unreadable, OSError) as error:
                failures[path] = str(error)
                continue
            for reference in references:
                resolved = adapter.resolve(path, reference)
                if resolved is None:
                    unresolved.append(Edge(path, reference.specifier, reference.kind, reference.line))
                elif isinstance(resolved, str):
                    external.append(Edge(path, resolved, reference.kind, reference.line))
                else:
                    edges.extend(Edge(path, target, reference.kind, reference.line) for target in resolved)
                    new = set(resolved) - seen
                    pending.extend(new)
                    seen.update(new)
        return Graph(edges, seen, external=external, unresolved=unresolved, failures=failures)

    def _find_adapter(self, path: str) -> Adapter | None:
        dot = path.rfind("/")
        while (dot := path.find(".", dot + 1)) >= 0:
            if (adapter := self._adapters.get(path[dot:])) is not None:
                return adapter
        return None
