"""Finds the global variables that the source defines or declares."""

import posixpath
import re
from collections.abc import Mapping

from v2r.compiler.scaffold.code_search import find_in_code
from v2r.lang_vue2.project.app import SourceApp

NEVER_GLOBAL = frozenset({"Vue", "require", "module", "exports", "h"})
"""If one of these is undefined in converted code, the compiler has a bug."""
_NAME = r"([A-Za-z_$][\w$]*)"
_ASSIGNED_OR_TESTED = rf"\b(?:window|globalThis|global)\.{_NAME}\s*=[^=]|\btypeof {_NAME} [!=]==? .undefined"
_DECLARED = re.compile(rf"^\s{{0,8}}(?:var|let|const|function)\s+{_NAME}", re.MULTILINE)
_GLOBAL_DIRECTIVE = re.compile(r"/\*\s*globals?\s([^*]*)\*/")
_CONFIGURED = re.compile(r"""\bglobals["']?\s*:\s*\{([^{}]*)\}""")
_LISTED = re.compile(rf"""(?:^|,)\s*["']?{_NAME}""")
_SCRIPT_TAG = re.compile(r"""<script\b(?![^>]*type="module")[^>]*\bsrc=["']?([^"'\s>?]+)""", re.IGNORECASE)
_LINT_SETTINGS = (".eslintrc", ".eslintrc.js", ".eslintrc.cjs", ".eslintrc.json", "package.json")
_LIBRARY_GLOBALS = {
    "jquery": ("$", "jQuery"),
    "zepto": ("$", "Zepto"),
    "lodash": ("_",),
    "underscore": ("_",),
    "jweixin": ("wx",),
    "map.baidu.com": ("BMap", "BMapGL"),
    "amap.com": ("AMap", "AMapUI"),
    "map.qq.com": ("qq", "TMap"),
    "maps.googleapis.com": ("google",),
    "stripe.com": ("Stripe",),
    "ueditor": ("UE",),
    "socket.io": ("io",),
    **{name.lower(): (name,) for name in ("axios", "Cesium", "echarts", "hljs", "moment", "tinymce", "XLSX")},
}
"""The globals that a script defines, by a substring of its URL."""
_MAX_SETTINGS_SCRIPT_BYTES = 20_000
"""A longer public script is assumed to be a library, whose declarations are not global."""


def find_known_globals(app: SourceApp, outputs: Mapping[str, str | bytes], site: Mapping[str, str | bytes]) -> set[str]:
    """`outputs` are the converted files. `site` contains the target's HTML pages and public files."""
    names = {*app.provided, *app.defines} | ({"global", "process", "Buffer"} if app.bundler != "vite" else set())
    classic_sources = [page for path, page in site.items() if path.endswith(".html") and isinstance(page, str)]
    for url in [url for page in classic_sources for url in _SCRIPT_TAG.findall(page)]:
        names.update(
            name for part, library_names in _LIBRARY_GLOBALS.items() if part in url.lower() for name in library_names
        )
        content = site.get(posixpath.normpath(f"public/{url}"))
        if isinstance(content, bytes) and len(content) < _MAX_SETTINGS_SCRIPT_BYTES:
            classic_sources.append(content.decode(errors="replace"))
    names.update("".join(match.groups("")) for match in find_in_code(outputs, _ASSIGNED_OR_TESTED))
    for text in classic_sources:
        names.update(_DECLARED.findall(text), map("".join, re.findall(_ASSIGNED_OR_TESTED, text)))
    for text in [*(content for content in outputs.values() if isinstance(content, str)), *classic_sources]:
        names.update(name for name_list in _GLOBAL_DIRECTIVE.findall(text) for name in _LISTED.findall(name_list))
    for path in app.files.intersection(_LINT_SETTINGS):
        settings = (app.root / path).read_text("utf-8-sig", "replace")
        names.update(name for name_list in _CONFIGURED.findall(settings) for name in _LISTED.findall(name_list))
    return {name for name in names if "." not in name} - NEVER_GLOBAL
