"""Convert a page's route to the URL that opens it, and to a pattern that matches its URLs."""

import re
from collections.abc import Mapping, Sequence
from urllib.parse import quote

from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.routes.page import Page

_PARAMETER = re.compile(r"(?P<slash>/?):(?P<name>\w+)(?:\((?P<pattern>(?:\\.|[^()])+)\))?(?P<times>[?*+]?)|\*")


def get_route_url(app: SourceApp, page: Page, route: str) -> str:
    """Return the URL of `route` in the router that serves `page`."""
    if "#" in route:
        return "/" + route.lstrip("/")
    if page.url and "#" in page.url:
        return f"{page.url.partition('#')[0]}#{route}"
    entry = next((entry for entry in app.entries if entry.file == page.entry), app.entries[0])
    base = entry.router_base.rstrip("/")
    return f"/#{route}" if entry.router_mode == "hash" else route if route.startswith(f"{base}/") else base + route


def get_url_template(app: SourceApp, page: Page) -> str:
    return page.url or get_route_url(app, page, page.route)


def has_unknown_parameters(template: str, parameters: Mapping[str, str]) -> bool:
    return any(
        m["name"] and m["name"] not in parameters and m["times"] not in ("?", "*")
        for m in _PARAMETER.finditer(template)
    )


def expand_url_template(template: str, parameters: Mapping[str, str]) -> str:
    """A parameter that is not in `parameters` is omitted if optional, and otherwise guessed."""

    def expand_parameter(match: re.Match[str]) -> str:
        if not match["name"]:
            return "no-such-page"
        if match["name"] in parameters:
            return match["slash"] + quote(parameters[match["name"]], safe="")
        alternative = re.match(r"\w+(?=\||$)", match["pattern"] or "")
        return "" if match["times"] in ("?", "*") else match["slash"] + (alternative[0] if alternative else "1")

    return _PARAMETER.sub(expand_parameter, template) or "/"


def create_url_pattern(template: str) -> str:
    """Return a regular expression for the path and fragment, without the query. Valid in Python and JavaScript."""
    pieces, position = [], 0
    template = template.rstrip("/")
    for match in _PARAMETER.finditer(template):
        part = match["slash"] + f"(?:{match['pattern'] or '[^/]+'})" if match["name"] else ".*"
        pieces += [re.escape(template[position : match.start()]), f"(?:{part}){match['times'] or ''}"]
        position = match.end()
    body = "".join([*pieces, re.escape(template[position:])])
    return "^" + re.sub(r"\\#$", "(?:#)?", body) + "/?$"


def matches_any_pattern(patterns: Sequence[str], url: str) -> bool:
    path = re.sub(r"\?[^#]*", "", url)
    return any(re.match(pattern, path, re.IGNORECASE) for pattern in patterns)
