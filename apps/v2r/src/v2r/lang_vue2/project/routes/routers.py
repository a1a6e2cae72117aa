"""Finds each entry's router and route records by evaluating its modules statically."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.lang_vue2.parse import syntax
from v2r.lang_vue2.parse.source_text import read_source_or_empty
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, RouterMode, SourceApp, cache_per_app
from v2r.lang_vue2.project.imports.graph import build_graph
from v2r.lang_vue2.project.static.modules import ModuleEvaluator
from v2r.lang_vue2.project.static.values import (
    Closure,
    ImportedFile,
    Native,
    Opaque,
    Promise,
    Record,
    Value,
    get_properties,
    to_list,
)

_ROUTER_HINT = re.compile(r"""['"]vue-router(?:/[\w./-]+)?['"]|\bnew VueRouter\b""")
_ADD_ROUTES_CALL = re.compile(r"\.addRoutes?\s*\(")
_PATH_KEY = re.compile(r"""\bpath['"]?\s*[:,]""")
_MAX_NESTING = 20


@dataclass(frozen=True, slots=True)
class Route:
    path: str
    name: str | None
    views: tuple[str, ...]
    """The file of the default view, then those of other named views."""
    redirects: bool
    has_unresolved_component: bool
    """True if the route has a component that is known only at run time."""
    children: tuple[Route, ...]
    file: str
    line: int


@dataclass(slots=True)
class Router:
    mode: RouterMode
    base: str
    routes: list[Route]
    added: list[Route] = field(default_factory=list)
    """Route records outside the initial table, which the app may pass to `addRoutes`."""
    adds_routes: bool = False


@cache_per_app
def read_routers(app: SourceApp) -> dict[str, Router]:
    """Return the routers by entry file."""
    routers = {}
    texts: dict[str, str] = {}
    for entry in app.entries:
        scripts = sorted(
            file for file in build_graph(app).closure(entry.file) if file.endswith((*SCRIPT_EXTENSIONS, ".vue"))
        )
        for file in scripts - texts.keys():
            texts[file] = read_source_or_empty(app.root / file)
        if router := _RouteReader(app).read_router({file: texts[file] for file in scripts}):
            routers[entry.file] = router
    return routers


