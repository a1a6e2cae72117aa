"""Forward the original's permitted requests to the backend, and mask credentials in the responses."""

import ipaddress
import json
import mimetypes
import re
import socket
from base64 import b64decode, b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from http.cookiejar import CookieJar, DefaultCookiePolicy
from urllib.parse import quote, urlsplit

import httpx
from pydantic import BaseModel

from v2r.browser.network.credential_masking import CredentialMasker, MaskScope
from v2r.browser.network.har import Har
from v2r.browser.network.mutating_requests import ReadPolicy, Trigger, is_mutating_url, is_static_file
from v2r.browser.network.mutating_words import SIGN_OUT
from v2r.browser.network.site import ORIGIN, SiteServer
from v2r.browser.network.words import decode_percent
from v2r.browser.recording import Exchange
from v2r.config.browser_settings import BrowserSettings
from v2r.core.errors import UserError
from v2r.lang_vue2.project.app import Proxy

_READ_METHODS = ("GET", "HEAD")
_MAX_REDIRECTS = 5
_METHOD_OVERRIDES = ("x-http-method-override", "x-http-method", "x-method-override")
_SIGN_IN = re.compile(r"(log|sign)[-_]?(in|on)|auth|token|session", re.IGNORECASE)
_DROPPED_HEADERS = re.compile(
    r"set-cookie|date|server|connection|keep-alive|transfer-encoding|content-(length|encoding)|etag|vary|access-control-.*"
)


@dataclass(frozen=True)
class Access:
    """The backend access that the user granted."""

    api: str | None = None
    allow_writes: bool = False
    disposable: bool = False

    @property
    def needs_confirmation(self) -> bool:
        return self.api is not None and not self.disposable and not is_loopback(self.api)

    def check_backend(self) -> None:
        if self.needs_confirmation:
            raise UserError(
                f"{self.api} is not a loopback URL, and exploration clicks every button, including Delete.",
                "If its data may be lost, pass --disposable-backend. --yes does not confirm this.",
            )
        if self.api:
            check_reachable(self.api)


def check_reachable(url: str) -> None:
    parts = urlsplit(url)
    try:
        socket.create_connection((parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)), 10).close()
    except OSError as error:
        raise UserError(f"Cannot connect to {url}: {error}.", "Start the server, or correct the URL.") from None


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class InterceptedRequest(BaseModel):
    """A request that the page script intercepted. `body` is Base64."""

    method: str
    url: str
    headers: dict[str, str] = {}
    body: str = ""
    cookie: str = ""
    triggers: list[Trigger] = []


