"""Prints a code tree as text, with the links from source lines to output lines that G1 checks."""

from v2r.compiler.jsx.code import Code, Concatenation, CopiedText, LineAnchor, Span
from v2r.compiler.jsx.layout import lay_out_node
from v2r.core.conversion import Link


def print_code(code: Code, output_path: str) -> tuple[str, list[Link]]:
    printer = _Printer()
    printer.write_code(code)
    printer.link_anchor()
    links = [Link(first, last, output_path, start, end) for first, last, start, end in sorted(printer.links)]
    return "".join(printer.chunks), links


def to_text(code: Code) -> str:
    """Print `code` and discard its links."""
    return code if isinstance(code, str) else print_code(code, "")[0]


class _Printer:
    def __init__(self) -> None:
        self.chunks: list[str] = []
        self.links: set[tuple[int, int, int, int]] = set()
        self._output_line = 1
        self._anchor_line = 0
        """The source line of an anchor that only blanks have followed so far; 0 if there is none."""

    def write_code(self, code: Code) -> None:
        if isinstance(code, str):
            self._write_text(code)
        elif isinstance(code, Concatenation):
            for part in code.parts:
                if not isinstance(part, str):
                    self.write_code(part)
                elif part:
                    self._write_text(part)
        elif isinstance(code, CopiedText):
            *lines, last = code.text.split("\n")
            for line, text in enumerate(lines, code.line + 1):
                self._write_text(text + "\n")
                self._anchor_line = line
            self._write_text(last)
        elif isinstance(code, LineAnchor):
            self.link_anchor()
            self._anchor_line = code.line
        elif isinstance(code, Span):
            self.link_anchor()
            start_line = self._output_line
            self.write_code(code.code)
            self.link_anchor()
            self.links.add((*code.lines, start_line, self._output_line))
        else:
            self.write_code(lay_out_node(code))

    def link_anchor(self) -> None:
        if line := self._anchor_line:
            self.links.add((line, line, self._output_line, self._output_line))
            self._anchor_line = 0

    def _write_text(self, text: str) -> None:
        if self._anchor_line and (content := text.lstrip(" \t")):
            if content[0] == "\n":
                self._anchor_line = 0
            else:
                self.link_anchor()
        self.chunks.append(text)
        self._output_line += text.count("\n")
