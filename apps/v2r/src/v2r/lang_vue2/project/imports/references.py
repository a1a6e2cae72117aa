"""Extracts the references to other files from a script, a style or a component."""

import json
import re
from collections.abc import Iterator

from tree_sitter import Node

from dep_analyzer import Reference
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse import markup, syntax
from v2r.lang_vue2.parse.sfc import parse_sfc
from v2r.lang_vue2.parse.template_parser import parse_block

ASSET_ATTRIBUTES = {
    "img": ("src",),
    "audio": ("src",),
    "source": ("src",),
    "video": ("src", "poster"),
    "image": ("href", "xlink:href"),
    "use": ("href", "xlink:href"),
}
_KEYWORD = re.compile(rb"import\b|require\b|from\s*['\"]|URL\(")
_FILE_REFERENCE_HINT = re.compile(r"""=\s*["']?[.@~]|require\b""")
_STYLE = re.compile(
    r"""(?=[/@u])(?: /\*.*?(?:\*/|\Z) | (?<![:\w("'/])//[^\n]*
      | @(?:import|use|forward|require)\b[ \t]*(?:\([\w, ]*\)\s*)?
        (?P<imports>(?:(?:url\(\s*)?["'][^"'\n]*["'](?:\s*,\s*)?)+|[^\s;]+)
      | url\(\s*(?P<url>"[^"\n]*"|'[^'\n]*'|[^\s)"']*) )""",
    re.VERBOSE | re.DOTALL,
)
_QUOTED = re.compile(r"""["']([^"']*)["']""")
_NON_FILE_SPECIFIER = re.compile(r"^(?:[a-z][a-z+]*:|//|#|$)|[$@#]\{|[$(]|^@[\w-]+$", re.IGNORECASE)


def find_script_references(code: str, jsx: bool = True, first_line: int = 1) -> Iterator[Reference]:
    """Yield the kinds `import`, `type`, `require`, `lazy`, `asset`, and the multi-file `pattern`, `context`, `glob`."""
    content = code.encode()
    keywords = list(_KEYWORD.finditer(content))
    if not keywords:
        return
    # Most files have references only in their first lines. If that prefix parses, the rest need not be parsed.
    head = content[: keywords[-1].end()] + content[keywords[-1].end() :].partition(b"\n")[0]
    root = syntax.parse_script(head.decode(), jsx) if head.endswith((b"'", b'"', b";")) else None
    if root is None or root.has_error:
        root = syntax.parse_script(code, jsx)
    # Visiting only the keywords is several times faster than walking the tree.
    for offset in (keyword.start() for keyword in keywords):
        token = root.descendant_for_byte_range(offset, offset + 1)
        if token and token.start_byte == offset and token.parent:
            for specifier, kind in _read_specifiers(token, token.parent):
                yield Reference(specifier, kind, first_line + token.start_point[0])


def _read_specifiers(token: Node, parent: Node) -> Iterator[tuple[str, str]]:
    if parent.type in ("import_statement", "export_statement", "import_require_clause"):
        source = token.next_sibling if token.type == "import" else parent.child_by_field_name("source")
        if (specifier := syntax.get_string_value(source)) is not None:
            yield specifier, "type" if parent.children[1].type == "type" else "import"
        return
    call: Node | None = parent
    while call and call.type in ("import", "meta_property", "member_expression"):
        call = call.parent
    if call is None or call.start_byte + 4 * (call.type == "new_expression") != token.start_byte:
        return
    name, arguments = syntax.get_callee_text(call), syntax.get_arguments(call)
    if not arguments:
        return
    items = syntax.get_children(arguments[0]) if arguments[0].type == "array" else arguments[:1]
    if name == "require.context":
        recursive = len(arguments) < 2 or syntax.get_text(arguments[1]) != "false"
        pattern = syntax.get_text(arguments[2]) if len(arguments) > 2 and arguments[2].type == "regex" else "/./"
        if (directory := syntax.get_string_value(arguments[0])) is not None:
            yield json.dumps([directory, recursive, pattern]), "context"
    elif name in ("import.meta.glob", "import.meta.globEager"):
        yield json.dumps([glob for node in items if (glob := syntax.get_string_value(node))]), "glob"
    elif name in ("import", "require", "require.ensure") or (
        name == "URL" and "import.meta" in syntax.get_text(arguments[-1])
    ):
        kind = "asset" if name == "URL" else "require" if name == "require" and arguments[0].type != "array" else "lazy"
        for node in items:
            if (specifier := syntax.get_string_value(node)) is not None:
                yield specifier, kind
            elif "/" in (template := _to_wildcard_pattern(node)).partition("*")[0]:
                yield template, "pattern"


def _to_wildcard_pattern(node: Node) -> str:
    """Return a string expression with `*` for each part that is not a literal."""
    node = syntax.unwrap_expression(node)
    if node.type == "template_string":
        return "".join(
            syntax.get_text(part) if part.type == "string_fragment" else "*" for part in syntax.get_children(node)
        )
    if node.type == "binary_expression" and syntax.get_field(node, "operator").type == "+":
        return _to_wildcard_pattern(syntax.get_field(node, "left")) + _to_wildcard_pattern(
            syntax.get_field(node, "right")
        )
    value = syntax.get_string_value(node)
    return "*" if value is None else value


def find_style_references(code: str, first_line: int = 1) -> Iterator[Reference]:
    """Yield the kinds `style` and `url`."""
    if not any(token in code for token in ("@import", "@use", "@forward", "@require", "url(")):
        return
    line, counted_offset = first_line, 0
    for match in _STYLE.finditer(code):
        if argument := match["imports"] or match["url"]:
            line, counted_offset = line + code.count("\n", counted_offset, match.start()), match.start()
            items = _QUOTED.findall(argument) if match["imports"] else []
            for specifier in items or [argument.removeprefix("url(").rstrip(")").strip("\"'")]:
                if not _NON_FILE_SPECIFIER.search(specifier):
                    yield Reference(specifier, "style" if match["imports"] else "url", line)


def find_component_references(text: str) -> Iterator[Reference]:
    """Yield the references of every block, and the kind `block` for a `src` attribute."""
    file = parse_sfc(text)
    for block in (file.template, file.script, file.script_setup, *file.styles, *file.custom):
        if block and block.attrs.get("src"):
            yield Reference(block.attrs["src"], "block", block.line)
    for block in (file.script, file.script_setup):
        if block:
            yield from find_script_references(block.content, block.attrs.get("lang") != "ts", block.line)
    for block in file.styles:
        yield from find_style_references(block.content, block.line)
    if file.template:
        yield from find_template_references(file.template)


def find_template_references(block: markup.Block) -> Iterator[Reference]:
    if not _FILE_REFERENCE_HINT.search(block.content):
        return
    try:
        pending = parse_block(block)
    except TranslationError:
        # The compiler reports the template, and the script's references remain valid.
        return
    while pending:
        if isinstance(element := pending.pop(), markup.Element):
            pending += element.children
            for attribute in element.attrs:
                value = attribute.value or ""
                if attribute.name in ASSET_ATTRIBUTES.get(element.tag, ()) and value.startswith((".", "@", "~")):
                    yield Reference(value, "url", attribute.line)
                elif "require" in value and attribute.name.startswith((":", "@", "v-")):
                    yield from find_script_references(f"({value})", first_line=attribute.line)
