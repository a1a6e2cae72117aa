"""Runs tsc on a conversion and widens types until a fixed point, for at most `MAX_ROUNDS` rounds."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain
from pathlib import Path

from v2r.compiler.layout import Layout
from v2r.compiler.postprocess.widening import widen_module
from v2r.compiler.scaffold.known_globals import NEVER_GLOBAL
from v2r.compiler.scaffold.model import Scaffold
from v2r.compiler.target.config import OutputConfig
from v2r.compiler.target.react_versions import get_react_versions
from v2r.compiler.target.registries import get_install_variables
from v2r.core.conversion import ConvertedFile, collect_outputs
from v2r.core.errors import TranslationError, UserError
from v2r.lang_vue2.script.free_names import find_free_names
from v2r.toolchain.node_tools import get_package_name
from v2r.toolchain.target_tools import ToolWorkspace, install_packages
from v2r.toolchain.tool_config import TYPE_TOOLS, get_pinned_versions, render_tsconfig
from v2r.toolchain.tool_output import Diagnostic

MAX_ROUNDS = 8
_CHECKED_SUFFIXES = (".ts", ".tsx", ".json")
_UNDEFINED_NAME = re.compile(r"(?:Cannot find name|in scope for the shorthand property) '([\w$]+)'")
_UNTYPED_MODULE = re.compile(r"(?:declaration file for module|side-effect import of) '([^']+)'")


def widen_types(
    files: Sequence[ConvertedFile], scaffold: Scaffold, layout: Layout, target: OutputConfig, source: Path
) -> list[Diagnostic]:
    """Update `files` and the declarations of `scaffold` in place. Return the remaining type errors."""
    files_by_output = {path: file for file in files for path in file.outputs if path.endswith((".ts", ".tsx"))}
    if not files_by_output:
        return []
    with _open_workspace(files, scaffold, layout, target) as (workspace, prefix):
        contents = scaffold.files | collect_outputs(files)
        changed = {path: content for path, content in contents.items() if path.endswith(_CHECKED_SUFFIXES)}
        for round_number in range(MAX_ROUNDS + 1):
            workspace.write_files({prefix + path: content for path, content in changed.items()})
            by_path = _group_by_path(workspace.check_types(), prefix)
            diagnostics = list(chain.from_iterable(by_path.values()))
            if round_number == MAX_ROUNDS:
                break
            failing = {path: files_by_output[path] for path in by_path if path in files_by_output}
            for path, file in failing.items():
                _accept_free_names(by_path[path], source, file.source, scaffold)
            changed = dict(_update_declarations(diagnostics, scaffold, layout))
            for path, file in failing.items():
                if widened := widen_module(str(file.outputs[path]), by_path[path], jsx=path.endswith("x")):
                    file.outputs[path] = changed[path] = widened.code
                    file.untyped_fields = min(file.fields, file.untyped_fields + widened.field_count)
            if not changed:
                break
    return diagnostics


def _group_by_path(diagnostics: Sequence[Diagnostic], prefix: str) -> dict[str, list[Diagnostic]]:
    """Group `diagnostics` by their file path without `prefix`, sorted by path."""
    groups = defaultdict(list)
    for diagnostic in diagnostics:
        groups[(diagnostic.file or "").removeprefix(prefix)].append(diagnostic)
    return dict(sorted(groups.items()))


@contextmanager
def _open_workspace(
    files: Sequence[ConvertedFile], scaffold: Scaffold, layout: Layout, target: OutputConfig
) -> Iterator[tuple[ToolWorkspace, str]]:
    """Yield a workspace and the path prefix of the target inside it."""
    with ExitStack() as stack:
        if target.project and target.root:
            variables = get_install_variables(scaffold.npm_config, target.project)
            workspace = stack.enter_context(ToolWorkspace.copy_target(target.project, variables=variables))
            directory = target.root.resolve().relative_to(target.project.resolve()).as_posix()
            yield workspace, "" if directory == "." else f"{directory}/"
            return
        workspace = stack.enter_context(ToolWorkspace.create_empty())
        workspace.write_files({"tsconfig.json": render_tsconfig(layout.code_directory)})
        declared = get_react_versions(target)
        type_tools = {name: declared.get(name, version) for name, version in get_pinned_versions(TYPE_TOOLS).items()}
        workspace.link_packages(install_packages(type_tools | scaffold.packages.pinned))
        _use_inherited_types(workspace, files, scaffold, layout)
        yield workspace, ""


def _use_inherited_types(
    workspace: ToolWorkspace, files: Sequence[ConvertedFile], scaffold: Scaffold, layout: Layout
) -> None:
    """Link the source's packages if it has TypeScript files, which use their types. Otherwise they stay untyped."""
    packages = scaffold.packages
    if not packages.inherited or not any(file.source.endswith((".ts", ".tsx")) for file in files):
        return
    try:
        workspace.link_packages(
            install_packages(packages.inherited | packages.types, scaffold.npm_config.get_variables())
        )
    except UserError:
        scaffold.notes.append("The source's packages could not be installed, so the target treats them as untyped.")
        return
    typed = packages.inherited.keys() - packages.aliases.keys() - layout.hosted_packages.keys()
    scaffold.untyped_packages = {name for name in scaffold.untyped_packages if get_package_name(name) not in typed}
    scaffold.update_declarations(layout)


def _accept_free_names(diagnostics: Sequence[Diagnostic], root: Path, path: str, scaffold: Scaffold) -> None:
    """Declare as globals the names that are undefined in the source too. Other undefined names stay errors."""
    missing = _find_undefined_names(diagnostics) - scaffold.known_globals - NEVER_GLOBAL
    with suppress(TranslationError):
        for name, line in sorted(find_free_names(root / path, missing).items() if missing else ()):
            scaffold.known_globals.add(name)
            scaffold.notes.append(
                f"{path}:{line} uses {name}, which the source defines nowhere. It is taken for a global: "
                "if it is none, that line throws in both apps."
            )


def _find_undefined_names(diagnostics: Sequence[Diagnostic]) -> set[str]:
    return {name for diagnostic in diagnostics for name in _UNDEFINED_NAME.findall(diagnostic.message)}


def _update_declarations(diagnostics: Sequence[Diagnostic], scaffold: Scaffold, layout: Layout) -> dict[str, str]:
    messages = "\n".join(diagnostic.message for diagnostic in diagnostics)
    names = scaffold.known_globals & _find_undefined_names(diagnostics)
    declared = scaffold.packages.inherited
    modules = {name for name in _UNTYPED_MODULE.findall(messages) if get_package_name(name) in declared}
    if names <= scaffold.untyped_globals and modules <= scaffold.untyped_packages:
        return {}
    scaffold.untyped_globals |= names
    scaffold.untyped_packages |= modules
    return scaffold.update_declarations(layout)
