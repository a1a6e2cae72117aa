"""Finds identifiers and member expressions in emitted scripts, excluding comments, strings and JSX text."""

import re
from collections.abc import Iterator, Mapping

from v2r.lang_vue2.parse.syntax import allows_jsx, parse_script
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS

_TEXT_NODE_TYPES = frozenset({"comment", "html_comment", "string_fragment", "jsx_text", "regex_pattern"})


def find_in_code(outputs: Mapping[str, str | bytes], pattern: str, keyword: str = "") -> Iterator[re.Match[str]]:
    """Yield the matches of `pattern` that start in a code token of a script among `outputs`.

    For speed, only scripts that contain `keyword` are searched, and only those with a match are parsed.
    """
    for path, content in outputs.items():
        if not (isinstance(content, str) and path.endswith(SCRIPT_EXTENSIONS) and keyword in content):
            continue
        root, position, offset = None, 0, 0
        for match in re.finditer(pattern, content):
            root = root or parse_script(content, allows_jsx(path))
            offset += len(content[position : match.start()].encode())
            position = match.start()
            token = root.descendant_for_byte_range(offset, offset + 1)
            if token is not None and token.type not in _TEXT_NODE_TYPES:
                yield match


def has_reference(outputs: Mapping[str, str | bytes], name: str) -> bool:
    """Whether a script among `outputs` contains the identifier or dotted path `name` as code."""
    return any(find_in_code(outputs, rf"(?<![\w$]){re.escape(name)}(?![\w$])", name))
