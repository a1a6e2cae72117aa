"""Reads the markup that a root instance takes from its HTML page."""

import re

from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.source_text import read_source
from v2r.lang_vue2.project.app import Entry, SourceApp


def read_source_page(entry: Entry, app: SourceApp) -> str:
    try:
        return read_source(app.root / entry.html) if entry.html else ""
    except TranslationError:
        return ""


def find_mount_markup(app: SourceApp, script: str, selector: str) -> str | None:
    """Return the element `selector` in the page that loads `script`. It is the default template of a root instance."""
    entries = [entry for entry in app.entries if entry.file == script] or app.entries[:1]
    page = re.sub(r"<!--[\s\S]*?-->", "", read_source_page(entries[0], app)) if entries else ""
    start = re.search(rf"""<([\w-]+)[^>]*\sid=["']?{re.escape(selector[1:])}["'\s>]""", page)
    if start is None or not selector.startswith("#"):
        return None
    depth = 0
    for tag in re.compile(rf"<(/?){start[1]}(?=[\s>])\s*>?", re.IGNORECASE).finditer(page, start.start()):
        depth += -1 if tag[1] else 1
        if depth == 0:
            return page[start.start() : tag.end()]
    return None
