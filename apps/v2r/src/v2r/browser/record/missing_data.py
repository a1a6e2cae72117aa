"""Find the reads of a page that never returned data. Equal behaviour without data does not verify a page."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self
from urllib.parse import urlsplit

from v2r.browser.explore.page_analysis import PageAnalysis
from v2r.browser.explore.walk import Walk
from v2r.browser.network.mutating_words import SIGN_OUT
from v2r.browser.recording import Exchange, Problem
from v2r.lang_vue2.parse.syntax import split_words

type Cause = Literal["unanswered", "held", "unauthorized", "rejected", "server-error", "html"]

_MAX_LISTED_REQUESTS = 8
_READ_LABEL = re.compile(
    r"(?:search|find|filter|query|load|refresh|reload)\b|查\s*询|搜\s*索|刷\s*新|加载|筛选", re.IGNORECASE
)
_READ_VERBS = split_words(
    "get list lists search query find fetch load select page paged paging detail details info tree options lookup "
    "filter count stats statistics summary all read"
)
_WRITE_VERBS = split_words(
    "save add create insert update edit modify set delete del remove destroy cancel reset clear submit send upload "
    "approve reject enable disable toggle mark logout signout logoff log track visit heartbeat increment"
)
_TELEMETRY_VENDOR = re.compile(
    r"(?:^|\.)(?:google-analytics|googletagmanager|doubleclick|analytics\.google|hm\.baidu|cnzz|umeng|sentry|segment"
    r"|mixpanel|amplitude|hotjar|plausible|posthog|bugsnag|nr-data|datadoghq|clarity|growingio|sensorsdata)\.\w+$"
)
_TELEMETRY_HOST = re.compile(r"analytics|stats|metrics|telemetry|track|beacon|collect(?:or)?\b")
_TELEMETRY_PATH = re.compile(r"/(?:collect|beacon|pixel|telemetry|pageview|(?:matomo|piwik)\.php|\w+\.gif)/?$")
_EVENT_PATH = re.compile(r"/(?:\w|events?|hits?|logs?|ping|track|batch|ingest)?/?$")
_GRAPHQL_OPERATION = re.compile(r'"query":\s*"(?:\\n|\s)*(mutation\b|query\b|\{(?!\\"))')
_HTML_DOCUMENT = re.compile(r"\ufeff?\s*(?:<!--.*?-->\s*)?<(?:!doctype\s+html|html)\b", re.IGNORECASE | re.DOTALL)
_FIXES: dict[Cause, str] = {
    "unanswered": "Name a backend with --api, or a HAR file that has these requests in browser.har.",
    "held": "If these requests only read, list them in browser.allow, or pass --allow-writes: {requests}.",
    "unauthorized": "Configure browser.sign_in with a user who may read this data, or name a HAR file in browser.har.",
    "rejected": "Check the URL in --api, and the ids in browser.params or browser.urls, or use browser.har.",
    "server-error": "Repair the backend that --api names, or name a HAR file in browser.har.",
    "html": "Point --api at the backend and not at the server of the app's pages, or name a HAR file in browser.har.",
}


class Failure(NamedTuple):
    request: str
    cause: Cause
    detail: str


@dataclass
class DataRequests:
    """The reads of one page, by endpoint. An endpoint has data if any one of its requests returned some."""

    endpoints: dict[str, list[Exchange]]
    is_sign_in: bool = False

    @classmethod
    def from_walks(cls, walks: Iterable[Walk], analysis: PageAnalysis) -> Self:
        discarded = {pattern for hints in analysis.probes.hints.values() for pattern in hints.discarded_requests}
        endpoints: dict[str, list[Exchange]] = defaultdict(list)
        for walk in walks:
            inputs = {step.action.value for step in walk.scenario.steps if step.action.kind in ("fill", "choose")}
            steps = [
                step for step, outcome in zip(walk.scenario.steps, walk.outcomes, strict=False) if not outcome.away
            ]
            for step in steps:
                label = step.action.control.name if step.action.control else ""
                is_loading = step is steps[0] or step.action.kind == "reload" or bool(_READ_LABEL.match(label))
                for exchange in step.exchanges:
                    if is_data_request(exchange, is_loading, discarded):
                        endpoints[normalize_endpoint(exchange, inputs)].append(exchange)
        return cls(
            endpoints, analysis.hints.has_password and bool(re.search("(log|sign).?(in|on)", analysis.page.route))
        )

    def depends_on_shell(self) -> bool:
        """Whether `find_failures` needs `shell_requests`."""
        causes = {failure and failure.cause for each in self.endpoints.values() for failure in [_find_failure(each)]}
        return None in causes and not causes.isdisjoint({"rejected", "unauthorized"})

    def find_failures(self, shell_requests: Collection[str]) -> list[Failure]:
        """`shell_requests` are the keys of requests that other pages send too."""
        results = [
            (_find_failure(exchanges), all(exchange.key in shell_requests for exchange in exchanges))
            for exchanges in self.endpoints.values()
        ]
        has_any_data = any(failure is None for failure, _ in results)
        has_page_data = any(failure is None and not is_shell for failure, is_shell in results)

        def is_expected(failure: Failure, is_shell: bool) -> bool:
            if failure.cause == "unauthorized":
                return self.is_sign_in or (is_shell and has_any_data)
            return failure.cause == "rejected" and (has_any_data if is_shell else has_page_data)

        return sorted({failure for failure, is_shell in results if failure and not is_expected(failure, is_shell)})


def is_data_request(exchange: Exchange, is_loading: bool, discarded: Collection[str] = ()) -> bool:
    """`is_loading`: the request followed the page load, or a click on a control such as Search."""
    method, _, url = exchange.endpoint.partition(" ")
    if exchange.source == "failure" or exchange.is_beacon or _is_telemetry(url):
        return False
    if any(re.fullmatch(pattern, exchange.endpoint) for pattern in discarded):
        return False
    verbs = _find_verbs(urlsplit(url).path)
    if method in ("GET", "HEAD"):
        is_sign_out = SIGN_OUT.search(url)
        return not is_sign_out and (is_loading or (exchange.source != "held" and verbs != "write"))
    if method != "POST":
        return False
    if operation := _GRAPHQL_OPERATION.search(exchange.key):
        return operation[1] != "mutation"
    return verbs == "read" or (is_loading and verbs != "write")


def normalize_endpoint(exchange: Exchange, inputs: Collection[str] = ()) -> str:
    """Replace ids and the typed `inputs` in the path, so that `/orders/7` and `/orders/8` are one endpoint."""
    first, *segments = exchange.endpoint.split("/")
    first_words = {value.split()[0] for value in inputs if value.strip()}
    is_variable = re.compile(r"(?!v\d+$).*\d.*|undefined|null|NaN|").fullmatch
    return "/".join([first, *("*" if is_variable(part) or part in first_words else part for part in segments)])


def describe_requests(failures: Sequence[Failure]) -> str:
    listed = ", ".join(f"{failure.request} ({failure.detail})" for failure in failures[:_MAX_LISTED_REQUESTS])
    omitted_count = len(failures) - _MAX_LISTED_REQUESTS
    return listed + (f" and {omitted_count} more" if omitted_count > 0 else "")


def describe_missing_data(failures: Sequence[Failure], api: str | None) -> Problem:
    held = ", ".join(failure.request for failure in failures if failure.cause == "held")
    fixes = _FIXES | {"held": _FIXES["held"].format(requests=held)}
    if api:
        fixes["unanswered"] = "Check that the backend in --api is running, or name a HAR file in browser.har."
    elif any(not failure.request.startswith(("GET ", "HEAD ")) for failure in failures):
        fixes["unanswered"] += " With --api, list the reads that use POST in browser.allow."
    return Problem(
        code="no-data",
        message=f"The page never received the data of {describe_requests(failures)}.",
        fix=" ".join(dict.fromkeys(fixes[failure.cause] for failure in failures)),
    )


def _find_failure(exchanges: Sequence[Exchange]) -> Failure | None:
    failures = [_classify_response(exchange) for exchange in exchanges]
    return failures[0] if all(failures) else None


def _classify_response(exchange: Exchange) -> Failure | None:
    if exchange.source == "held":
        return Failure(exchange.request, "held", "held back")
    if not exchange.status:
        return Failure(exchange.request, "unanswered", "no answer")
    status, detail = exchange.status, f"status {exchange.status}"
    if status < 300 and (code := _get_envelope_status(exchange)):
        status, detail = code, f"{detail} with an error in its body"
    if status in (301, 302, 303, 307, 308, 401, 403, 407):
        return Failure(exchange.request, "unauthorized", detail)
    if status >= 400:
        return Failure(exchange.request, "server-error" if status >= 500 or status == 429 else "rejected", detail)
    if _HTML_DOCUMENT.match(exchange.body[:2000]) and not exchange.endpoint.endswith((".html", ".htm")):
        return Failure(exchange.request, "html", "an HTML page")
    return None


def _get_envelope_status(exchange: Exchange) -> int | None:
    """Many backends report an error with status 200 and a body such as `{"code": 401, "msg": "…"}`."""
    try:
        body = json.loads(exchange.body) if not exchange.binary and len(exchange.body) < 4000 else None
    except ValueError:
        return None
    if not isinstance(body, dict):
        return None
    if any(value and isinstance(value, list | dict) for key, value in body.items() if not key.startswith("error")):
        return None
    codes = [str(body.get(key)) for key in ("code", "status", "statusCode", "errcode")]
    has_message = not body.keys().isdisjoint({"msg", "message", "error", "errmsg"})
    if has_message and (code := next((code for code in codes if re.fullmatch(r"[45]\d\d", code)), None)):
        return int(code)
    return 400 if body.get("success") is False or body.get("errors") else None


def _is_telemetry(url: str) -> bool:
    parts = urlsplit(url)
    host = parts.hostname or ""
    is_event_sink = _TELEMETRY_HOST.search(host) and _EVENT_PATH.search(parts.path)
    return bool(_TELEMETRY_VENDOR.search(host) or _TELEMETRY_PATH.search(parts.path) or is_event_sink)


def _find_verbs(path: str) -> Literal["read", "write"] | None:
    """Classify `path` by the first verb of its last segment that has one, as in `getEditForm` and `saveList`."""
    for segment in reversed(path.split("/")[-2:]):
        for word in map(str.lower, re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", segment)):
            if word in _READ_VERBS or word in _WRITE_VERBS:
                return "read" if word in _READ_VERBS else "write"
    return None
