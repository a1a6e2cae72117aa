"""Static analysis of the page that is to be explored."""

from collections.abc import Sequence
from dataclasses import dataclass

from v2r.browser.explore.route_urls import (
    create_url_pattern,
    expand_url_template,
    get_url_template,
    has_unknown_parameters,
)
from v2r.browser.original.probes import Hints, Probes
from v2r.browser.original.used_code import get_code_index
from v2r.browser.recording import PageSetting
from v2r.config.browser_settings import BrowserSettings
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.routes.page import Page
from v2r.lang_vue2.project.routes.units import Units

_POINTER_EVENTS = ("click", "dblclick", "contextmenu", "mouse", "scroll")


@dataclass(frozen=True)
class PageAnalysis:
    page: Page
    setting: PageSetting
    probes: Probes
    counted_probes: frozenset[int]
    """The probes of the page, and of the components and definitions that it uses."""
    exclusive_files: frozenset[str]
    """The files that no unrelated page imports."""
    render_probes: frozenset[int]
    """Probes in the page's file, at least one of which is hit when the page renders."""
    layout_files: frozenset[str]
    """The files of the page's layouts and of the app shell."""
    hints: Hints
    clickable: list[int]
    exit_url: str | None
    """The URL of a small page, for testing navigation away from this one."""
    layout_exit_url: str | None
    """The URL of a page in another layout. Navigating there destroys even a page in `<keep-alive>`."""
    explores_layout: bool
    """Only the first page of a layout explores the layout's controls."""


def list_related_pages(page: Page, pages: Sequence[Page]) -> list[Page]:
    """Return `page`, the other routes of its file, and its child routes."""
    return [other for other in pages if page.file == other.file or page.file in other.layouts]


def is_first_in_layout(page: Page, pages: Sequence[Page]) -> bool:
    files = {other.file for other in pages}
    siblings = [other for other in pages if (other.entry, other.layouts) == (page.entry, page.layouts)]
    first = min(siblings, key=lambda other: (":" in other.route, "*" in other.route, "redirect" in other.route))
    return first == page and not files.intersection(page.layouts)


def create_page_setting(app: SourceApp, page: Page, pages: Sequence[Page], settings: BrowserSettings) -> PageSetting:
    related_pages = list_related_pages(page, pages)
    here = [create_url_pattern(get_url_template(app, member)) for member in related_pages]
    if configured_url := settings.urls.get(page.route):
        here.append(".*" + create_url_pattern(configured_url.partition("?")[0]).removeprefix("^"))
    others = [get_url_template(app, other) for other in pages if other not in related_pages]
    is_dynamic = any(":" in member.route or "*" in member.route for member in related_pages)
    elsewhere = (
        [create_url_pattern(other) for other in others if ":" not in other and "*" not in other] if is_dynamic else []
    )
    return PageSetting(
        here=here, elsewhere=[pattern for pattern in elsewhere if pattern not in here], seed=settings.seed
    )


def analyze_page(
    app: SourceApp, page: Page, pages: Sequence[Page], units: Units, probes: Probes, setting: PageSetting
) -> PageAnalysis:
    related_pages = list_related_pages(page, pages)
    scope = (units.graph.closure([page.file]) - units.shell) | {page.file}
    other_files = frozenset().union(*(units.closures[other.route] for other in pages if other not in related_pages))
    exclusive_files = (scope - other_files) | {page.file}
    index = get_code_index(app, units)
    used = index.find_used_code([page.file])
    # Vue may call any member of a mixin, and no other page can cover a mixin that only this page imports.
    exclusive_mixins = {file for file in exclusive_files & used.files if probes.hints.get(file, Hints()).is_component}
    scope |= used.files - index.find_used_code([*index.shell_components, *page.layouts]).files
    hints = [probes.hints[file] for file in sorted(scope, key=lambda f: (f != page.file, f)) if file in probes.hints]
    unrelated_pages = [other for other in pages if other not in related_pages and other.file not in page.layouts]
    return PageAnalysis(
        page=page,
        setting=setting,
        probes=probes,
        counted_probes=frozenset(
            probe_index
            for probe_index, probe in enumerate(probes.probes)
            if probe.kind != "guide" and (probe.file in exclusive_mixins or used.contains_probe(probe))
        ),
        exclusive_files=exclusive_files,
        render_probes=frozenset(
            n for n, probe in enumerate(probes.probes) if probe.file == page.file and probe.kind != "handler"
        ),
        layout_files=(units.shell | units.closures[page.route])
        - scope
        - _list_child_route_files(page, related_pages, units),
        hints=_merge_hints(
            [hint for hint in hints if hint.is_component] + [hint for hint in hints if not hint.is_component]
        ),
        clickable=[n for n, site in enumerate(probes.sites) if any(e.startswith(_POINTER_EVENTS) for e in site.events)],
        exit_url=_choose_exit_url(app, page, unrelated_pages, units, probes),
        layout_exit_url=_choose_exit_url(
            app, page, [o for o in unrelated_pages if o.layouts != page.layouts], units, probes
        ),
        explores_layout=is_first_in_layout(page, pages),
    )


def _list_child_route_files(page: Page, related_pages: Sequence[Page], units: Units) -> frozenset[str]:
    return units.graph.closure([member.file for member in related_pages if member.file != page.file]) - units.shell


def _merge_hints(hints: Sequence[Hints]) -> Hints:
    lists = ("words", "numbers", "patterns", "keys", "query")
    merged = {name: list(dict.fromkeys(item for hint in hints for item in getattr(hint, name))) for name in lists}
    flags = {name: any(getattr(hint, name) for hint in hints) for name in ("has_timers", "has_password")}
    return Hints.model_validate(merged | flags)


def _choose_exit_url(
    app: SourceApp, page: Page, unrelated_pages: Sequence[Page], units: Units, probes: Probes
) -> str | None:
    def get_cost(other: Page) -> tuple[bool, bool, bool, int]:
        asks_password = probes.hints.get(other.file, Hints()).has_password
        size = sum((app.root / file).stat().st_size for file in units.graph.closure([other.file]) - units.shell)
        return asks_password, "redirect" in other.route, other.layouts != page.layouts, size

    static_pages = [
        o
        for o in unrelated_pages
        if o.entry == page.entry and o.url and "*" not in o.url and not has_unknown_parameters(o.url, {})
    ]
    return expand_url_template(get_url_template(app, min(static_pages, key=get_cost)), {}) if static_pages else None
