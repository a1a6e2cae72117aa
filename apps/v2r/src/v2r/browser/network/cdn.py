"""Serve the scripts and style sheets that a page loads from a public CDN out of their npm packages."""

import hashlib
import re
import tarfile
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import quote, unquote

from filelock import FileLock

from v2r.core.errors import UserError
from v2r.lang_vue2.project.packages.manifest import read_json
from v2r.toolchain.node_tools import get_cache_directory, run_npm

_PREFIX = "/v2r-cdn/"
_TAG = re.compile(rb"<!--.*?-->|<(?:script|link)\b[^>]*>", re.IGNORECASE | re.DOTALL)
_REMOTE_URL = re.compile(rb"""\s(?:src|href)\s*=\s*["']?((?:https?:)?//[^\s"'>]+)""", re.IGNORECASE)
_INTEGRITY = re.compile(rb"""\sintegrity\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]+)""", re.IGNORECASE)

_NAME, _VERSION = (
    r"(?P<name>(?:@\w[\w.-]*/)?\w[\w.-]*)",
    r"(?P<version>[\^~v]?\d+(?:\.[\dx]+){0,2}(?:-[a-z\d-]+(?:\.\d+)*)?|[a-z]+)",
)
_NPM_HOSTS = r"(?:unpkg(?:\.zhimg)?\.com|(?:npm|github)\.elemecdn\.com|\w+\.jsdelivr\.net/npm)"
_LIBRARY_HOSTS = (
    r"(?:(?:cdnjs\.cloudflare\.com|cdnjs\.loli\.net|cdn\.bootcdn\.net|ajax\.googleapis\.com)/ajax/libs|cdn\.bootcss\.com"
    r"|cdn\.staticfile\.(?:org|net)|lib\.baomitu\.com|[\w-]+\.bytecdntp\.com/cdn/[\w-]+|\w+\.bootstrapcdn\.com)"
)
_NPM_URL = re.compile(rf"{_NPM_HOSTS}/{_NAME}(?:@{_VERSION})?(?:/(?P<path>.*))?")
_LIBRARY_URL = re.compile(rf"{_LIBRARY_HOSTS}/{_NAME}/{_VERSION}/(?P<path>.*)")
_JQUERY_URL = re.compile(r"code\.jquery\.com/(?P<name>jquery)-(?P<version>\d+\.\d+\.\d+)(?P<path>.*)")
_NPM_NAMES = {
    "clipboard.js": "clipboard",
    "filesaver.js": "file-saver",
    "lodash.js": "lodash",
    "mock.js": "mockjs",
    "moment.js": "moment",
    "sortable": "sortablejs",
    "three.js": "three",
    "twitter-bootstrap": "bootstrap",
    "underscore.js": "underscore",
    "vue.draggable": "vuedraggable",
}
"""Libraries whose name on cdnjs and its mirrors is not their npm name."""


class CdnFile(NamedTuple):
    package: str
    version: str
    path: str


class CdnMirror:
    """The browser has no network access, so CDN URLs in a page's tags are rewritten to its origin."""

    def __init__(self) -> None:
        self.missing_urls: set[str] = set()
        self._local_urls: dict[str, str | None] = {}
        self._packages: dict[str, Path] = {}

    def rewrite_page(self, html: bytes) -> bytes:
        return _TAG.sub(lambda match: self._rewrite_tag(match[0]), html)

    def find_file(self, url_path: str) -> Path | None:
        key, _, path = unquote(url_path).removeprefix(_PREFIX).partition("/")
        if url_path.startswith(_PREFIX) and (package := self._packages.get(key)):
            with suppress(OSError, ValueError):
                if (file := (package / path).resolve()).is_relative_to(package) and file.is_file():
                    return file
        return None

    def _rewrite_tag(self, tag: bytes) -> bytes:
        is_loaded = tag[:7].lower() == b"<script" or (tag[:5].lower() == b"<link" and b"stylesheet" in tag.lower())
        if not is_loaded or not (match := _REMOTE_URL.search(tag)):
            return tag
        url = match[1].decode(errors="replace")
        if url not in self._local_urls:
            self._local_urls[url] = self._mirror_url(url)
        if (local_url := self._local_urls[url]) is None:
            self.missing_urls.add(url.partition("?")[0])
            return tag
        # A CDN minifies some files itself, so their `integrity` hash differs from that of the package's file.
        return _INTEGRITY.sub(b"", tag.replace(match[1], local_url.encode()))

    def _mirror_url(self, url: str) -> str | None:
        if (cdn_file := parse_cdn_url(url)) is None:
            return None
        try:
            package = _download_package(f"{cdn_file.package}@{cdn_file.version}")
        except UserError:
            return None
        self._packages[package.parent.name] = package
        path = find_package_file(package, cdn_file.path)
        return path and f"{_PREFIX}{package.parent.name}/{quote(path)}"


def parse_cdn_url(url: str) -> CdnFile | None:
    location = unquote(re.split(r"[?#]", url)[0].partition("//")[2])
    for pattern in (_NPM_URL, _LIBRARY_URL, _JQUERY_URL):
        if match := pattern.fullmatch(location):
            name, path = match["name"].lower(), match["path"] or ""
            if pattern is _LIBRARY_URL:
                name = _NPM_NAMES.get(name, name)
            return CdnFile(name, match["version"] or "latest", name + path if pattern is _JQUERY_URL else path)
    return None


def find_package_file(package: Path, path: str) -> str | None:
    """cdnjs serves one directory of a package, such as `dist`, and adds minified files."""
    if not path:
        manifest = read_json(package / "package.json")
        entries = (manifest.get(key) for key in ("unpkg", "jsdelivr", "browser", "main"))
        path = next((entry for entry in entries if isinstance(entry, str)), "index.js").removeprefix("./")
    files = [file.relative_to(package).as_posix() for file in package.rglob("*") if file.is_file()]
    # Browser bundles take precedence over modules and sources.
    order = {"": 0, "dist/": 1, "umd/": 2, "dist/umd/": 2, "build/": 3, "lib/": 4}
    for name in (path, re.sub(r"[.-]min(?=\.\w+$)", "", path), f"{path}.js"):
        if matches := [file for file in files if f"/{file}".endswith(f"/{name}")]:
            return min(matches, key=lambda file: (order.get(file.removesuffix(name), 5), len(file), file))
    return None


def _download_package(specifier: str) -> Path:
    """Dependencies are not downloaded, because a browser bundle already contains them."""
    directory = get_cache_directory("cdn", hashlib.sha256(specifier.encode()).hexdigest()[:16]).resolve()
    with FileLock(directory / ".lock"):
        if not (directory / "package").exists():
            with TemporaryDirectory(dir=directory) as temporary:
                run_npm(["pack", specifier], Path(temporary))
                with tarfile.open(next(Path(temporary).glob("*.tgz"))) as archive:
                    archive.extractall(Path(temporary, "content"), filter="data")
                next(Path(temporary, "content").iterdir()).rename(directory / "package")
    return directory / "package"
