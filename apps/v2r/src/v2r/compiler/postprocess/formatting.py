"""Formats all scripts in one oxfmt run, and maps source links to the formatted lines."""

import re
import subprocess
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate

from v2r.compiler.scaffold.model import Scaffold
from v2r.core.conversion import ConvertedFile, Link, collect_outputs
from v2r.core.errors import UserError
from v2r.core.executables import find_executable
from v2r.toolchain.target_tools import ToolWorkspace, install_packages
from v2r.toolchain.tool_config import get_pinned_versions, read_tool_config
from v2r.toolchain.tool_output import ANSI_COLOR, Diagnostic

_FORMATTED_SUFFIXES = (".ts", ".tsx", ".mts", ".js", ".jsx", ".mjs")
_NOT_LETTERS = re.compile(r"[^A-Za-z\n\u00c0-\U0010ffff]+|[\u2000-\u206f\u3000\ufeff]")
_SYNTAX_ERROR = re.compile(
    r"^ +[x\u00d7] (.*)\n(?:.+\n)*? *(?:,-|╭─)\[(?:[^\]\n]*[/\\])?(\d+\.[\w.]+):(\d+):(\d+)\]", re.M
)
_MINIFIED_SUFFIX = ".min.js"


def format_files(files: Sequence[ConvertedFile]) -> list[Diagnostic]:
    """Format the outputs of `files` in place. Return the syntax errors."""
    formatted, syntax_errors = format_scripts(collect_outputs(files))
    for file in files:
        apply_format(file, formatted)
    return syntax_errors


def format_conversion(
    files: Sequence[ConvertedFile], scaffold: Scaffold, diagnostics: Sequence[Diagnostic]
) -> list[Diagnostic]:
    """Format `files` and the scaffold's generated scripts in place. Return `diagnostics` mapped to the new lines."""
    configs = {
        path: text
        for path, text in scaffold.files.items()
        if path.endswith(".mts") or path in scaffold.generated_scripts
    }
    formatted, _ = format_scripts(configs | collect_outputs(files))
    scaffold.files |= {path: formatted[path] for path in configs}
    line_maps = {path: line_map for file in files for path, line_map in apply_format(file, formatted).items()}
    return [line_maps[item.file].map_diagnostic(item) if item.file in line_maps else item for item in diagnostics]


def format_scripts(files: Mapping[str, str | bytes]) -> tuple[dict[str, str], list[Diagnostic]]:
    """Return the formatted scripts among `files`, and the syntax errors. A script with an error is unchanged."""
    scripts = {
        path: text
        for path, text in files.items()
        if isinstance(text, str) and path.endswith(_FORMATTED_SUFFIXES) and not path.endswith(_MINIFIED_SUFFIX)
    }
    # Numeric file names, so that oxfmt neither ignores a path nor treats it as a glob.
    names = {
        path: f"{index}{'.d' * path.endswith('.d.ts')}.{path.rpartition('.')[2]}" for index, path in enumerate(scripts)
    }
    with ToolWorkspace.create_empty() as workspace:
        workspace.write_files({".oxfmtrc.json": read_tool_config("oxfmtrc.json")})
        workspace.write_files({names[path]: text for path, text in scripts.items()})
        formatter = install_packages(get_pinned_versions(["oxfmt"])) / "oxfmt" / "bin" / "oxfmt"
        command = [find_executable("node"), str(formatter), "--no-ignore", "--no-error-on-unmatched-pattern"]
        result = subprocess.run(command, cwd=workspace.directory, capture_output=True, encoding="utf-8", check=False)
        paths = {name: path for path, name in names.items()}
        errors = [
            Diagnostic(paths[name], int(line), int(column), "syntax", message.strip())
            for message, name, line, column in _SYNTAX_ERROR.findall(ANSI_COLOR.sub("", result.stderr))
        ]
        if result.returncode and not errors:
            raise UserError(
                f"oxfmt exited with status {result.returncode}:\n{result.stderr[-1000:]}", "Run `v2r doctor`."
            )
        formatted = {path: (workspace.directory / name).read_bytes().decode() for path, name in names.items()}
    return formatted, sorted(errors)


class FormattedLineMap:
    """Maps lines across formatting by counting letters: a formatter changes only whitespace and punctuation."""

    def __init__(self, before: str, after: str) -> None:
        self._before, self._after = _accumulate_letter_counts(before), _accumulate_letter_counts(after)
        self._lines = after.split("\n")

    def map_range(self, first: int, last: int) -> tuple[int, int]:
        """Map the inclusive line range from `first` to `last` to the formatted text."""
        letters_before, letters_through = (self._before[min(line, len(self._before) - 1)] for line in (first - 1, last))
        limit = len(self._lines) - (self._lines[-1] == "")
        # Lines without letters, such as closing brackets, belong to the preceding range.
        end = max(bisect_right(self._after, letters_through) - 1, bisect_left(self._after, letters_through), 1)
        end = min(end, limit)
        start = min(bisect_right(self._after, letters_before), end)
        while end > start and not self._lines[end - 1].strip():
            end -= 1
        return start, end

    def map_diagnostic(self, diagnostic: Diagnostic) -> Diagnostic:
        line, _ = self.map_range(diagnostic.line, diagnostic.line)
        return Diagnostic(diagnostic.file, line, 1, diagnostic.code, diagnostic.message)


def _accumulate_letter_counts(text: str) -> list[int]:
    return list(accumulate(map(len, _NOT_LETTERS.sub("", text).split("\n")), initial=0))


def apply_format(file: ConvertedFile, formatted: Mapping[str, str]) -> dict[str, FormattedLineMap]:
    """Update the outputs and links of `file` from `formatted`. Return the line map of each changed output."""
    line_maps = {}
    for path, before in file.outputs.items():
        if path in formatted and isinstance(before, str) and formatted[path] != before:
            line_maps[path] = FormattedLineMap(before, formatted[path])
            file.outputs[path] = formatted[path]
    file.links = [
        Link(*link[:3], *line_maps[link.output].map_range(*link[3:])) if link.output in line_maps else link
        for link in file.links
    ]
    return line_maps