class Backend:
    def __init__(
        self, access: Access, settings: BrowserSettings, site: SiteServer, proxies: Sequence[Proxy] = ()
    ) -> None:
        self.masker = CredentialMasker()
        self.shares_session = False
        """Whether all pages use one session, in which case sign-out requests are held."""
        self._access, self._allow_patterns, self._site, self._proxies = access, settings.allow, site, proxies
        self._read_policy = ReadPolicy()
        self._har = Har(settings.har) if settings.har else None
        no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
        self._client = httpx.AsyncClient(trust_env=False, timeout=30, cookies=no_cookies)

    async def aclose(self) -> None:
        await self._client.aclose()

    async def handle_request(self, request: InterceptedRequest, http_only_cookies: dict[str, str]) -> Exchange:
        """`http_only_cookies` belong to the current visit, are updated in place, and never reach the browser."""
        url = httpx.URL(self.masker.unmask_text(request.url, lambda secret: quote(secret, safe="")))
        is_same_origin = request.url.startswith(f"{ORIGIN}/")
        body = self._unmask_body(request)
        if is_same_origin and request.method in _READ_METHODS and (file := self._site.find_file(url.path)):
            content_type = mimetypes.guess_type(file)[0] or "application/octet-stream"
            response = httpx.Response(200, headers={"content-type": content_type}, content=file.read_bytes())
            exchange = _create_exchange(response, "file")
            return exchange if is_static_file(request.url) else self._mask_body(exchange, "opaque")
        # Register the request's credentials, because the response may echo them under any name.
        for name, value in [("", request.url), *request.headers.items()]:
            self.masker.mask_text(value, name, "opaque")
        if self._har and (har_response := self._har.find_response(request.method, str(url), body)):
            return self._mask_exchange(_create_exchange(har_response, "har"), har_response, url.path, http_only_cookies)
        destination = self._resolve_destination(url, is_same_origin)
        if destination is None:
            return Exchange(status=0, source="none")
        if not self.may_send(request, destination.path):
            return Exchange(status=0, source="held")
        headers = {name: self.masker.unmask_text(value) for name, value in request.headers.items()}
        cookies = [
            self.masker.unmask_text(request.cookie),
            *(f"{name}={value}" for name, value in http_only_cookies.items()),
        ]
        if cookie := "; ".join(filter(None, cookies)):
            headers["cookie"] = cookie
        try:
            encoded = {name.encode(): value.encode() for name, value in headers.items() if name != "host"}
            response = await self._client.request(request.method, destination, headers=encoded, content=body)
            response = await self._follow_redirects(response, request)
        except httpx.HTTPError:
            return Exchange(status=0, source="none")
        return self._mask_exchange(_create_exchange(response, "backend"), response, url.path, http_only_cookies)

    async def _follow_redirects(self, response: httpx.Response, intercepted: InterceptedRequest) -> httpx.Response:
        """Follow redirects to the same host, if `may_send` permits each of them."""
        for _ in range(_MAX_REDIRECTS):
            request = response.next_request
            if request is None or request.url.netloc != response.url.netloc or "set-cookie" in response.headers:
                break
            if not self.may_send(intercepted.model_copy(update={"method": request.method, "url": str(request.url)})):
                break
            if cookie := response.request.headers.get("cookie"):
                request.headers["cookie"] = cookie
            response = await self._client.send(request)
        return response

    def _unmask_body(self, request: InterceptedRequest) -> bytes:
        content_type = request.headers.get("content-type", "")
        escape = quote if "urlencoded" in content_type else _escape_json if "json" in content_type else str
        text = b64decode(request.body).decode(errors="surrogateescape")
        return self.masker.unmask_text(text, escape).encode(errors="surrogateescape")

    def _resolve_destination(self, url: httpx.URL, is_same_origin: bool) -> httpx.URL | None:
        """Return `url` rewritten to the configured backend, whichever host the app requested."""
        path, _, query = url.raw_path.decode().partition("?")
        if self._access.api:
            base = httpx.URL(self._access.api)
            proxy = next((proxy for proxy in self._proxies if is_same_origin and re.match(proxy.prefix, path)), None)
            for pattern, replacement in proxy.rewrite if proxy else ():
                path = re.sub(pattern, re.sub(r"\$(\d)", r"\\\1", replacement), path, count=1)
            prefix = base.path.rstrip("/")
            path = "/" + path.lstrip("/")
            path = path if f"{path}/".startswith(f"{prefix}/") else prefix + path
        elif is_same_origin and isinstance(self._site.build, str):
            base = httpx.URL(self._site.build)
        else:
            return None
        return base.copy_with(raw_path=(f"{path}?{query}" if query else path).encode())

    def may_send(self, request: InterceptedRequest, rewritten_path: str | None = None) -> bool:
        """Return whether `request` may be forwarded. `rewritten_path` is its path after the app's proxy rules."""
        url = urlsplit(request.url)
        paths = {decode_percent(url.path), rewritten_path or url.path}
        if self.shares_session and any(map(SIGN_OUT.search, [*paths, *re.findall(r"=([\w.-]+)", url.query)])):
            return False
        overrides = (request.headers[name].upper() for name in _METHOD_OVERRIDES if request.headers.get(name))
        method = next(overrides, request.method) if request.method in _READ_METHODS else request.method
        targets = [*paths, *(f"{path}?{url.query}" for path in paths if url.query)]
        is_allowed = any(
            fnmatchcase(f"{method} {target}", pattern)
            for pattern in self._allow_patterns
            for target in (targets if "?" in pattern else paths)
        )
        if self._access.allow_writes or is_allowed:
            return True
        if method not in _READ_METHODS or (
            rewritten_path and not is_static_file(request.url) and is_mutating_url(rewritten_path)
        ):
            return False
        return self._read_policy.admit_read(request.url, request.triggers)

    def _mask_exchange(
        self, exchange: Exchange, response: httpx.Response, path: str, http_only_cookies: dict[str, str]
    ) -> Exchange:
        for cookie in response.headers.get_list("set-cookie"):
            pair, *attributes = (part.strip() for part in cookie.split(";"))
            name, _, value = pair.partition("=")
            self.masker.register_secret(value)
            if "httponly" in map(str.lower, attributes):
                http_only_cookies[name] = value
            else:
                exchange.cookies.append(
                    f"{name}={self.masker.mask_text(value)}; path=/" + ("" if value else "; max-age=0")
                )
        self._mask_body(exchange, "sign-in" if _SIGN_IN.search(path.rpartition("/")[2]) else "named")
        exchange.headers = {name: self.masker.mask_text(value, name) for name, value in exchange.headers.items()}
        # A secret that was registered from a header may also occur in the body.
        return self._mask_body(exchange, "opaque") if "masked-" in str(exchange.headers) else exchange

    def _mask_body(self, exchange: Exchange, scope: MaskScope) -> Exchange:
        if exchange.binary:
            exchange.body = b64encode(self.masker.mask_bytes(b64decode(exchange.body), scope)).decode()
        else:
            exchange.body = self.masker.mask_text(exchange.body, scope=scope)
        return exchange


def _escape_json(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]


def _create_exchange(response: httpx.Response, source: str) -> Exchange:
    content_type = response.headers.get("content-type", "text/plain")
    binary = not re.search(r"text|json|\bxml\b|javascript|urlencoded|^$", content_type)
    headers = {n: v for n, v in response.headers.items() if not _DROPPED_HEADERS.fullmatch(n) and v.isascii()}
    body = b64encode(response.content).decode() if binary else response.text
    fields = {"status": response.status_code, "headers": headers, "body": body, "binary": binary, "source": source}
    return Exchange.model_validate(fields)
