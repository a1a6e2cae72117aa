"""Finds the pages of an app: routes, views that a server-side menu may name, entries, and files in `pages_dir`."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from dep_analyzer import Graph
from v2r.lang_vue2.project.app import Entry, SourceApp
from v2r.lang_vue2.project.imports.graph import MULTI_FILE_EDGE_KINDS, build_graph
from v2r.lang_vue2.project.routes.page import Page
from v2r.lang_vue2.project.routes.routers import Route, Router, read_routers

_IN_VIEWS = re.compile(r"^(?:(?!components?/)[^/]+/)*?(?:views?|pages?)/(.+)")
_COMPONENT_DIRECTORY = re.compile(r"(?:^|/)(?:components?|widgets|layouts?)/", re.IGNORECASE)


def find_pages(app: SourceApp) -> list[Page]:
    """Return pages with unique routes, in the order of the entries and their route tables."""
    graph, routers = build_graph(app), read_routers(app)
    pages: dict[str, Page] = {}
    for entry in app.entries:
        router = routers.get(entry.file)
        for page in _find_router_pages(graph, entry, router) if router else [_create_entry_page(graph, entry)]:
            page = _assign_url(app, entry, page)
            if page.route in pages:
                page = replace(page, route=f"/{entry.name}{page.route}".rstrip("/"))
            pages.setdefault(page.route, page)
    for page in _find_directory_pages(app, graph, list(pages.values())):
        pages.setdefault(page.route, page)
    return list(pages.values())


def _flatten_routes(
    routes: Sequence[Route], parent: str = "", ancestor_views: tuple[str, ...] = ()
) -> Iterator[tuple[str, Route, tuple[str, ...]]]:
    """Yield children before their parent, so that a default child gets the parent's path."""
    for route in routes:
        full_path = (
            route.path if route.path.startswith("/") or (route.path == "*" and not parent) else f"{parent}/{route.path}"
        )
        path = re.sub("/+", "/", full_path).rstrip("/") or "/"
        yield from _flatten_routes(route.children, path, ancestor_views + route.views)
        yield path, route, ancestor_views


def _find_router_pages(graph: Graph, entry: Entry, router: Router) -> list[Page]:
    routes = list(_flatten_routes(router.routes + router.added))
    parent_counts = Counter(route.views[0] for _, route, _ in routes if route.children and route.views)
    used_paths = set()
    pages = []
    for path, route, ancestor_views in routes:
        # A layout that several routes share is not a page, nor is an inline `<router-view>` component.
        is_layout = bool(route.children) and (
            not route.views or parent_counts[route.views[0]] > 1 or route.views[0] == route.file
        )
        if path in used_paths or (is_layout and not route.redirects):
            continue
        used_paths.add(path)
        if route.views and not route.redirects:
            layouts = tuple(file for file in dict.fromkeys(ancestor_views + route.views[1:]) if file != route.file)
            pages.append(Page(path, route.views[0], layouts, route.name, declared_in=route.file, line=route.line))
    if router.adds_routes or not pages or any(route.has_unresolved_component for _, route, _ in routes):
        routed_files = {file for _, route, _ in routes for file in route.views}
        default_layouts = tuple(file for file, count in parent_counts.most_common(1) if file.endswith(".vue"))
        server_pages = {page.route: page for page in _find_server_pages(graph, entry, routed_files, default_layouts)}
        pages += [page for path, page in server_pages.items() if path not in used_paths]
    return pages or [_create_entry_page(graph, entry)]


