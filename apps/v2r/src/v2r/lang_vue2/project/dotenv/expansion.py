"""`$NAME` expansion as in the dotenv-expand releases that Vue CLI and Vite bundle.

Each function expands `value` with `variables`, and raises `RecursionError` for a cycle on which that release does not
terminate.
"""

import re
from collections.abc import Mapping

_REFERENCE_V5 = re.compile(r"(?P<before>.?)(?P<reference>\$\{?(?P<name>\w*)\}?)", re.ASCII)
_REFERENCE_V8 = re.compile(r"(?P<before>.?)(?P<reference>\$\{*(?P<name>\w*)(?::-(?P<default>[\w/]*))?\}*)", re.ASCII)
_REFERENCE_V10 = re.compile(r"\$\{?(?P<name>\w+)(?::-(?P<default>[^}\\]*))?\}?", re.ASCII)
_REFERENCE_V11 = re.compile(
    r"(?P<escape>\\)?\$\{?(?P<name>[\w.]+)(?::?-(?P<default>(?:\$\{[^}]*\}|[^}])+))?\}?", re.ASCII
)
_REFERENCE_V12 = re.compile(r"(?<!\\)\$(?:\{([^{}]+)\}|([A-Za-z_]\w*))", re.ASCII)
_MAX_SUBSTITUTIONS = 1000


def expand_v5(value: str, variables: Mapping[str, str]) -> str:
    """No defaults. A `$` without a name is removed."""
    result = value
    for match in _REFERENCE_V5.finditer(value):
        if match["before"] == "\\":
            result = result.replace(match[0], match["reference"], 1)
        else:
            result = result.replace(match["reference"], expand_v5(variables.get(match["name"], ""), variables), 1)
    return result


def expand_v8(value: str, variables: Mapping[str, str]) -> str:
    """Adds `${NAME:-default}`, which also removes the next reference as if it were nested in the default."""
    result, matches = value, list(_REFERENCE_V8.finditer(value))
    while matches:
        match = matches.pop(0)
        if match["before"] == "\\":
            result = result.replace(match[0], match["reference"], 1)
        elif match["name"]:
            replacement = variables.get(match["name"]) or match["default"] or ""
            if match["default"] is not None and replacement and matches:
                result = result.replace(matches.pop(0)[0], "", 1)
            result = result.replace(match["reference"], expand_v8(replacement, variables), 1)
    return result


def expand_v10(value: str, variables: Mapping[str, str]) -> str:
    """Substitutes from right to left. A default overrides a variable that only the files define."""
    dollar_signs = list(re.finditer(r"(?<!\\)\$", value))
    match = _REFERENCE_V10.match(value, dollar_signs[-1].start()) if dollar_signs else None
    if match is None:
        return value.replace(r"\$", "$")
    return expand_v10(value.replace(match[0], match["default"] or variables.get(match["name"], ""), 1), variables)


def expand_v11(value: str, variables: Mapping[str, str]) -> str:
    """Adds `${NAME-default}`. Names may contain dots."""

    def replace_reference(match: re.Match[str]) -> str:
        if match["escape"]:
            return match[0][1:]
        if replacement := variables.get(match["name"]):
            return replacement if replacement == value else expand_v11(replacement, variables)
        default = match["default"] or ""
        return expand_v11(default, variables) if default.startswith("$") else default

    return _REFERENCE_V11.sub(replace_reference, value).replace(r"\$", "$")


def expand_v12(value: str, variables: Mapping[str, str]) -> str:
    """Adds `${NAME:+alternative}`, and substitutes from the innermost reference outwards."""
    seen = set()
    for _ in range(_MAX_SUBSTITUTIONS):
        match = _REFERENCE_V12.search(value)
        if match is None:
            break
        seen.add(value)
        name, operator, operand = (*re.split(r"(:?[-+])", match[1] or match[2], maxsplit=1), "", "")[:3]
        current = variables.get(name)
        if operator.endswith("+"):
            replacement = operand if current else ""
        else:
            replacement = current if current and current not in seen else operand
        value = value.replace(match[0], replacement, 1)
        if value == current:
            break
    else:
        raise RecursionError
    return value.replace(r"\$", "$")
