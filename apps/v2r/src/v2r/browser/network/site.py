"""Serve one build as the browser's HTTP proxy. Requests for any origin but `ORIGIN` get status 404."""

import mimetypes
import re
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

import httpx
lazy from starlette.requests import Request
lazy from starlette.responses import PlainTextResponse, Response

from v2r.browser.network.cdn import CdnMirror
from v2r.browser.network.loopback_server import serve_on_loopback

ORIGIN = "http://app.localhost"
"""The original and the target share this origin, so their absolute URLs are equal."""
BLANK_PATH = "/v2r-blank"

# The lookbehind follows the literal, so that `re` can use its fast prefix search on large bundles.
_LAZY_IMPORT = re.compile(rb"""import\((?<![\w$.]import\()(?=\s*["'`])""")
_TRACKED_IMPORT = b"(path=>globalThis.v2r?v2r.track(import(path)):import(path))("


class SiteServer:
    """`build` is a directory, or the URL of a running app. `proxy_url` is available inside the `with` block."""

    def __init__(self, build: Path | str) -> None:
        self.build = build
        self._cdn = CdnMirror()
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        if isinstance(self.build, Path):
            for page in self.build.glob("*.html"):  # Download CDN packages before any step's timeout starts.
                self._cdn.rewrite_page(page.read_bytes())
        self.proxy_url = self._cleanup.enter_context(serve_on_loopback(self._handle_request))
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    @property
    def missing_urls(self) -> list[str]:
        """The URLs of remote scripts and style sheets that the pages load and that have no npm mirror."""
        return sorted(self._cdn.missing_urls)

    def find_file(self, path: str) -> Path | None:
        """Leading segments of `path` are dropped until a file matches, because the build may have a base path."""
        if (mirrored := self._cdn.find_file(path)) or isinstance(self.build, str):
            return mirrored
        parts = [part for part in re.split(r"[/\\]", unquote(path)) if part not in ("", ".", "..") and "\0" not in part]
        with suppress(OSError):
            return next((file for n in range(len(parts)) if (file := self.build.joinpath(*parts[n:])).is_file()), None)
        return None

    def read_resource(self, path: str, query: str, is_page: bool) -> tuple[str, bytes] | None:
        if path == BLANK_PATH:
            return "text/html", b'<link rel="icon" href="data:,">'
        response = self._read_response(path, query, is_page)
        if response and is_page and "html" in response[0]:
            return response[0], self._cdn.rewrite_page(response[1])
        return response

    def _handle_request(self, request: Request) -> Response:
        if request.method != "GET":
            return PlainTextResponse(f"Unsupported method {request.method}", 501)
        # The target of a proxy request is an absolute URL.
        url, query = request.scope["raw_path"].decode(), request.scope["query_string"].decode()
        is_page = "text/html" in request.headers.get("accept", "")
        resource = self.read_resource(urlsplit(url).path, query, is_page) if url.startswith(f"{ORIGIN}/") else None
        content_type, body = resource or ("text/plain", b"")
        if "javascript" in content_type:
            # The page script has no other way to detect a pending dynamic import.
            body = _LAZY_IMPORT.sub(_TRACKED_IMPORT, body)
        if "charset" not in content_type:
            content_type += "; charset=utf-8"
        headers = {"Content-Type": content_type, "Cache-Control": "max-age=86400"}
        return Response(body, 200 if resource else 404, headers)

    def _read_response(self, path: str, query: str, is_page: bool) -> tuple[str, bytes] | None:
        file = self.find_file(path)
        if not file and isinstance(self.build, str):
            return _fetch_resource(
                httpx.URL(self.build).copy_with(raw_path=f"{path}?{query}".rstrip("?").encode()), is_page
            )
        file = file or (self._find_html_page(path) if is_page else None)
        return (mimetypes.guess_type(file)[0] or "application/octet-stream", file.read_bytes()) if file else None

    def _find_html_page(self, path: str) -> Path | None:
        """Return the HTML page of the longest prefix of `path`, or else `index.html`."""
        assert isinstance(self.build, Path)
        parts = [part for part in path.split("/") if re.fullmatch(r"\w[\w.-]*", part)]
        ancestors = ["/".join(parts[:length]) for length in range(len(parts), 0, -1)]
        pages = [
            *(f"{directory}{suffix}" for directory in ancestors for suffix in ("/index.html", ".html")),
            "index.html",
        ]
        return next((file for page in pages if (file := self.build / page).is_file()), None)


def _fetch_resource(url: httpx.URL, is_page: bool) -> tuple[str, bytes] | None:
    with suppress(httpx.HTTPError):
        response = httpx.get(url, headers={"accept": "text/html" if is_page else "*/*"}, trust_env=False, timeout=60)
        if response.is_success:
            return response.headers.get("content-type", "text/plain"), response.content
    return None
