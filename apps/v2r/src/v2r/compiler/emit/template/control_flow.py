"""`v-for`, `v-if` with its branches, and `v-once`."""

from dataclasses import replace

from v2r.compiler.emit.template.context import TemplateContext, get_opening_lines
from v2r.compiler.jsx import nodes
from v2r.compiler.jsx.code import js
from v2r.compiler.names import to_literal
from v2r.lang_vue2.parse.template_expressions import Loop
from v2r.lang_vue2.parse.template_tags import Tag


def emit_loop(template: TemplateContext, tag: Tag, loop: Loop) -> nodes.JsxChild:
    iterable = template.expressions.emit_expression(loop.source, tag.line)
    with template.expressions.declare_parameters(loop.parameters, tag.line) as parameters:
        each = template.add_helper("each")
        body = nodes.Operand([emit_condition(template, tag)])
    return nodes.Expression(nodes.Loop(each, iterable, nodes.ArrowFunction(parameters, body, get_opening_lines(tag))))


def emit_condition(template: TemplateContext, tag: Tag) -> nodes.JsxChild:
    if tag.condition is None:
        return template.emit_bare_tag(tag)
    branches: list[nodes.Branch] = []
    for branch in (tag, *tag.branches):
        if branch.loop is not None and branch is not tag:
            body = nodes.Operand([template.emit_tag(replace(branch, condition=None))])
        else:
            body = nodes.Operand([template.emit_bare_tag(branch)])
        if branch.condition is None:
            return nodes.Expression(nodes.Conditional(branches, body))
        test = template.expressions.emit_value(branch.condition, branch.line)
        branches.append(nodes.Branch(test.code, body, get_opening_lines(branch)))
        # With any other test, `&&` could render 0 or "".
        if test.kind == "boolean" and not tag.branches:
            return nodes.Expression(nodes.LogicalAnd(branches[0]))
    return nodes.Expression(nodes.Conditional(branches, "null"))


def emit_once(template: TemplateContext, tag: Tag, content: nodes.JsxChild) -> nodes.JsxChild:
    cache_key = to_literal(f"{tag.line} {len(template.path)} {tag.name} ")
    if loop_tag := next((outer for outer in reversed(template.path) if outer.loop), None):
        key = loop_tag.find_attribute("key")
        if key is None:
            return content  # Vue ignores `v-once` in a loop without a key.
        cache_key += f" + ({template.expressions.emit_attribute_value(key)})"
    instance = template.scope.emit_instance()
    return nodes.Expression(js(t"{instance}.$renderOnce({cache_key}, () => {nodes.Operand([content])})"))
