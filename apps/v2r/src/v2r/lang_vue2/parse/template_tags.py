"""Converts elements to `Tag`s, with directives parsed and each `v-else` attached to its `v-if`."""

import re
from dataclasses import dataclass, field

from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.markup import Attribute, Comment, Element, Node, Text
from v2r.lang_vue2.parse.template_expressions import Loop, parse_loop

_DIRECTIVE = re.compile(r"(?:v-([^:.]+):?|([:@#.]))(\[.*\]|[^.]*)((?:\.[^.]*)*)")
_SHORTHANDS = {":": "bind", "@": "on", "#": "slot", ".": "bind"}


@dataclass(slots=True)
class Directive:
    """A parsed attribute. `kind` is the directive's name without `v-`, or `static` for a plain attribute."""

    kind: str
    name: str
    value: str
    line: int
    modifiers: tuple[str, ...] = ()
    is_dynamic: bool = False
    """True if `name` is an expression, as in `:[name]`."""
    is_valueless: bool = False
    """True if the attribute has no `=`."""


@dataclass(slots=True)
class Tag:
    name: str
    line: int
    open_end_line: int
    end_line: int
    directives: list[Directive] = field(default_factory=list)
    children: list[Child] = field(default_factory=list)
    loop: Loop | None = None
    condition: str | None = None
    branches: list[Tag] = field(default_factory=list)
    """The `v-else-if` and `v-else` siblings of this `v-if`."""
    slot: Directive | None = None
    """The slot that this tag fills. `kind` is `slot` for `v-slot`, else `static` or `bind` with the name in `value`."""
    scope: str | None = None
    component_slot: Directive | None = None
    """A `v-slot` on a component's tag, which names the slot that its children fill."""
    once: bool = False

    def find_attribute(self, name: str, kinds: tuple[str, ...] = ("static", "bind")) -> Directive | None:
        return next(
            (
                directive
                for directive in self.directives
                if directive.name == name and directive.kind in kinds and not directive.is_dynamic
            ),
            None,
        )

    def find_directive(self, kind: str) -> Directive | None:
        return next((directive for directive in self.directives if directive.kind == kind), None)


Child = Tag | Text | Comment


def read_children(nodes: list[Node], verbatim: bool = False) -> list[Child]:
    children: list[Child] = []
    for node in nodes:
        if not isinstance(node, Element):
            children.append(node)
            continue
        names = {attribute.name for attribute in node.attrs}
        is_verbatim = verbatim or "v-pre" in names
        tag = _read_tag(node, is_verbatim)
        if is_verbatim or "v-if" in names or names.isdisjoint(("v-else", "v-else-if")):
            children.append(tag)
            continue
        if_index = next((index for index in reversed(range(len(children))) if isinstance(children[index], Tag)), None)
        if_tag = None if if_index is None else children[if_index]
        if if_index is not None and isinstance(if_tag, Tag) and if_tag.condition is not None:
            if_tag.branches.append(tag)
            children[if_index:] = [*(part for part in children[if_index:] if isinstance(part, Comment)), if_tag]
        else:
            raise TranslationError("syntax", "v-else follows no v-if", node.line)
    return children


def _read_tag(element: Element, verbatim: bool) -> Tag:
    tag = Tag(element.tag, element.line, element.open_end_line, element.end_line)
    for attribute in element.attrs:
        if verbatim:
            tag.directives += [Directive("static", attribute.name, attribute.value or "", attribute.line)] * (
                attribute.name != "v-pre"
            )
        else:
            _apply_directive(tag, _read_directive(attribute))
    tag.children = read_children(element.children, verbatim)
    return tag


def _read_directive(attribute: Attribute) -> Directive:
    match = _DIRECTIVE.fullmatch(attribute.name)
    if match is None:
        return Directive(
            "static", attribute.name, attribute.value or "", attribute.line, is_valueless=attribute.value is None
        )
    kind, name = match[1] or _SHORTHANDS[match[2]], match[3]
    modifiers = tuple(match[4].split(".")[1:]) + ("prop",) * (match[2] == ".")
    is_dynamic = name.startswith("[")
    if kind == "slot" and not is_dynamic:
        name, modifiers = name + match[4], ()
    return Directive(
        kind, name[1:-1] if is_dynamic else name, (attribute.value or "").strip(), attribute.line, modifiers, is_dynamic
    )


def _apply_directive(tag: Tag, directive: Directive) -> None:
    if directive.kind == "for":
        tag.loop = parse_loop(directive.value, directive.line)
    elif directive.kind in ("if", "else-if"):
        tag.condition = directive.value or None
    elif directive.kind == "once":
        tag.once = True
    elif directive.kind == "slot" and tag.name != "template":
        tag.component_slot = directive
    elif directive.kind == "slot":
        tag.slot, tag.scope = directive, directive.value
    elif directive.kind in ("static", "bind") and directive.name == "slot":
        tag.slot = directive
    elif directive.kind == "static" and (
        directive.name == "slot-scope" or (directive.name == "scope" and tag.name == "template")
    ):
        tag.scope = directive.value.strip() or None
    elif directive.kind not in ("else", "cloak") and (directive.value or directive.kind != "bind"):
        tag.directives.append(directive)