class _RouteReader:
    def __init__(self, app: SourceApp) -> None:
        self.evaluator = ModuleEvaluator(app, app.env)
        self.evaluator.runs_callbacks = False
        self.visited_records: set[int] = set()

    def read_router(self, texts: dict[str, str]) -> Router | None:
        scripts = {file: text for file, text in texts.items() if not file.endswith(".vue")}
        for file in (file for file, text in scripts.items() if _ROUTER_HINT.search(text)):
            self._evaluate_matching_nodes(file, _is_router_construction)
        constructions = [
            e
            for e in self.evaluator.effects
            if e.is_call and e.key_path[:1] and "vuerouter" in _normalize_name(e.key_path[0])
        ]
        constructions = [effect for effect in constructions if effect.key_path[1:] in ((), ("default",))]
        if not constructions:
            return None
        candidates = [get_properties(effect.values[0]) if effect.values else {} for effect in constructions]
        options = max(candidates, key=lambda fields: len(to_list(fields.get("routes"))))
        base = options["base"].strip("./") if isinstance(options.get("base"), str) else ""
        routes = self._read_routes(options.get("routes"))
        router = Router(
            "history" if options.get("mode") == "history" else "hash", f"/{base}/".replace("//", "/"), routes
        )
        router.adds_routes = any(_ADD_ROUTES_CALL.search(text) for text in texts.values())
        if (
            router.adds_routes
            or not routes
            or any(not isinstance(item, Record) for item in to_list(options.get("routes")))
        ):
            for file, text in scripts.items():
                if _ADD_ROUTES_CALL.search(text) or ("component" in text and _PATH_KEY.search(text)):
                    self._evaluate_matching_nodes(file, _is_route_literal)
            router.added = self._read_added_routes(routes)
        return router

    def _evaluate_matching_nodes(self, file: str, predicate: Callable[[Node], bool]) -> None:
        """Evaluate `file`, then the functions around each node that matches `predicate` and was not reached."""
        self.evaluator.step_count = 0
        self.evaluator.load_exports(file)
        if file not in self.evaluator.trees:
            return
        root, scope = self.evaluator.trees[file]
        for node in syntax.walk_tree(root):
            if node.id not in self.evaluator.visited and predicate(node):
                for function in list(_find_enclosing_functions(node))[::-1]:
                    if node.id not in self.evaluator.visited:
                        self.evaluator.call_function(Closure(function, scope), *[Opaque()] * 4)
                if node.id not in self.evaluator.visited:
                    self.evaluator.evaluate_expression(node, scope)

    def _read_added_routes(self, initial_routes: list[Route]) -> list[Route]:
        records = [
            record for record in self.evaluator.records if _is_route(record) and id(record) not in self.visited_records
        ]
        nested = {id(child) for record in records for child in to_list(record.get("children"))}
        records = [record for record in records if id(record) not in nested]
        # A record that was copied or has a relative path counts only if no other route has its components.
        ambiguous = {id(record) for record in records if record.is_copied or not record["path"].startswith(("/", "*"))}
        unambiguous = self._read_routes([record for record in records if id(record) not in ambiguous])
        routed_files = set(_list_views(initial_routes + unambiguous))
        originals = self._read_routes([record for record in records if id(record) in ambiguous])
        return unambiguous + [route for route in originals if not routed_files.issuperset(_list_views([route]))]

    def _read_routes(self, value: Value, depth: int = 0) -> list[Route]:
        records = [item for item in to_list(value) if isinstance(item, Record)] if depth < _MAX_NESTING else []
        return [self._read_route(record, depth) for record in records if isinstance(record.get("path"), str)]

    def _read_route(self, record: Record, depth: int) -> Route:
        repeated = id(record) in self.visited_records and depth > _MAX_NESTING // 2
        self.visited_records.add(id(record))
        self.evaluator.step_count = 0
        named_views = get_properties(record.get("components"))
        components = [
            item
            for item in (record.get("component"), named_views.pop("default", None), *named_views.values())
            if item is not None
        ]
        files = [self._find_component_file(component) for component in components]
        return Route(
            path=record["path"],
            name=record["name"] if isinstance(record.get("name"), str) else None,
            views=tuple(file for file in files if file),
            redirects=record.get("redirect") not in (None, "noRedirect", "noredirect"),
            has_unresolved_component=None in files,
            children=() if repeated else tuple(self._read_routes(record.get("children"), depth + 1)),
            file=record.file,
            line=record.line,
        )

    def _find_component_file(self, component: Value, depth: int = 0) -> str | None:
        if depth > _MAX_NESTING:
            return None
        inner: list[Value] = []
        fallback: str | None = None
        if isinstance(component, ImportedFile):
            return component.path
        if isinstance(component, Promise):
            inner = [component.value]
        elif isinstance(component, Closure | Native):
            request_count = len(self.evaluator.requested_files)
            inner = [self.evaluator.call_function(component, Native(lambda value: value), Opaque())]
            fallback = next(iter(self.evaluator.requested_files[request_count:]), None)
        elif isinstance(component, Record):
            inner = [self.evaluator.get_member(component, key) for key in ("default", "component") if key in component]
            fallback = None if inner else component.file
        elif isinstance(component, Opaque):
            inner, fallback = list(component.arguments), component.file
        return next(filter(None, (self._find_component_file(value, depth + 1) for value in inner)), fallback)


def _normalize_name(name: str) -> str:
    return name.lower().replace("-", "")


def _is_route(record: Record) -> bool:
    return isinstance(record.get("path"), str) and any(key in record for key in ("component", "components", "children"))


def _is_router_construction(node: Node) -> bool:
    return node.type == "new_expression" and "router" in syntax.get_callee_text(node).lower()


def _is_route_literal(node: Node) -> bool:
    if node.type != "object" or node.has_error:
        return False
    keys = syntax.get_entries(node)
    return "path" in keys and ("component" in keys or "components" in keys)


def _find_enclosing_functions(node: Node) -> Iterator[Node]:
    parent = node.parent
    while parent:
        if parent.type in syntax.FUNCTION_TYPES and not parent.has_error:
            yield parent
        parent = parent.parent


def _list_views(routes: list[Route] | tuple[Route, ...]) -> Iterator[str]:
    for route in routes:
        yield from route.views
        yield from _list_views(route.children)
