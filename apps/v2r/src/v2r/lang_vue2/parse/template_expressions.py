"""Parses the template expression syntax that is not JavaScript: filters and `v-for`."""

import re
from typing import NamedTuple

from v2r.core.errors import TranslationError

_TOKEN = re.compile(
    r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`|(?:^|(?<=[(,=:!&|?]))\s*/(?:\\.|[^/\\\n])+/|\|\||[|()\[\]{}]""",
    re.DOTALL,
)
_LOOP = re.compile(r"(.*?)\s+(?:in|of)\s+(.*)", re.DOTALL)


class Filter(NamedTuple):
    name: str
    arguments: str


class Loop(NamedTuple):
    parameters: str
    source: str


def split_filters(expression: str) -> tuple[str, list[Filter]]:
    if "|" not in expression:
        return expression, []
    depth, pipe_offsets = 0, [-1]
    for token in _TOKEN.finditer(expression):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == "|" and not depth:
            pipe_offsets.append(token.start())
    value, *calls = (
        expression[start + 1 : end].strip() for start, end in zip(pipe_offsets, [*pipe_offsets[1:], None], strict=True)
    )
    return value, [Filter(call.partition("(")[0].strip(), call.partition("(")[2].removesuffix(")")) for call in calls]


def parse_loop(expression: str, line: int) -> Loop:
    match = _LOOP.fullmatch(expression.strip())
    if match is None:
        raise TranslationError("syntax", f'v-for="{expression}" lacks "in"', line)
    return Loop(match[1].strip().removeprefix("(").removesuffix(")").strip(), match[2].strip())
