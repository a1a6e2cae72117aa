"""Type-checks, lints and builds file trees in a scratch directory, once per distinct tree."""

import shutil
from pathlib import Path
from typing import NamedTuple, Self

from flow_core import Manifest, hash_value
from v2r.core.findings import Finding
from v2r.workflow.delivery.repository import TargetRepository
lazy from v2r.compiler.target.registries import get_install_variables
lazy from v2r.lang_vue2.project.packages.npm_config import NpmConfig
lazy from v2r.toolchain.target_tools import ToolWorkspace
lazy from v2r.toolchain.tool_output import Diagnostic


class BuildResult(NamedTuple):
    static_findings: list[Finding]
    """From the type checker and the linter."""
    build_findings: list[Finding]
    site_directory: Path


class TreeBuilder:
    """A context manager, which removes `scratch_directory` on entry and on exit."""

    def __init__(self, scratch_directory: Path, npm_config: NpmConfig, build_script: str | None) -> None:
        self._scratch_directory, self._npm_config, self._build_script = scratch_directory, npm_config, build_script
        self._results: dict[tuple[str, bool], BuildResult] = {}

    def __enter__(self) -> Self:
        shutil.rmtree(self._scratch_directory, ignore_errors=True)
        return self

    def __exit__(self, *error: object) -> None:
        shutil.rmtree(self._scratch_directory, ignore_errors=True)

    def check_tree(self, target: TargetRepository, tree: Manifest, *, build_only: bool = False) -> BuildResult:
        """With `build_only`, the type checker and the linter are skipped."""
        tree_hash = hash_value(tree)
        if cached := self._results.get((tree_hash, False)) or self._results.get((tree_hash, build_only)):
            return cached
        directory = self._scratch_directory / "tree"
        site_directory = self._scratch_directory / f"dist-{len(self._results)}"
        target.export_tree(tree, directory)
        variables = get_install_variables(self._npm_config, target.root)
        with ToolWorkspace.copy_target(directory, target.root if target.root.is_dir() else None, variables) as tools:
            static_findings = []
            if not build_only:
                static_findings += _to_findings("types", tools.check_types()) + _to_findings("lint", tools.run_linter())
            build_findings = _to_findings("build", tools.build_site(site_directory, self._build_script))
        result = self._results[tree_hash, build_only] = BuildResult(static_findings, build_findings, site_directory)
        return result


def _to_findings(code: str, diagnostics: list[Diagnostic]) -> list[Finding]:
    return [
        Finding(
            gate="G2",
            code=code,
            message=f"{each.file}:{each.line}: {each.message}" if each.file else each.message,
            target_file=each.file,
            target_line=each.line,
            details={"rule": each.code},
        )
        for each in diagnostics
    ]
