"""The proxy of one tab, for an original that runs at a URL.

That server may forward any path to a backend, so an image, script, style or frame load is treated like a `fetch`: it is
held if it mutates, and its response is masked.
"""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import CancelledError
from urllib.parse import quote, urlsplit

from playwright.async_api import Error as BrowserError

from v2r.browser.network.backend import Backend, InterceptedRequest
from v2r.browser.network.mutating_requests import Trigger, is_mutating_url, is_static_file
from v2r.browser.network.site import BLANK_PATH, ORIGIN, SiteServer
from v2r.browser.network.words import decode_percent

_TRIGGER_TIMEOUT_SECONDS = 30
_BUILD_FILE_QUERY = "v2r-build-file"
"""Marks the synchronous request with which the page script reads a file to compare its content."""


class GuardedSiteServer(SiteServer):
    def __init__(
        self,
        site: SiteServer,
        get_backend: Callable[[], Backend | None],
        read_triggers: Callable[[], Coroutine[None, None, list[Trigger]]],
    ) -> None:
        super().__init__(site.build)
        self._site = site
        self.document_url = ""
        """The URL that V2R navigates to. It is never held, even if its path is `/reset-password`."""
        self._get_backend, self._read_triggers = get_backend, read_triggers
        self._loop = asyncio.get_running_loop()

    def read_resource(self, path: str, query: str, is_page: bool) -> tuple[str, bytes] | None:
        if query == _BUILD_FILE_QUERY:
            return (
                self._site.read_resource(path, "", False) if is_static_file(path) or not is_mutating_url(path) else None
            )
        url = f"{ORIGIN}{path}?{query}".rstrip("?")
        if path == BLANK_PATH or is_static_file(url):
            return self._site.read_resource(path, query, is_page)
        backend = self._get_backend()
        is_document = is_page and _identify_document(url) == _identify_document(self.document_url)
        if backend is None or not (is_document or self._may_send(backend, url)):
            return None
        response = self._site.read_resource(
            path, backend.masker.unmask_text(query, lambda secret: quote(secret, safe="")), is_page
        )
        if response is None:
            return None
        content_type, body = response
        return content_type, backend.masker.mask_bytes(body, "opaque" if is_document else "named")

    def _may_send(self, backend: Backend, url: str) -> bool:
        """Runs in a proxy thread. Returns False if the page does not report its triggers within the timeout."""
        try:
            triggers = asyncio.run_coroutine_threadsafe(self._read_triggers(), self._loop)
            request = InterceptedRequest(method="GET", url=url, triggers=triggers.result(_TRIGGER_TIMEOUT_SECONDS))
        except BrowserError, TimeoutError, CancelledError:
            return False
        return backend.may_send(request)


def _identify_document(url: str) -> tuple[str, str]:
    """Decode `url`, because the browser percent-encodes `document_url`."""
    parts = urlsplit(url)
    return decode_percent(parts.path), decode_percent(parts.query)
