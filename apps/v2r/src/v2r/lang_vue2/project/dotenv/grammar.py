"""The `.env` grammars of the dotenv releases that Vue CLI and Vite bundle."""

import re

_NAME = r"(?P<name>[A-Za-z0-9_.-]+)"
_QUOTED = "|".join(rf"\s*{quote}(?:\\{quote}|[^{quote}])*{quote}" for quote in "'\"`")
_LINE_V10 = re.compile(rf"\s*{_NAME}\s*=\s*(?P<value>.*)")
_LINE_V14 = re.compile(rf"""\s*{_NAME}\s*=\s*(?P<value>"[^"]*"|'[^']*'|.*?)(?:\s+#.*)?""")
_ENTRY_V16 = re.compile(
    rf"^\s*(?:export\s+)?{_NAME}(?:\s*=\s*?|:\s+?)(?P<value>{_QUOTED}|[^#\n]+)?\s*(?:#.*)?$", re.MULTILINE
)


def parse_v10(text: str) -> dict[str, str]:
    """dotenv 10 and earlier: a `#` after a value is part of the value."""
    return _parse_lines(text, _LINE_V10)


def parse_v14(text: str) -> dict[str, str]:
    """dotenv 14: a `#` after whitespace starts a comment."""
    return _parse_lines(text, _LINE_V14)


def parse_v16(text: str) -> dict[str, str]:
    """dotenv 16: `export`, backticks and multiline values. Any `#` outside quotes starts a comment."""
    variables = {}
    for entry in _ENTRY_V16.finditer(text):
        literal = (entry["value"] or "").strip()
        value = literal[1:-1] if len(literal) > 1 and literal[0] == literal[-1] in "'\"`" else literal
        variables[entry["name"]] = value.replace(r"\n", "\n").replace(r"\r", "\r") if literal[:1] == '"' else value
    return variables


def _parse_lines(text: str, grammar: re.Pattern[str]) -> dict[str, str]:
    variables = {}
    for entry in filter(None, map(grammar.fullmatch, text.split("\n"))):
        literal = entry["value"]
        if len(literal) > 1 and literal[0] == literal[-1] in "'\"":
            variables[entry["name"]] = literal[1:-1].replace(r"\n", "\n") if literal[0] == '"' else literal[1:-1]
        else:
            variables[entry["name"]] = literal.strip()
    return variables
