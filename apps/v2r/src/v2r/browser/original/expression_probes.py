"""Add probes to the branches of one template expression or handler."""

import re

from v2r.browser.original.probes import Probes
from v2r.browser.original.script_probes import Instrumenter
from v2r.lang_vue2.parse import syntax
from v2r.lang_vue2.parse.template_expressions import split_filters

_MAY_BRANCH = re.compile(r"\?(?!\.\D)|&&|\|\||=>|\b(?:function|if|for|switch)\b")


def instrument_expression(code: str, file: str, line: int, probes: Probes, *, is_condition: bool = False) -> str:
    """`code` may be a comma-separated list. With `is_condition`, only its truthiness is used."""
    if not _MAY_BRANCH.search(code):
        return code
    root = syntax.parse_script(f"[{code}\n]", jsx=False)
    if root.has_error:
        probes.add_probe(file, line, "branch", "correct the syntax, so that the expression can be measured")
        return code
    conditions = syntax.get_children(syntax.get_children(syntax.get_children(root)[0])[0])[0] if is_condition else None
    instrumenter = Instrumenter(file, line, probes, is_template=True)
    return instrumenter.instrument_code(f"[{code}\n]", root, True, conditions)[1:-2]


def instrument_filtered_expression(code: str, file: str, line: int, probes: Probes) -> str:
    """For an interpolation or a `v-bind`, where `|` at the top level applies a filter."""
    value, filters = split_filters(code)
    result, position = "", 0
    for prefix, part in [("", value), *((each.name, each.arguments) for each in filters)]:
        if prefix:
            name_end = code.index(prefix, position) + len(prefix)
            result, position = result + code[position:name_end], name_end
        start = code.index(part, position)
        result += code[position:start] + instrument_expression(part, file, line + code.count("\n", 0, start), probes)
        position = start + len(part)
    return result + code[position:]


def instrument_statements(code: str, file: str, line: int, probes: Probes) -> str:
    """For an inline handler, which need not be an expression."""
    if not _MAY_BRANCH.search(code):
        return code
    root = syntax.parse_script(code, jsx=False)
    if root.has_error:
        return instrument_expression(code, file, line, probes)
    return Instrumenter(file, line, probes, is_template=True).instrument_code(code, root, True)
