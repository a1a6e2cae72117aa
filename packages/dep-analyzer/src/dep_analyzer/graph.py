"""Queries on a dependency graph. All are iterative, so depth is not limited by the call stack."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence

from dep_analyzer.components import find_strong_components
from dep_analyzer.records import Edge


class Graph:
    """An immutable graph. Query results do not depend on the order of `edges` or `files`."""

    def __init__(
        self,
        edges: Iterable[Edge],
        files: Iterable[str] = (),
        *,
        external: Iterable[Edge] = (),
        unresolved: Iterable[Edge] = (),
        failures: Mapping[str, str] | None = None,
    ) -> None:
        self.all_edges = _sort_edges(edges)
        self.files = frozenset(files).union(end for edge in self.all_edges for end in edge[:2])
        self.external = _sort_edges(external)
        self.unresolved = _sort_edges(unresolved)
        self.failures = dict(sorted((failures or {}).items()))
        self._outgoing: dict[str, list[Edge]] = {path: [] for path in self.files}
        self._incoming: dict[str, list[Edge]] = {path: [] for path in self.files}
        for edge in self.all_edges:
            self._outgoing[edge.source].append(edge)
            self._incoming[edge.target].append(edge)

    def __contains__(self, path: str) -> bool:
        return path in self.files

    def edges(self, path: str) -> Sequence[Edge]:
        """Return the outgoing edges of `path`, sorted by line."""
        return self._outgoing[self._require_path(path)]

    def incoming(self, path: str) -> Sequence[Edge]:
        """Return the incoming edges of `path`."""
        return self._incoming[self._require_path(path)]

    def closure(self, paths: str | Iterable[str]) -> frozenset[str]:
        """Return `paths` and their transitive dependencies."""
        return frozenset(self._find_reachable(paths, self._outgoing, lambda edge: edge.target))

    def dependents(self, path: str) -> frozenset[str]:
        """Return the other files that depend on `path`, directly or transitively."""
        return frozenset(self._find_reachable(path, self._incoming, lambda edge: edge.source) - {path})

    def cycles(self) -> list[list[str]]:
        """Return the strongly connected components that contain a cycle, including self-loops."""
        groups = self._find_components()
        return sorted(g for g in groups if len(g) > 1 or any(edge.target == g[0] for edge in self._outgoing[g[0]]))

    def order(self, paths: Iterable[str] | None = None) -> list[str]:
        """Return all files, or only `paths`, with dependencies first. The files of a cycle are adjacent."""
        selected = self.files if paths is None else {self._require_path(path) for path in paths}
        return [path for group in self._find_components() for path in group if path in selected]

    def why(self, start: str | Iterable[str], goal: str) -> list[Edge] | None:
        """Return a shortest path of edges from `start` to `goal`, or None if there is none."""
        predecessor_edges: dict[str, Edge | None] = dict.fromkeys(self._list_start_paths(start))
        pending = deque(predecessor_edges)
        self._require_path(goal)
        while pending and goal not in predecessor_edges:
            for edge in self._outgoing[pending.popleft()]:
                if edge.target not in predecessor_edges:
                    predecessor_edges[edge.target] = edge
                    pending.append(edge.target)
        if goal not in predecessor_edges:
            return None
        chain: list[Edge] = []
        while step := predecessor_edges[chain[-1].source if chain else goal]:
            chain.append(step)
        return chain[::-1]

    def without(self, dropped: Callable[[Edge], bool]) -> Graph:
        """Return a graph with the same files, without the edges for which `dropped` is true."""
        remaining = (edge for edge in self.all_edges if not dropped(edge))
        return Graph(remaining, self.files, external=self.external, unresolved=self.unresolved, failures=self.failures)

    def _require_path(self, path: str) -> str:
        if path not in self.files:
            raise KeyError(f"{path} is not in the graph.")
        return path

    def _list_start_paths(self, paths: str | Iterable[str]) -> list[str]:
        return sorted(map(self._require_path, [paths] if isinstance(paths, str) else paths))

    def _find_reachable(
        self, paths: str | Iterable[str], edges: dict[str, list[Edge]], end: Callable[[Edge], str]
    ) -> set[str]:
        pending = self._list_start_paths(paths)
        seen = set(pending)
        while pending:
            for path in map(end, edges[pending.pop()]):
                if path not in seen:
                    seen.add(path)
                    pending.append(path)
        return seen

    def _find_components(self) -> list[list[str]]:
        return find_strong_components(
            {path: [edge.target for edge in self._outgoing[path]] for path in sorted(self.files)}
        )


def _sort_edges(edges: Iterable[Edge]) -> tuple[Edge, ...]:
    return tuple(sorted(set(edges), key=lambda edge: (edge.source, edge.line, edge.target, edge.kind)))
