"""Reads configuration files. One that can't be read is an error, because ignoring it would change the app."""

import subprocess
from pathlib import Path
from typing import Any

lazy import yaml

from v2r.core.errors import UserError
from v2r.core.executables import find_executable
from v2r.lang_vue2.parse import syntax


def read_config_text(path: Path) -> str:
    """Return the text without a byte order mark and with LF line ends, or "" if `path` is not a file."""
    if not path.is_file():
        return ""
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UserError(f"{path} is not UTF-8 (line {line}).", "Save it as UTF-8.") from None
    except OSError as error:
        raise UserError(f"{path} can't be read: {error.strerror}.", "Check the file's permissions.") from None
    if "\0" in text:
        raise UserError(f"{path} is not UTF-8: it contains zero bytes, as UTF-16 does.", "Save it as UTF-8.")
    return text


def read_yaml_documents(path: Path) -> list[dict[str, Any]]:
    """Scalars stay strings, so that version 1.10 is not read as a number."""
    text = read_config_text(path)
    if not text:
        return []
    try:
        documents = [item for item in yaml.load_all(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)) if item]
    except yaml.YAMLError as error:
        # The parser's message quotes the line, which may contain a token.
        mark = getattr(error, "problem_mark", None)
        raise make_syntax_error(path, mark.line + 1 if mark else 1) from None
    if not all(isinstance(document, dict) for document in documents):
        raise make_syntax_error(path, 1)
    return documents


def check_script(path: Path) -> None:
    """Raise `UserError` if the script is not UTF-8 or has a syntax error. The script is not executed."""
    text = read_config_text(path)
    error = syntax.find_first_error(syntax.parse_script(text, syntax.allows_jsx(path.name)))
    if error is None:
        return
    # tree-sitter rejects some valid programs, so Node decides.
    for input_type in ("module", "commonjs"):
        command = [find_executable("node"), "--check", f"--input-type={input_type}"]
        if subprocess.run(command, input=text.encode(), capture_output=True, check=False).returncode == 0:
            return
    raise make_syntax_error(path, syntax.get_line(error))


def make_syntax_error(path: Path, line: int) -> UserError:
    return UserError(f"{path} has a syntax error on line {line}.", "Correct the file.")
