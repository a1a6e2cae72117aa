"""The content that a component's tag passes: its JSX children, and props for its named slots."""

from v2r.compiler.analyze.slots import classify_slot, get_slot_name, get_slot_name_expression, split_slot_content
from v2r.compiler.emit.template.context import get_opening_lines
from v2r.compiler.emit.template.opening_tag import ComponentTag
from v2r.compiler.jsx import nodes
from v2r.compiler.jsx.code import Code, Span, concatenate, format_call, join_code, js
from v2r.compiler.names import format_key, to_kebab_case
from v2r.lang_vue2.parse.template_tags import Directive, Tag
from v2r.stacks.mapping import SlotRule


def emit_slot_content(opening: ComponentTag) -> list[nodes.JsxChild]:
    """Return the JSX children of the tag, and add the other slots to `opening.props`."""
    content, slot_tags = split_slot_content(opening.tag, opening.resolved.takes_one_element)
    children, builder = opening.template.emit_children(content), _SlotBuilder(opening)
    for tag in slot_tags:
        builder.add_slot(tag)
    return builder.distribute_slots(children)


class _SlotBuilder:
    def __init__(self, opening: ComponentTag) -> None:
        self._opening, self._template, self._expressions = opening, opening.template, opening.expressions
        self._named: dict[str, list[nodes.JsxChild]] = {}
        self._dynamic_entries: list[Code] = []

    def add_slot(self, tag: Tag) -> None:
        name, form = get_slot_name(tag), classify_slot(tag)
        if form == "static" and name is not None:
            self._named.setdefault(name, []).append(self._template.emit_tag(tag))
        elif form == "loop" and tag.loop is not None:
            iterable = self._expressions.emit_expression(tag.loop.source, tag.line)
            with self._expressions.declare_parameters(tag.loop.parameters, tag.line) as parameters:
                each = self._template.add_helper("each")
                objects = js(t"{each}({iterable}, {parameters}: Untyped => ({self._emit_conditional(tag)}))")
            self._dynamic_entries.append(js(t"{Span(get_opening_lines(tag), '...Object.assign({}, ...')}{objects})"))
        elif form == "conditional":
            self._dynamic_entries.append(js(t"...({self._emit_conditional(tag)})"))
        elif name is not None:
            self._named[name] = [nodes.Expression(self._emit_content(tag, is_bare=False))]
        else:
            content = self._emit_content(tag, is_bare=False)
            self._dynamic_entries.append(js(t"{self._emit_key(tag)}: {content}"))

    def distribute_slots(self, children: list[nodes.JsxChild]) -> list[nodes.JsxChild]:
        opening, entries = self._opening, []
        if "default" not in self._named and not all(isinstance(child, nodes.Comment) for child in children):
            self._named, children = {"default": children} | self._named, []
        for name, content in self._named.items():
            rule = self._find_rule(name, opening.tag)
            if rule is None:
                reason = f"The slot {name} has no counterpart."
                self._template.report.drop_lines(opening.tag.line, opening.tag.end_line, reason)
            elif rule.to == "children" or (name == "default" and not rule.to):
                children = _append_content(children, content)
            elif rule.to:
                opening.props[rule.to] = self._emit_prop_value(content)
            else:
                entries.append(js(t"{format_key(name)}: {nodes.Operand(content)}"))
        if entries or self._dynamic_entries:
            opening.props["slots"] = js(t"{{\n{join_code(',\n', entries + self._dynamic_entries)}\n}}")
        return children

    def _emit_prop_value(self, content: list[nodes.JsxChild]) -> Code:
        """A library's prop takes an element, so a slot function without parameters is called at once."""
        match content:
            case [nodes.Expression(nodes.ArrowFunction(parameters="()"))]:
                return format_call(self._template.add_helper("renderSlot"), [nodes.Operand(content)])
        return nodes.Operand(content)

    def _emit_key(self, tag: Tag) -> str:
        source = get_slot_name_expression(tag)
        if source is None or tag.slot is None:
            return format_key(get_slot_name(tag) or "default")
        return f"[{self._expressions.emit_expression(source, tag.slot.line)}]"

    def _emit_conditional(self, tag: Tag) -> Code:
        """Return an object with the slot of the branch whose condition holds."""
        branches: list[nodes.Branch] = []
        for branch in (tag, *tag.branches):
            entry = js(t"{{ {self._emit_key(branch)}: {self._emit_content(branch, is_bare=True)} }}")
            name = get_slot_name(branch)
            if name is not None and (rule := self._find_rule(name, branch)) is not None and rule.to:
                subject = f"{self._opening.resolved.library_tag}:{name}"
                self._template.report.add_gap("unmapped-slot", subject, branch.line)
            if branch.condition is None:
                return nodes.Conditional(branches, entry)
            test = self._expressions.emit_expression(branch.condition, branch.line)
            branches.append(nodes.Branch(test, entry, get_opening_lines(branch)))
        return nodes.Conditional(branches, "{}")

    def _emit_content(self, tag: Tag, is_bare: bool) -> Code:
        emit_tag = self._template.emit_bare_tag if is_bare else self._template.emit_tag
        if tag.scope is None:
            return nodes.Operand([emit_tag(tag)])
        with self._expressions.declare_parameters(tag.scope, tag.line) as parameters:
            body = nodes.Operand([emit_tag(tag)])
        typed_parameters = parameters if parameters == "()" else f"{parameters[:-1]}: Untyped)"
        return nodes.ArrowFunction(typed_parameters, body, get_opening_lines(tag))

    def _find_rule(self, name: str, tag: Tag) -> SlotRule | None:
        """Return None if the slot is dropped or is a gap."""
        mapping = self._opening.resolved.mapping
        if mapping is None or (name == "default" and name not in mapping.slots):
            return _UNMAPPED
        return self._opening.find_rule(
            mapping.slots, "slot", to_kebab_case(name), Directive("slot", name, "", tag.line)
        )


_UNMAPPED = SlotRule()


def _append_content(children: list[nodes.JsxChild], content: list[nodes.JsxChild]) -> list[nodes.JsxChild]:
    match content:
        case [nodes.Expression(code)]:
            # A function must be the only child, so the comments go inside its braces.
            comments = [part for child in children if isinstance(child, nodes.Comment) for part in (child, "\n")]
            return [nodes.Expression(concatenate([*comments, code]))]
    return children + content
