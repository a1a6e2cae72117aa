"""Write the scratch copy of the source app, with probes in the files that its pages run."""

import re
import shutil
from collections.abc import Collection
from pathlib import Path

from v2r.browser.original.hints import collect_script_hints, collect_template_hints
from v2r.browser.original.probes import Edit, Hints, Probes, apply_edits
from v2r.browser.original.script_probes import instrument_script
from v2r.browser.original.template_probes import instrument_template
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse import syntax
from v2r.lang_vue2.parse.markup import Block
from v2r.lang_vue2.parse.sfc import parse_sfc
from v2r.lang_vue2.parse.source_text import read_source
from v2r.lang_vue2.parse.syntax import allows_jsx
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, SourceApp, cache_per_app
from v2r.lang_vue2.project.imports.case_links import link_case_mismatches
from v2r.lang_vue2.project.imports.graph import build_graph

_MAX_HANDWRITTEN_LINE_LENGTH = 2000
_PUG_CONSTRUCT = re.compile(
    r"[(\s,](@[\w.:-]+|v-on:[\w.:-]+|v-(?:if|else-if|else|show|for|model)\b|(?<=\s)(?:\?\??|&&|\|\|)(?=\s))"
)
_EXPRESSION_READ = re.compile(rb"\.expression\b|[{,]\s*expression\s*[,}:]")
_DIRECTIVE_HOOK = re.compile(rb"directive|binding|\b(?:bind|inserted|update|componentUpdated)\s*[(:]")


def write_instrumented(app: SourceApp, used_files: Collection[str], scratch: Path) -> Probes:
    probes = Probes()
    for file in sorted(app.files):
        copy = scratch / file
        copy.parent.mkdir(parents=True, exist_ok=True)
        if file in used_files and (text := _instrument_file(app, file, probes)) is not None:
            copy.write_text(text, "utf-8")
        else:
            shutil.copyfile(app.root / file, copy)
    link_case_mismatches(app, scratch)
    return probes


def read_probes(app: SourceApp, used_files: Collection[str]) -> Probes:
    """For an original that runs at a URL: the hints apply, but no probe will be hit."""
    probes = Probes()
    for file in sorted(app.files.intersection(used_files)):
        _instrument_file(app, file, probes)
    return probes


def _instrument_file(app: SourceApp, file: str, probes: Probes) -> str | None:
    is_template = file in _find_external_templates(app)
    if not is_template and not file.endswith((".vue", ".scss", *SCRIPT_EXTENSIONS)):
        return None
    try:
        text = read_source(app.root / file)
        if file.endswith(".scss"):
            return _modernize_sass(text)
        if is_template:
            return _instrument_markup(app, text, file, 1, probes)
        return (
            _instrument_component(app, text, file, probes)
            if file.endswith(".vue")
            else _instrument_script_block(text, file, 1, allows_jsx(file), probes)
        )
    except TranslationError as error:
        probes.add_probe(file, 1, "line", f"make the file readable, so that it can be measured: {error}")
        return None


@cache_per_app
def _find_external_templates(app: SourceApp) -> frozenset[str]:
    """The files that a `<template src>` names."""
    edges = build_graph(app).all_edges
    return frozenset(edge.target for edge in edges if edge.kind == "block" and edge.target.endswith(".html"))


@cache_per_app
def _reads_directive_expressions(app: SourceApp) -> bool:
    files = (file for file in build_graph(app).files & app.files if file.endswith((".vue", *SCRIPT_EXTENSIONS)))
    contents = ((app.root / file).read_bytes() for file in files)
    return any(_EXPRESSION_READ.search(code) and _DIRECTIVE_HOOK.search(code) for code in contents)


def _instrument_markup(app: SourceApp, markup: str, file: str, line: int, probes: Probes) -> str:
    collect_template_hints(markup, probes.hints.setdefault(file, Hints(is_component=True)))
    return instrument_template(markup, file, line, probes, preserve_directives=_reads_directive_expressions(app))


def _instrument_script_block(code: str, file: str, line: int, jsx: bool, probes: Probes, is_setup: bool = False) -> str:
    if max(map(len, code.split("\n"))) > _MAX_HANDWRITTEN_LINE_LENGTH and not file.endswith(".vue"):
        return code
    root = syntax.parse_script(code, jsx)
    if error := syntax.find_first_error(root):
        probes.add_probe(
            file, line + error.start_point[0], "line", "correct the syntax, so that the script can be measured"
        )
        return code
    collect_script_hints(root, probes.hints.setdefault(file, Hints()))
    return instrument_script(code, root, file, line, probes, is_setup=is_setup)


def _instrument_component(app: SourceApp, text: str, file: str, probes: Probes) -> str:
    blocks = parse_sfc(text)
    probes.hints.setdefault(file, Hints(is_component=True))
    edits = []
    if template := blocks.template:
        start, end = _find_block_span(text, template)
        if template.attrs.get("lang", "html") == "html":
            edits.append(Edit(start, end, _instrument_markup(app, text[start:end], file, template.line, probes)))
        else:
            _add_unmeasurable(template, file, probes)
    for script in filter(None, (blocks.script, blocks.script_setup)):
        start, end = _find_block_span(text, script)
        has_jsx, is_setup = script.attrs.get("lang") != "ts", script is blocks.script_setup
        code = _instrument_script_block(script.content, file, script.line, has_jsx, probes, is_setup)
        edits.append(Edit(start, end, code))
    for style in blocks.styles:
        if style.attrs.get("lang") in ("scss", "sass"):
            start, end = _find_block_span(text, style)
            edits.append(Edit(start, end, _modernize_sass(text[start:end])))
    return apply_edits(text, edits)


def _find_block_span(text: str, block: Block) -> tuple[int, int]:
    """Return the offsets of `block` in `text`. Only its last line is searched for, as the content may be dedented."""
    rows = block.content.split("\n")
    offsets = [0, *(match.end() for match in re.finditer("\n", text))]
    opening = re.compile(rf"""<{block.name}(?:"[^"]*"|'[^']*'|[^>])*>""", re.IGNORECASE)
    start = next(match.end() for match in opening.finditer(text) if match.end() >= offsets[block.line - 1])
    last_row = max(start, offsets[block.line + len(rows) - 2])
    return start, text.index(f"{rows[-1]}</", last_row) + len(rows[-1]) if block.content else start


def _add_unmeasurable(template: Block, file: str, probes: Probes) -> None:
    """Branches and handlers that cannot be instrumented count as unreached."""
    for offset, row in enumerate(template.content.split("\n")):
        for construct in _PUG_CONSTRUCT.findall(row):
            probes.add_probe(
                file, template.line + offset, "branch", f"{construct} can only be measured in an HTML template"
            )


def _modernize_sass(style: str) -> str:
    """Replace `/deep/`, which only node-sass parses. node-sass no longer installs."""
    return style.replace("/deep/", " ::v-deep ")
