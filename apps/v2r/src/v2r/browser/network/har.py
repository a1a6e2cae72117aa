"""Read recorded responses from a HAR file."""

from base64 import b64decode
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import httpx
from pydantic import BaseModel, Field, ValidationError

from v2r.core.errors import UserError

MAX_BYTES = 500_000_000
type _Key = tuple[str, str, tuple[tuple[str, str], ...]]


class _Header(BaseModel):
    name: str
    value: str


class _Content(BaseModel):
    text: str | None = None
    encoding: str | None = None
    mime_type: str | None = Field(None, alias="mimeType")

    def decode_body(self) -> bytes:
        text = self.text or ""
        return b64decode(text + "==") if self.encoding == "base64" else text.encode()


class _Request(BaseModel):
    method: str
    url: str
    post_data: _Content | None = Field(None, alias="postData")


class _Response(BaseModel):
    status: int = 0
    """0 for a request without a response."""
    headers: list[_Header] = []
    content: _Content = _Content.model_construct()


class _Entry(BaseModel):
    request: _Request
    response: _Response = _Response()


class _Log(BaseModel):
    entries: list[_Entry]


class _File(BaseModel):
    log: _Log


class Har:
    def __init__(self, path: Path) -> None:
        fix = "Save it again from the browser's network panel, with content."
        try:
            if path.stat().st_size > MAX_BYTES:
                raise UserError(f"{path} is larger than {MAX_BYTES:,} bytes.", "Save only the requests to the API.")
            entries = _File.model_validate_json(path.read_text("utf-8-sig")).log.entries
        except OSError as error:
            raise UserError(f"{path} can't be read: {error.strerror}.", "Check browser.har in the profile.") from None
        except UnicodeDecodeError:
            raise UserError(f"{path} is not UTF-8.", fix) from None
        except ValidationError as error:
            first = error.errors()[0]
            location = ".".join(map(str, first["loc"]))
            raise UserError(f"{path} is not a HAR file: {location} {first['msg']}.".replace(":  ", ": "), fix) from None
        self._entries: dict[_Key, list[_Entry]] = {}
        for index, entry in enumerate(entries):
            try:
                if entry.response.status > 0 and (entry.response.content.decode_body() or entry.response.status != 304):
                    self._entries.setdefault(_create_key(entry.request.method, entry.request.url), []).append(entry)
            except ValueError as error:
                raise UserError(f"{path}: the URL or body of entry {index} is invalid: {error}.", fix) from None

    def find_response(self, method: str, url: str, body: bytes) -> httpx.Response | None:
        """The host of `url` is ignored. An entry with the same request `body` takes precedence."""
        entries = self._entries.get(_create_key(method, url))
        if not entries:
            return None
        same_body = (e for e in entries if e.request.post_data and (e.request.post_data.text or "").encode() == body)
        response = next(same_body, entries[0]).response
        content_type = (response.content.mime_type or "").partition(";")[0]
        headers = [(h.name, h.value) for h in response.headers if not h.name.lower().startswith((":", "content-"))]
        return httpx.Response(
            200 if response.status == 304 else response.status,
            headers=[(n.encode(), v.encode()) for n, v in [*headers, ("content-type", content_type)]],
            content=response.content.decode_body(),
        )


def _create_key(method: str, url: str) -> _Key:
    """Cache-busting parameters are omitted, because they differ on every visit."""
    parts = urlsplit(url)
    query = [(name, value) for name, value in parse_qsl(parts.query, True) if name not in ("_", "_t", "timestamp")]
    return method.upper(), parts.path, tuple(sorted(query))
