"""Renders the runtime's table of routes that show a placeholder instead of their component."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from v2r.compiler.layout import strip_suffix
from v2r.compiler.scaffold import templates
from v2r.lang_vue2.project.app import Entry, SourceApp
from v2r.lang_vue2.project.routes.page import Page
from v2r.lang_vue2.project.routes.routers import Route, read_routers

TABLE_FILE = "runtime/placeholderRoutes.ts"


@dataclass
class _PlaceholderRoute:
    """A `PlaceholderRoute` of runtime/placeholder.ts."""

    conditions: dict[str, str | bool] = field(default_factory=dict)
    module: str | None = None


def render_table(app: SourceApp, outputs: Mapping[Page, str], table_path: str, legacy_url: str | None) -> str:
    """`outputs` maps each placeholder page to its component's path in the target."""
    has_several_entries = len(app.entries) > 1
    rows = []
    for page, output in outputs.items():
        row = _PlaceholderRoute({"entry": page.entry} if has_several_entries and page.entry else {})
        module = "./" + posixpath.relpath(strip_suffix(output), posixpath.dirname(table_path))
        module = module.replace("./../", "../", 1)
        if page.origin == "entry":
            row.conditions["isWholeEntry"] = True
        elif page.origin != "router":  # Its path is inferred from the file name.
            row.module = module
        elif _has_run_time_parent(app, page):
            row.conditions["pathSuffix"], row.module = page.path, module
        else:
            row.conditions["path"] = page.path
        rows.append(row)
    entries = sorted(app.entries, key=lambda entry: -len(_get_prefix(entry))) if has_several_entries else []
    return templates.render_template(
        "placeholderRoutes.ts",
        legacy_url=legacy_url.rstrip("/") if legacy_url else None,
        entries=[(entry.file, _build_pathname_pattern(entry)) for entry in entries],
        routes=rows,
    )


def _has_run_time_parent(app: SourceApp, page: Page) -> bool:
    """True for `addRoute(parent, {path: 'relative'})` and the descendants of such a record."""
    router = read_routers(app).get(page.entry or "")
    relative = [route for route in (router.added if router else ()) if not route.path.startswith(("/", "*"))]
    return any(
        (route.file, route.line, route.views[:1]) == (page.declared_in, page.line, (page.file,))
        for route in _walk_routes(relative)
    )


def _walk_routes(routes: Sequence[Route]) -> Iterator[Route]:
    for route in routes:
        yield route
        yield from _walk_routes(route.children)


def _get_prefix(entry: Entry) -> str:
    if entry.router_mode == "history":
        return entry.router_base.rstrip("/")
    return re.sub(r"(?:/index)?\.html$", "", f"/{entry.output}")


def _build_pathname_pattern(entry: Entry) -> str:
    """Match an HTML page by path suffix, because the site may be served from any directory."""
    prefix = re.escape(_get_prefix(entry))
    if entry.router_mode == "history":
        return f"^{prefix}(/|$)"
    return f"{prefix}(/|/index[.]html|[.]html)?$"
