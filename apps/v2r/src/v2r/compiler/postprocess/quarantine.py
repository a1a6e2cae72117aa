"""Comments out each output that would fail the whole build, and reports a gap for it."""

import json
import re
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from v2r.compiler.emit.styles.rewriter import OMITTED_IMPORT_PREFIX
from v2r.compiler.fallbacks import read_source_or_empty, render_fallback_outputs
from v2r.compiler.layout import Layout, get_suffix
from v2r.compiler.scaffold.model import Scaffold
from v2r.core.conversion import ConvertedFile, collect_outputs
from v2r.core.errors import UserError
from v2r.core.gaps import Gap, create_gap
from v2r.lang_vue2.project.app import STYLE_EXTENSIONS, SourceApp
from v2r.toolchain.target_tools import ToolWorkspace, install_packages
from v2r.toolchain.tool_config import get_pinned_versions
from v2r.toolchain.tool_output import Diagnostic

_SCRIPT = Path(__file__).with_name("compile_sheets.mjs")
_MISSING_DEFINITION = re.compile(
    r"undefined|but got ident|cannot perform|no module with|failed to @extend|was not found", re.IGNORECASE
)


def quarantine_scripts(
    files: Sequence[ConvertedFile], errors: Sequence[Diagnostic], app: SourceApp, layout: Layout
) -> None:
    """Replace each output that has a syntax error in `errors` with a fallback module. Its code stays as a comment."""
    first_errors = {error.file: error for error in reversed(errors)}
    for file in files:
        for path in sorted(file.outputs.keys() & first_errors.keys(), key=str):
            error, text = first_errors[path], read_source_or_empty(app, file.source)
            reason = f"its output does not parse ({error.message})"
            gap = create_gap("compiler-fault", reason, file.source, _find_source_line(file, path, error.line), text)
            fallback = render_fallback_outputs(file.source, text, gap, layout, get_suffix(path))
            file.outputs[path] = _comment_out(path, str(file.outputs[path])) + "".join(fallback.values())
            file.gaps.append(gap)


def quarantine_sheets(files: Sequence[ConvertedFile], scaffold: Scaffold, app: SourceApp) -> None:
    contents = collect_outputs(files)
    sheets = {path: str(content) for path, content in contents.items() if path.endswith(STYLE_EXTENSIONS)}
    if "vite.config.mts" not in scaffold.files or not sheets:
        return
    try:
        errors = _compile_sheets(sorted(scaffold.loaded_sheets & sheets.keys()), sheets, scaffold)
    except (UserError, subprocess.SubprocessError) as error:
        scaffold.notes.append(f"The style sheets could not be compiled: {str(error).splitlines()[0]}")
        return
    has_omitted_import = any(OMITTED_IMPORT_PREFIX in text for text in sheets.values())
    for file in files:
        for path in sorted(file.outputs.keys() & errors.keys()):
            gap = _create_style_gap(file, path, *errors[path], has_omitted_import, app)
            notice = f"/* TODO(not migrated): {gap.message.replace('*/', '* /')} */\n"
            file.outputs[path] = _comment_out(path, sheets[path]) + notice
            file.gaps.append(gap)


def _compile_sheets(paths: list[str], sheets: Mapping[str, str], scaffold: Scaffold) -> dict[str, tuple[str, int]]:
    settings = {path: text for path, text in scaffold.files.items() if not path.startswith("public/")}
    with ToolWorkspace.create_empty() as workspace:
        workspace.link_packages(
            install_packages(get_pinned_versions(["vite", "@vitejs/plugin-react", *scaffold.style_tools]))
        )
        if imported := {
            name: version
            for name, version in scaffold.get_required_packages().items()
            if name in scaffold.style_packages
        }:
            workspace.link_packages(install_packages(imported, scaffold.npm_config.get_variables()))
        workspace.write_files(
            {**settings, **sheets, "sheets.json": json.dumps(paths), _SCRIPT.name: _SCRIPT.read_bytes()}
        )
        workspace.run_command(["node", _SCRIPT.name]).check_returncode()
        errors = json.loads((workspace.directory / "errors.json").read_text("utf-8"))
    return {path: (error["message"], error.get("line") or 1) for path, error in errors.items()}


def _create_style_gap(
    file: ConvertedFile, path: str, message: str, line: int, has_omitted_import: bool, app: SourceApp
) -> Gap:
    lines = [text.strip() for text in message.splitlines() if text.strip()] or [""]
    # A Stylus message has a code excerpt before the cause.
    causes = [text for text in lines[1:] if not re.match(r"\d+\||-+\^|at ", text)] if "[stylus]" in lines[0] else []
    cause = (causes or lines)[0].rstrip(".")[:200]
    code = "unmapped-style" if has_omitted_import and _MISSING_DEFINITION.search(message) else "style"
    return create_gap(
        code, cause, file.source, _find_source_line(file, path, line), read_source_or_empty(app, file.source)
    )


def _find_source_line(file: ConvertedFile, output: str, line: int) -> int:
    links = [link for link in file.links if link.output == output]
    link = min(links, key=lambda link: max(link.target_start - line, line - link.target_end), default=None)
    return 1 if link is None else min(link.source_start + max(line - link.target_start, 0), link.source_end)


def _comment_out(path: str, text: str) -> str:
    """Comment out `text`, preserving line numbers."""
    if path.endswith(".css"):
        return f"/* {text.replace('*/', '* /').rstrip()} */\n"
    return "".join(f"// {line}".rstrip() + "\n" for line in text.splitlines())
