"""Add probes to a template's branches and handlers, and index its elements. Line numbers are preserved."""

import re
from collections.abc import Iterator
from html import escape, unescape

from v2r.browser.original.expression_probes import (
    instrument_expression,
    instrument_filtered_expression,
    instrument_statements,
)
from v2r.browser.original.probes import HIT_FUNCTION, Edit, ProbeKind, Probes, TemplateSite, apply_edits
from v2r.lang_vue2.parse.markup import Attribute
from v2r.lang_vue2.parse.tokenizer import Token, parse_attributes, tokenize_markup

_ABSTRACT = frozenset({"template", "slot", "transition", "keep-alive", "Transition", "KeepAlive"})
_STRUCTURAL = frozenset({"v-if", "v-else-if", "v-else", "v-for"})
_AUTHORED = {
    "img": frozenset({"src", ":src"}),
    "a": frozenset({"href", ":href"}),
    "router-link": frozenset({"to", ":to"}),
} | dict.fromkeys(("span", "div", "p", "b", "strong", "em", "small"), frozenset({"style", ":style", ":class"}))
"""Attributes that the app controls, regardless of the library that renders the surrounding markup."""
_EVENT = re.compile(r"(?:@|v-on:)(.+)")
_CALLABLE = re.compile(r"[\w$]+(?:\.[\w$]+|\[[^\]]+\])*|(?:(?:[\w$]+|\([^)]*\))\s*=>|function\b).*", re.DOTALL)
_CALL = re.compile(r"[\w$.]+\([^)]*\);*")
_LOOP = re.compile(r"(.*?\s(?:in|of)\s)(.*)", re.DOTALL)
_INTERPOLATION = re.compile(r"\{\{(.+?)\}\}", re.DOTALL)
_CUSTOM_DIRECTIVE = re.compile(r"v-(?!(?:slot|for|bind)(?![\w-]))")
_BUILT_IN_DIRECTIVES = frozenset({"v-text", "v-html", "v-bind", "v-on"})


def instrument_template(
    markup: str, file: str, first_line: int, probes: Probes, *, preserve_directives: bool = False
) -> str:
    """`preserve_directives`: a custom directive may read `binding.expression`, so that is not instrumented."""
    marker = f"data-v2r-{len(probes.sites)}"
    edits: list[Edit] = []
    unprobed_line: int | None = first_line
    for tag, line, tag_attributes in _iterate_compiled_tokens(markup, first_line):
        if tag.kind == "text":
            edits += _instrument_text(tag, file, line, probes)
            continue
        names = {attribute.name for attribute in tag_attributes}
        site = TemplateSite(file=file, line=line)
        texts = [
            _instrument_attribute(attribute, tag.value, site, probes, preserve_directives)
            for attribute in tag_attributes
        ]
        texts += _create_hidden_marker(tag_attributes)
        if names & _AUTHORED.get(tag.value, frozenset()):
            texts.append('data-v2r-authored=""')
        if unprobed_line is not None and tag.value != "template":
            if not names & _STRUCTURAL:
                probe_index = probes.add_probe(file, line, "branch", f"make this <{tag.value}> show")
                texts.append(f':data-v2r="{HIT_FUNCTION}({probe_index})&&null"')
            unprobed_line = None
        if tag.value == "template" and not names & _STRUCTURAL and any(map(_is_scoped_slot, tag_attributes)):
            unprobed_line = line
        # Vue reuses an element only if both vnodes have data or neither has, so one without attributes gets no marker.
        if tag.value not in _ABSTRACT and names - _STRUCTURAL:
            texts.append(f'{marker}="{len(probes.sites)}"')
            probes.sites.append(site)
        rebuilt = " ".join([f"<{tag.value}", *texts])
        padding = "\n" * (markup.count("\n", tag.start, tag.end) - rebuilt.count("\n"))
        edits.append(Edit(tag.start, tag.end, f"{rebuilt}{padding} {'/' if tag.kind == 'empty' else ''}>"))
    return apply_edits(markup, edits)


def _instrument_text(text: Token, file: str, first_line: int, probes: Probes) -> Iterator[Edit]:
    for match in _INTERPOLATION.finditer(text.value):
        code = unescape(match[1])
        line = first_line + text.value.count("\n", 0, match.start())
        if (probed := instrument_filtered_expression(code, file, line, probes)) != code:
            encoded = probed if code == match[1] else escape(probed, quote=False)
            yield Edit(text.start + match.start(1), text.start + match.end(1), encoded)


