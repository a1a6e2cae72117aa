"""Compiles Pug to HTML with the Pug compiler, and maps the parsed nodes back to lines of the Pug source."""

import atexit
import json
import os
import subprocess
import threading
from functools import cache
from pathlib import Path

from v2r.core.errors import TranslationError
from v2r.core.executables import find_executable
from v2r.lang_vue2.parse.markup import Block, Element, Interpolation, Node, Text
from v2r.toolchain.node_tools import install_toolset

_LINE_ATTRIBUTE = "pug-line"
_LOOKAHEAD_LINES = 40
_lock = threading.Lock()


@cache
def _start_compiler(pid: int) -> subprocess.Popen[bytes]:
    """Cached by `pid`, because a forked worker must not share its parent's pipes. The process exits at EOF on stdin."""
    script = install_toolset(Path(__file__).with_name("pug_tool")) / "render.js"
    process = subprocess.Popen([find_executable("node"), script], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    atexit.register(process.__exit__, None, None, None)
    return process


def render_html(block: Block) -> str:
    with _lock:
        process = _start_compiler(os.getpid())
        assert process.stdin and process.stdout
        process.stdin.write(json.dumps(block.content).encode() + b"\n")
        process.stdin.flush()
        if not (line := process.stdout.readline()):
            _start_compiler.cache_clear()
            raise TranslationError("file-limit", "the pug compiler ran out of memory", block.line)
    response = json.loads(line)
    if "error" in response:
        raise TranslationError("syntax", f"pug says: {response['error']}", block.line + response["line"] - 1)
    return str(response["html"])


def restore_lines(nodes: list[Node], block: Block) -> None:
    """Pug reports lines for tags only. An attribute or a text gets the next line that contains its first word."""
    lines = block.content.split("\n")

    def find_line(word: str, start: int) -> int:
        index = start - block.line
        return next(
            (start + offset for offset, line in enumerate(lines[index : index + _LOOKAHEAD_LINES]) if word in line),
            start,
        )

    def assign_lines(node: Node, line: int) -> int:
        if isinstance(node, Element):
            line_markers = [attribute.value for attribute in node.attrs if attribute.name == _LINE_ATTRIBUTE]
            node.attrs = [attribute for attribute in node.attrs if attribute.name != _LINE_ATTRIBUTE]
            node.line = (
                block.line + int(line_markers[0]) - 1
                if line_markers and line_markers[0]
                else find_line(f"<{node.tag}", line)
            )
            for attribute in node.attrs:
                is_shorthand = attribute.name in ("class", "id")
                attribute.line = node.line if is_shorthand else find_line(attribute.name, node.line)
            line = node.open_end_line = max([node.line, *(attribute.line for attribute in node.attrs)])
            for child in node.children:
                line = assign_lines(child, line)
        else:
            parts = node.parts if isinstance(node, Text) else [node.text]
            words = " ".join(part.expression if isinstance(part, Interpolation) else part for part in parts).split()
            line = node.line = find_line(words[0], line) if words else line
            line = find_line(words[-1], line) if words else line
        node.end_line = line = max(line, node.line)
        return line

    line = block.line
    for node in nodes:
        line = assign_lines(node, line)
