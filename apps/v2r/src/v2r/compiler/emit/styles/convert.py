"""Converts style blocks and style sheets. They keep their language; a PostCSS plugin scopes them at build time."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from v2r.compiler.emit.styles.rewriter import STRING_OR_URL, StyleRewriter
from v2r.compiler.layout import Layout, get_relative_specifier, get_suffix
from v2r.core.conversion import ConvertedFile, Link
from v2r.core.gaps import Gap, create_gap
from v2r.lang_vue2.parse.markup import Block
from v2r.lang_vue2.parse.source_text import read_source
from v2r.lang_vue2.project.app import STYLE_EXTENSIONS, SourceApp
from v2r.stacks.mapping import Mappings

_SUFFIXES = {"css": ".css", "postcss": ".css", "pcss": ".css", "scss": ".scss", "sass": ".sass", "less": ".less"}
_SUFFIXES |= {"styl": ".styl", "stylus": ".styl"}
_SCOPE_MARKER = "/* scoped to "
_COMMENT_OR_LITERAL = re.compile(rf"/\*[\s\S]*?\*/ | (?<!:)//.* | {STRING_OR_URL}", re.VERBOSE)
_CHARSET = re.compile(r"@charset [^;]*;")
_PARAGRAPH = re.compile(r"^.*\S.*(?:\n.*\S.*)*", re.MULTILINE)


@dataclass
class ComponentStyles:
    """The result of converting one component's style blocks."""

    outputs: dict[str, str] = field(default_factory=dict)
    imports: list[str] = field(default_factory=list)
    """Import statements, in block order."""
    attribute: str | None = None
    """The scope attribute for every element of the component, if a block is scoped."""
    modules: dict[str, str] = field(default_factory=dict)
    """The imported name of each CSS module, by its name on the instance, such as `$style`."""
    variables: dict[str, str] = field(default_factory=dict)
    """The template expression bound to each CSS custom property."""
    links: list[Link] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)


def convert_styles(
    path: str, blocks: Sequence[Block], app: SourceApp, layout: Layout, mappings: Mappings | None = None
) -> ComponentStyles:
    styles = ComponentStyles()
    scope = f"s-{hashlib.sha256(path.encode()).hexdigest()[:8]}"
    for block in blocks:
        source = app.resolve_style(path, block.attrs["src"]) if "src" in block.attrs else None
        language = (block.attrs.get("lang") or get_suffix(source or "")[1:] or "css").lower()
        if language not in _SUFFIXES:
            styles.gaps.append(create_gap("block-language", f'<style lang="{language}">', path, block.line))
            continue
        text = f"@import '{block.attrs['src']}';" if "src" in block.attrs else block.content
        if not text.strip():
            continue
        suffix = _SUFFIXES[language]
        if suffix == ".sass" and "src" in block.attrs:
            text = text.removesuffix(";")
        output = layout.get_style_path(path, len(styles.outputs), ".module" * ("module" in block.attrs) + suffix)
        rewriter = StyleRewriter(path, output, app, layout, mappings or Mappings(), scope)
        header = ""
        if "scoped" in block.attrs:
            styles.attribute = f"data-{scope}"
            # webpack scopes a block before it follows plain CSS imports, and Vite after.
            marker_suffix = " with imports" if "src" in block.attrs or app.bundler == "vite" else ""
            header = f"{_SCOPE_MARKER}[{styles.attribute}]{marker_suffix} */\n"
        body = text.lstrip("\n")
        first_line = block.line + len(text) - len(body)
        styles.outputs[output] = f"{header}{rewriter.rewrite_sheet(body, first_line).rstrip()}\n"
        styles.links += _create_links(body, first_line, output, 1 + header.count("\n"))
        styles.gaps += rewriter.gaps
        styles.variables |= rewriter.variables
        styles.imports.append(
            _create_import(block, get_relative_specifier(layout.get_output_path(path), output), styles)
        )
    return styles


def convert_style_file(path: str, app: SourceApp, layout: Layout, mappings: Mappings) -> ConvertedFile:
    text = read_source(app.root / path)
    output = layout.get_output_path(path)
    rewriter = StyleRewriter(path, output, app, layout, mappings)
    rewritten = _import_base_theme(rewriter.rewrite_sheet(text, 1), output, layout, mappings)
    converted = ConvertedFile(path, {output: rewritten}, rewriter.gaps, list(_create_links(text, 1, output, 1)))
    if has_exports(text):
        exports = layout.get_output_path(path, get_exports_suffix(path))
        converted.outputs[exports] = f"@import '{get_relative_specifier(exports, output)}';\n"
    return converted


def _import_base_theme(text: str, output: str, layout: Layout, mappings: Mappings) -> str:
    """If `text` is a generated theme of the replaced library, insert an import of the adapters' style sheet."""
    for rule in mappings.imports.values():
        marker = rule.generated_marker
        if marker and marker in text and _search_rules(rf"(?:^|[}},])\s*{re.escape(marker)}\s*\{{", text):
            statement = (
                f"@import '{get_relative_specifier(output, layout.get_support_path(rule.module.removeprefix('~/')))}';"
            )
            position = charset.end() if (charset := _CHARSET.match(text)) else 0
            return text[:position] + statement + text[position:]
    return text


def has_exports(text: str) -> bool:
    """Whether the style sheet `text` has an `:export` block outside comments."""
    return ":export" in text and _search_rules(r"^\s*:export\b", text)


def _search_rules(pattern: str, text: str) -> bool:
    """Whether `pattern` matches the style sheet `text` outside comments, strings and URLs."""
    return re.search(pattern, _COMMENT_OR_LITERAL.sub(" ", text), re.MULTILINE) is not None


def needs_postcss_plugin(outputs: Mapping[str, str | bytes]) -> bool:
    """Whether a style sheet among `outputs` is scoped or has an `:export` block."""
    return any(
        content.startswith(_SCOPE_MARKER) or has_exports(content)
        for path, content in outputs.items()
        if isinstance(content, str) and path.endswith(STYLE_EXTENSIONS)
    )


def get_exports_suffix(path: str) -> str:
    """Return the suffix of the CSS module through which scripts import the `:export` block of `path`."""
    return ".exports.module" + get_suffix(path).replace(".sass", ".scss")


def _create_import(block: Block, specifier: str, styles: ComponentStyles) -> str:
    if "module" not in block.attrs:
        return f"import {specifier!r};"
    name = block.attrs["module"] or "$style"
    local = "classes" + (str(len(styles.modules) + 1) if styles.modules else "")
    styles.modules[name] = local
    return f"import {local} from {specifier!r};"


def _create_links(text: str, first_line: int, output: str, target_line: int) -> Iterator[Link]:
    """Yield one link per run of non-blank lines. Rewriting preserves line numbers."""
    first_offset = position = 0
    for match in _PARAGRAPH.finditer(text):
        first_offset += text.count("\n", position, match.start())
        position = match.start()
        last_offset = first_offset + match[0].count("\n")
        yield Link(
            first_line + first_offset,
            first_line + last_offset,
            output,
            target_line + first_offset,
            target_line + last_offset,
        )
