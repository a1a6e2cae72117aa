"""Renders an entry's HTML page from the original, evaluating the source bundler's template tags."""

import html
import posixpath
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from v2r.compiler.analyze.mount_markup import read_source_page
from v2r.compiler.emit.bundler.environment import get_env_name
from v2r.compiler.layout import Layout, get_subpath, strip_suffix
from v2r.compiler.scaffold import templates
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.source_text import read_source
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, Entry, SourceApp

_VALUE_TAG = re.compile(r"<%[=-]([\s\S]*?)%>")
_BLOCK = re.compile(r"<%(?![=-])(?P<code>[\s\S]*?)%>")
_CONDITION = re.compile(
    r"(?:\} ?else )?if ?\( ?(?:process\.env\.)?(?P<name>[A-Z_\d]+) ?(?:(?P<sign>[!=])==? ?.(?P<value>[\w-]*). ?)?\) ?\{"
)
_MODULE_SCRIPT = re.compile(r"[ \t]*<script\b[^>]*\bsrc=[\"']?([^\"'\s>]+)[^>]*>\s*</script>\n?", re.IGNORECASE)
_URL_ATTRIBUTE = re.compile(
    r"""(<(?:link|script|img|source|video|audio)\b[^>]*?\s(?:href|src)=["']?)([^"'\s>]+)""", re.I
)


def render_html_pages(
    app: SourceApp, output_paths: Iterable[str], preloaded: Sequence[str], layout: Layout, notes: list[str]
) -> dict[str, str]:
    """Render the page of each entry. It loads the modules `preloaded`, then the entry's module in `output_paths`."""
    scripts = {strip_suffix(path): path for path in output_paths if path.endswith(SCRIPT_EXTENSIONS)}
    pages = {}
    for entry in app.entries:
        default_path = layout.get_output_path(entry.file)
        modules = [*preloaded, scripts.get(strip_suffix(default_path), default_path)]
        try:
            pages[entry.output] = _render_page(entry, modules, app, layout, notes)
        except TranslationError as error:
            notes.append(f"{entry.html} can't be read ({error.subject}); the page starts from a blank one.")
            pages[entry.output] = _render_page(replace(entry, html=None), modules, app, layout, notes)
    return pages


def _render_page(entry: Entry, scripts: list[str], app: SourceApp, layout: Layout, notes: list[str]) -> str:
    """Render the page of `entry`, which loads the target modules `scripts`. Warnings are appended to `notes`."""
    if entry.html is None:
        page = templates.render_template("index.html", title=app.title or app.name)
    else:
        page = _evaluate_blocks(read_source(app.root / entry.html), entry.html, app, notes)
        page = _VALUE_TAG.sub(lambda tag: _evaluate_expression(tag[1].strip(), entry, app, notes), page)
        page = _MODULE_SCRIPT.sub(lambda tag: "" if _resolve_url(tag[1], entry, app) == entry.file else tag[0], page)
        page = _URL_ATTRIBUTE.sub(lambda tag: tag[1] + _rewrite_url(tag[2], entry, app, layout), page)
    tags = "".join(f'    <script type="module" src="/{html.escape(script)}"></script>\n' for script in scripts)
    body_ends = list(re.finditer(r"[ \t]*</body\s*>", page, re.IGNORECASE))
    position = body_ends[-1].start() if body_ends else len(page)
    return page[:position] + tags + page[position:]


def find_linked_files(entry: Entry, app: SourceApp) -> set[str]:
    """Return the source files outside the public directory that the page of `entry` references."""
    page = read_source_page(entry, app)
    sources = (_resolve_url(url, entry, app) for _, url in _URL_ATTRIBUTE.findall(page))
    return {file for file in sources if file and get_subpath(file, app.public_dir or "/") is None}


def _evaluate_blocks(page: str, path: str, app: SourceApp, notes: list[str]) -> str:
    """Evaluate conditions on environment variables. Remove other blocks, which mostly list the old build's assets."""
    chunks, position = [], 0
    branches: list[bool | None] = []
    for block in _BLOCK.finditer(page):
        code = " ".join(block["code"].split())
        if all(branches):
            chunks.append(page[position : block.start()])
        position = block.end()
        if re.fullmatch(r"\} ?else ?\{", code) and branches:
            branches[-1] = None if branches[-1] is None else not branches[-1]
            continue
        depth_change = code.count("{") - code.count("}")
        outcome = _evaluate_condition(code, app)
        if outcome is None and all(branches) and depth_change >= 0:
            line = page.count("\n", 0, block.start()) + 1
            notes.append(f"{path}:{line}: left out the template block <% {code[:60]} %>.")
        if code.startswith("} else") and branches:
            branches[-1] = outcome if branches[-1] is False else None
        branches = branches + [outcome] * depth_change if depth_change >= 0 else branches[:depth_change]
    return "".join([*chunks, page[position:]])


def _evaluate_condition(code: str, app: SourceApp) -> bool | None:
    match = _CONDITION.fullmatch(code)
    if match is None:
        return None
    value = "production" if match["name"] == "NODE_ENV" else app.env.get(match["name"], "")
    return (value == match["value"]) == (match["sign"] == "=") if match["sign"] else bool(value)


def _evaluate_expression(expression: str, entry: Entry, app: SourceApp, notes: list[str]) -> str:
    for operand in map(str.strip, expression.split("||")):
        name = operand.removeprefix("process.env.")
        if name == "BASE_URL":
            return "%BASE_URL%"
        if name in ("htmlWebpackPlugin.options.title", "webpackConfig.name"):
            return html.escape(app.title or app.name)
        if app.committed and app.env.get(name) != app.committed.env.get(name):
            return f"%{get_env_name(name, app)}%"  # Vite takes the value from an ignored file.
        if name in app.env:
            return html.escape(app.env[name])
        if re.fullmatch(r"'[^']*'|\"[^\"]*\"", operand):
            return html.escape(operand[1:-1])
    notes.append(f"{entry.html}: the value of <%= {expression[:60]} %> is not known, and was left empty.")
    return ""


def _resolve_url(url: str, entry: Entry, app: SourceApp) -> str | None:
    path = url if url.startswith(("/", ".")) else f"./{url}"
    return next((file for file in app.expand_specifier(entry.html or "", path) if file in app.files), None)


def _rewrite_url(url: str, entry: Entry, app: SourceApp, layout: Layout) -> str:
    """Map `url` to the target. Vite expects a root-relative path for a public file, and prepends the base itself."""
    path = posixpath.normpath(url.removeprefix("%BASE_URL%").lstrip("/") or ".")
    served = posixpath.join(app.public_dir or "", path.removeprefix(app.public_prefix).lstrip("/"))
    if app.public_dir and served in app.files and not url.startswith("//"):
        return f"/{path}"
    source = _resolve_url(url, entry, app)
    return f"/{layout.get_output_path(source)}" if source is not None and source in layout.files else url
