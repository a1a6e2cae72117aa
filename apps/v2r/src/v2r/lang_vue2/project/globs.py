"""Translates glob patterns to regular expressions."""

import re

_GLOB_PART = re.compile(r"\*\*/|\*\*|[*?]|\{[^{}]*\}|[@?+*]?\([^()]*\)|\[[^\]]+\]|.", re.DOTALL)
_WILDCARDS = {"**/": "(?:[^/]+/)*", "**": ".*", "*": "[^/]*", "?": "[^/]"}


def compile_glob(glob: str) -> re.Pattern[str]:
    return re.compile("".join(map(_translate_glob_part, _GLOB_PART.findall(glob))))


def _translate_glob_part(part: str) -> str:
    if len(part) == 1 or part in _WILDCARDS:
        return _WILDCARDS.get(part) or re.escape(part)
    if part.startswith("["):
        return part.replace("[!", "[^", 1)
    choices = re.split("[,|]", part.lstrip("@+")[1:-1])
    return f"(?:{'|'.join(compile_glob(choice).pattern for choice in choices)})"