def _iterate_compiled_tokens(markup: str, line: int) -> Iterator[tuple[Token, int, list[Attribute]]]:
    """Yield opening tags and text, except those under `v-pre`."""
    offset, verbatim, depth = 0, "", 0
    for tag in tokenize_markup(markup):
        if depth:
            depth += {"open": 1, "close": -1}.get(tag.kind, 0) if tag.value == verbatim else 0
        elif tag.kind in ("open", "empty", "text"):
            line += markup.count("\n", offset, tag.start)
            offset = tag.start
            tag_attributes = [] if tag.kind == "text" else parse_attributes(markup, tag, line)
            if any(attribute.name == "v-pre" for attribute in tag_attributes):
                verbatim, depth = tag.value, int(tag.kind == "open")
            else:
                yield tag, line, tag_attributes


def _create_hidden_marker(tag_attributes: list[Attribute]) -> list[str]:
    """Lets the page script detect a Vue 2.7.16 bug: each render reapplies an inline `display`, overriding `v-show`."""
    condition = next((attribute.value for attribute in tag_attributes if attribute.name == "v-show"), None)
    styles = (attribute.value or "" for attribute in tag_attributes if attribute.name.rpartition(":")[2] == "style")
    is_at_risk = condition and any("display" in style for style in styles)
    return [f':data-v2r-hidden="!({_escape_attribute(condition or "")})"'] if is_at_risk else []


def _is_scoped_slot(attribute: Attribute) -> bool:
    return bool(attribute.value) and attribute.name.startswith(("slot-scope", "scope", "v-slot", "#"))


def _instrument_attribute(
    attribute: Attribute, tag: str, site: TemplateSite, probes: Probes, preserve_directives: bool
) -> str:
    name, value = attribute.name, attribute.value
    code = (value or "").strip()
    line = attribute.line + (value or "").count("\n", 0, (value or "").find(code))

    def add_probe(kind: ProbeKind, how: str) -> int:
        return probes.add_probe(site.file, attribute.line, kind, " ".join(how.split())[:120])

    if name in ("v-if", "v-else-if", "v-show") and code:
        shown, hidden = add_probe("branch", f"make {code} true"), add_probe("guide", f"make {code} false")
        condition = instrument_expression(code, site.file, line, probes, is_condition=True)
        value = f"({condition})?{HIT_FUNCTION}({shown}):!{HIT_FUNCTION}({hidden})"
    elif name == "v-else":
        name, value = (
            "v-else-if",
            f"{HIT_FUNCTION}({add_probe('branch', 'make the conditions before this v-else false')})",
        )
    elif name == "v-for" and (loop := _LOOP.fullmatch(code)):
        probe_index = add_probe("branch", f"give {loop[2]} an item")
        value = f"{loop[1]}{HIT_FUNCTION}Each({probe_index},{instrument_expression(loop[2], site.file, line, probes)})"
    elif event := _EVENT.fullmatch(name):
        site.events.append(event[1])
        if code:
            probe_index = add_probe("handler", f"make <{tag}> fire {event[1]}")
            value = f"{HIT_FUNCTION}({probe_index});{_instrument_handler(code, site.file, line, probes)}"
    elif name.partition(".")[0] == "v-model":
        site.model, site.model_probe = code, add_probe("handler", f"change the value of this <{tag}>")
        site.model_modifiers = name.split(".")[1:]
    elif value and name.startswith((":", ".", "v-bind:")) and "sync" not in name.split(".")[1:]:
        value = instrument_filtered_expression(value, site.file, attribute.line, probes)
    elif code and (name in _BUILT_IN_DIRECTIVES or (_CUSTOM_DIRECTIVE.match(name) and not preserve_directives)):
        value = instrument_expression(code, site.file, line, probes)
    return name if value is None else f'{name}="{_escape_attribute(value)}"'


def _instrument_handler(code: str, file: str, line: int, probes: Probes) -> str:
    """Vue compiles a handler according to its source text, so the form is detected before probes are added."""
    if _CALLABLE.fullmatch(code):
        return f"return ({instrument_expression(code, file, line, probes)}).apply(null,arguments)"
    probed = instrument_statements(code, file, line, probes)
    return f"return {probed}" if _CALL.fullmatch(code) else probed


def _escape_attribute(value: str) -> str:
    return escape(value, quote=False).replace('"', "&quot;")
