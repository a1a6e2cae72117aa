"""Checks the TypeScript that V2R copies into targets."""

from v2r.compiler.scaffold.imports import get_support_files
from v2r.stacks.mapping import Mappings
from v2r.toolchain.target_tools import ToolWorkspace, install_packages
from v2r.toolchain.tool_config import TYPE_TOOLS, get_pinned_versions, render_tsconfig
from v2r.toolchain.tool_output import Diagnostic

RUNTIME_PACKAGES = ("i18next", "mobx", "react", "react-dom", "react-router")


def check_support(mappings: Mappings) -> list[Diagnostic]:
    """Return the type errors and lint errors in the runtime and in the support files of `mappings`."""
    with ToolWorkspace.create_empty() as workspace:
        workspace.link_packages(
            install_packages(get_pinned_versions([*TYPE_TOOLS, *RUNTIME_PACKAGES, "oxlint"]) | mappings.packages)
        )
        workspace.write_files({f"src/{path}": text for path, text in get_support_files(mappings).items()})
        workspace.write_files({"tsconfig.json": render_tsconfig("src")})
        return workspace.check_types() + workspace.run_linter()