def _find_server_pages(
    graph: Graph, entry: Entry, routed_files: set[str], default_layouts: tuple[str, ...]
) -> Iterator[Page]:
    """Yield the components that a script can load by name and that no other component imports."""
    loaded: dict[tuple[str, int], list[str]] = {}
    for script in sorted(file for file in graph.closure(entry.file) if not file.endswith(".vue")):
        for edge in graph.edges(script):
            if edge.kind in (*MULTI_FILE_EDGE_KINDS, "lazy") and edge.target.endswith(".vue"):
                loaded.setdefault((script, 0 if edge.kind == "lazy" else edge.line), []).append(edge.target)
    for (script, line), files in loaded.items():
        names = {file: match[1] for file in files if (match := _IN_VIEWS.search(file))}
        has_pattern_import = any(edge.kind == "pattern" and edge.line == line for edge in graph.edges(script))
        if not names and has_pattern_import and not routed_files.isdisjoint(files):
            directory = posixpath.commonpath([posixpath.dirname(file) for file in files])
            names = {file: posixpath.relpath(file, directory or ".") for file in files}
        for file, name in names.items():
            if file not in routed_files and not _is_subcomponent(graph, file, name):
                yield Page(
                    _derive_route(name), file, default_layouts, origin="server", declared_in=script, line=line or 1
                )


def _is_subcomponent(graph: Graph, file: str, name: str) -> bool:
    importers = [
        edge for edge in graph.incoming(file) if edge.kind not in MULTI_FILE_EDGE_KINDS and edge.source != file
    ]
    return bool(_COMPONENT_DIRECTORY.search(name)) or any(
        e.kind != "lazy" or e.source.endswith(".vue") for e in importers
    )


def _derive_route(name: str) -> str:
    """Convert `user/_id/index.vue` to `/user/:id`."""
    path = re.sub(r"(?:^|/)[iI]ndex$", "", name.removesuffix(".vue"))
    return re.sub(r"/(?:_(\w+)|\[(\w+)\])", lambda match: f"/:{match[1] or match[2]}", f"/{path}")


def _create_entry_page(graph: Graph, entry: Entry) -> Page:
    """Without a router, the page is the component that the entry mounts."""
    components = [edge.target for edge in graph.edges(entry.file) if edge.target.endswith(".vue")]
    names = ("app", "index", posixpath.basename(entry.name).lower())
    components.sort(
        key=lambda file: (posixpath.basename(file)[:-4].lower() not in names, bool(_COMPONENT_DIRECTORY.search(file)))
    )
    return Page("/", components[0] if components else entry.file, origin="entry", declared_in=entry.file)


def _assign_url(app: SourceApp, entry: Entry, page: Page) -> Page:
    """Return `page` with the URL and route prefix of `entry`."""
    site = app.base_url if app.base_url.startswith("/") and not app.base_url.startswith("//") else "/"
    document = re.sub(r"(^|/)index\.html$", r"\1", entry.output)
    if entry.router_mode == "history":
        mount = "/" + entry.router_base.removeprefix(site).strip("/")
        url = entry.router_base + page.route.lstrip("/")
    else:
        mount = "/" + document.removesuffix(".html").strip("/")
        url = site + document + (f"#{page.route}" if entry.router_mode == "hash" else "")
    route = page.route
    if len(app.entries) > 1 and mount != "/":
        route = f"{mount}/{page.route.lstrip('/')}".rstrip("/")
    return replace(page, route=route, path=page.route, entry=entry.file, url=None if page.origin == "server" else url)


def _find_directory_pages(app: SourceApp, graph: Graph, known_pages: list[Page]) -> Iterator[Page]:
    """Yield the components of `pages_dir` that `known_pages` omit. For Nuxt, the default is its `pages` directory."""
    directory = app.pages_dir or (posixpath.normpath(f"{app.source_dir}/pages") if "nuxt" in app.dependencies else None)
    if directory is None:
        return
    routed_files = {file for page in known_pages for file in (page.file, *page.layouts)}
    prefix = "" if directory == "." else f"{directory}/"
    for file in app.list_files_under(prefix):
        name = file.removeprefix(prefix)
        if (
            file.endswith(".vue")
            and file in graph
            and file not in routed_files
            and not _is_subcomponent(graph, file, name)
        ):
            yield Page(_derive_route(name), file, origin="folder", path=_derive_route(name))
