"""Partitions an app's files into the shell, the files of each page, and shared files."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from dep_analyzer import Edge, Graph
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.imports.graph import MULTI_FILE_EDGE_KINDS, list_prelude_files
from v2r.lang_vue2.project.routes.page import Page


@dataclass(frozen=True, slots=True)
class Units:
    """Each file of the graph is in exactly one of `shell`, `shared`, `unused` and one route's `page_files`."""

    closures: dict[str, frozenset[str]]
    """By route, the import closure of the page's component and layouts. It may include files of `shell`."""
    page_files: dict[str, frozenset[str]]
    shell: frozenset[str]
    """The files that the entries need without any page: router, store, root component, global registrations."""
    shared: dict[str, frozenset[str]]
    """The routes that need each file, for files with more than one."""
    unused: frozenset[str]
    boundary: frozenset[str]
    """Files outside `shell` that it imports, such as pages and layouts. They need placeholders until delivered."""
    graph: Graph
    """The graph without the edges to `boundary`. Its paths explain why a file is in a unit."""


def split_units(app: SourceApp, pages: Sequence[Page], graph: Graph) -> Units:
    entries = [entry.file for entry in app.entries]
    routed = {file for page in pages for file in (page.file, *page.layouts)} - {page.declared_in for page in pages}
    routed -= set(entries)
    routers = {page.declared_in for page in pages}
    # An import of views by name also matches their subcomponents. A bulk component registration is not such an import.
    loaders = {
        (edge.source, edge.line)
        for edge in graph.all_edges
        if edge.target in routed
        and (edge.kind == "pattern" or (edge.kind in MULTI_FILE_EDGE_KINDS and edge.source in routers))
    }

    def is_page_edge(edge: Edge) -> bool:
        if edge.kind in MULTI_FILE_EDGE_KINDS and (edge.source, edge.line) in loaders:
            return True
        return edge.target in routed and (edge.source in routers or not edge.source.endswith(".vue"))

    shell = graph.without(is_page_edge).closure(
        [*entries, *(file for file in list_prelude_files(app) if file in graph)]
    )
    pruned = graph.without(lambda edge: edge.source in shell and is_page_edge(edge))
    closures = {page.route: pruned.closure([page.file, *page.layouts]) for page in pages}
    routes_by_file: dict[str, list[str]] = defaultdict(list)
    for route, closure in closures.items():
        for file in closure - shell:
            routes_by_file[file].append(route)
    return Units(
        closures=closures,
        page_files={
            route: frozenset(f for f in closure if len(routes_by_file.get(f, ())) == 1)
            for route, closure in closures.items()
        },
        shell=shell,
        shared={file: frozenset(routes) for file, routes in sorted(routes_by_file.items()) if len(routes) > 1},
        unused=graph.files - shell - routes_by_file.keys(),
        boundary=frozenset(edge.target for file in shell for edge in graph.edges(file)) - shell,
        graph=pruned,
    )
