"""Type-checks, lints and builds a target in a temporary copy with cached packages, so the target is not modified."""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from subprocess import CompletedProcess, TimeoutExpired
from typing import Any, Self

from v2r.core.errors import UserError
from v2r.toolchain import tool_output
from v2r.toolchain.node_tools import install_manifest
from v2r.toolchain.package_scripts import Command, find_command
from v2r.toolchain.sandbox import Sandbox, copy_output
from v2r.toolchain.tool_config import TYPE_TOOLS, get_pinned_versions, read_tool_config, render_tsconfig
from v2r.toolchain.tool_output import Diagnostic

TIMEOUT_SECONDS = 900
_NOT_INSTALLED = ("@playwright/test", "oxfmt")
_LOCAL_PROTOCOLS = ("file:", "link:")
_BUNDLERS = {
    **dict.fromkeys(("vite", "rsbuild", "rspack", "parcel", "farm", "next", "react-router", "umi", "max"), "build"),
    **dict.fromkeys(("react-scripts", "craco", "react-app-rewired"), "build"),
    **dict.fromkeys(("webpack", "rollup", "esbuild"), None),
}
"""The build subcommand of each bundler, or None if it has none."""


def read_manifest(target: Path) -> dict[str, Any]:
    path = target / "package.json"
    try:
        manifest = json.loads(path.read_text("utf-8-sig"))
    except FileNotFoundError:
        raise UserError(f"{target} has no package.json.", "Pass the root directory of the React app.") from None
    except ValueError as error:
        raise UserError(f"{path} is not valid JSON: {error}", "Correct the file.") from None
    if not isinstance(manifest, dict):
        raise UserError(f"{path} is not a JSON object.", "Correct the file.")
    for key in ("config", "dependencies", "devDependencies", "scripts"):
        section = manifest.get(key) or {}
        if not isinstance(section, dict) or (key != "config" and not all(isinstance(v, str) for v in section.values())):
            raise UserError(f"In {path}, {key} is not an object with string values.", "Correct the file.")
    return manifest


def get_dependencies(manifest: Mapping[str, Any]) -> dict[str, str]:
    return {**(manifest.get("dependencies") or {}), **(manifest.get("devDependencies") or {})}


def is_scaffolded(target: Path) -> bool:
    """Whether V2R generated the project in `target`."""
    return (target / "package.json").is_file() and "scaffold" in (read_manifest(target).get("config") or {})


def install_packages(packages: Mapping[str, str], variables: Mapping[str, str] | None = None) -> Path:
    """Return a cached `node_modules` directory that contains `packages`."""
    manifest = json.dumps({"private": True, "dependencies": dict(sorted(packages.items()))})
    return install_manifest(manifest, ["--legacy-peer-deps"], variables) / "node_modules"


class ToolWorkspace:
    """A temporary directory with a target's files and symlinks to its packages."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self._linked_paths: set[Path] = set()

    @classmethod
    @contextmanager
    def create_empty(cls) -> Iterator[Self]:
        with tempfile.TemporaryDirectory(prefix="v2r-workspace-") as temporary:
            yield cls(Path(temporary).resolve())

    @classmethod
    @contextmanager
    def copy_target(
        cls, target: Path, origin: Path | None = None, variables: Mapping[str, str] | None = None
    ) -> Iterator[Self]:
        """Copy `target`. `node_modules` and `file:` packages are resolved from `origin`, which defaults to `target`."""
        manifest, origin = read_manifest(target), origin or target

        def list_excluded(directory: str, names: list[str]) -> set[str]:
            return {"node_modules", ".git", *(["dist"] if Path(directory) == target else [])}

        with cls.create_empty() as workspace:
            shutil.copytree(
                target, workspace.directory, ignore=list_excluded, ignore_dangling_symlinks=True, dirs_exist_ok=True
            )
            workspace._provide_packages(manifest, origin, variables)
            yield workspace

    def write_files(self, files: Mapping[str, str | bytes]) -> None:
        for path, content in files.items():
            (self.directory / path).parent.mkdir(parents=True, exist_ok=True)
            (self.directory / path).write_bytes(content if isinstance(content, bytes) else content.encode())

    def link_packages(self, modules: Path) -> None:
        """Symlink each package in `modules` separately, because tools write their caches into `node_modules`."""
        self._linked_paths.add(modules)
        for entry in modules.iterdir():
            is_group = entry.name.startswith("@") or entry.name == ".bin"
            for package in entry.iterdir() if is_group else [] if entry.name.startswith(".") else [entry]:
                link = self.directory / "node_modules" / package.relative_to(modules)
                link.parent.mkdir(parents=True, exist_ok=True)
                if not os.path.lexists(link):
                    link.symlink_to(package, target_is_directory=package.is_dir())
                    if package.is_symlink() and package.is_dir():  # pnpm's store, or a workspace package.
                        self._linked_paths.add(_find_install_root(package.resolve()))

    def run_command(self, command: Sequence[str], variables: Mapping[str, str] | None = None) -> CompletedProcess[str]:
        """Run `command` in the sandbox, because tools execute the project's configuration files."""
        sandbox = Sandbox(self.directory, sorted(self._linked_paths))
        return sandbox.run(command, self.directory, variables or {}, TIMEOUT_SECONDS)

    def check_types(self) -> list[Diagnostic]:
        tsconfig = self.directory / "tsconfig.json"
        if not tsconfig.is_file():
            if not any((self.directory / "src").rglob("*.ts*")):
                return []
            # A JavaScript project has no tsconfig for the generated TypeScript files.
            self.write_files({tsconfig.name: render_tsconfig("src")})
            self.link_packages(install_packages(get_pinned_versions(TYPE_TOOLS)))
        # With `--noEmit`, a tsconfig that has only `references` checks no file.
        mode = "--build" if re.search(r'"references"\s*:\s*\[\s*\{', tsconfig.read_text("utf-8-sig")) else "--noEmit"
        if not self._has_tool("tsc"):
            self.link_packages(install_packages(get_pinned_versions(["typescript"])))
        return self._run_tool("tsc", [mode, "--pretty"], tool_output.parse_type_errors)

    def run_linter(self) -> list[Diagnostic]:
        """Return lint errors, without warnings. A target with no linter is checked with the default oxlint rules."""
        code_directory = "src" if (self.directory / "src").is_dir() else "."
        has_settings = any(self.directory.glob("eslint.config.*")) or any(self.directory.glob(".eslintrc*"))
        if self._has_tool("eslint") and (has_settings or "eslintConfig" in read_manifest(self.directory)):
            extension_options = [] if any(self.directory.glob("eslint.config.*")) else ["--ext", ".js,.jsx,.ts,.tsx"]
            return self._run_tool(
                "eslint",
                ["--quiet", "--format", "json", *extension_options, code_directory],
                tool_output.parse_eslint_errors,
            )
        if not self._has_tool("oxlint"):
            self.link_packages(install_packages(get_pinned_versions(["oxlint"])))
        if not (self.directory / ".oxlintrc.json").exists():
            self.write_files({".oxlintrc.json": read_tool_config("oxlintrc.json")})
        return self._run_tool(
            "oxlint", ["--quiet", "--format", "json", code_directory], tool_output.parse_oxlint_errors
        )

    def build_site(self, output_directory: Path, script: str | None = None) -> list[Diagnostic]:
        """Build the site into `output_directory`. No package script runs unless `script` names it."""
        if diagnostics := self._run_script(script) if script else self._run_bundler():
            return diagnostics
        sites = [self.directory / name for name in ("dist", "build", "out") if (self.directory / name).is_dir()]
        if not sites:
            return [Diagnostic(None, 1, 1, "build", "The build wrote none of the directories dist, build and out.")]
        copy_output(sites[0], output_directory, self.directory)
        return []

    def _run_script(self, script: str) -> list[Diagnostic]:
        return self._collect_diagnostics("npm", ["npm", "run", script], tool_output.parse_build_errors)

    def _run_bundler(self) -> list[Diagnostic]:
        scripts = {"build": "vite build"} | (read_manifest(self.directory).get("scripts") or {})
        command = find_command(scripts, "build", _is_bundler_command)
        if command is None:
            message = (
                f"The script build ({scripts['build']}) calls no bundler that V2R knows, and V2R runs no package "
                f"script unless target.build_script in the profile names it. Known bundlers: {', '.join(_BUNDLERS)}."
            )
            return [Diagnostic("package.json", 1, 1, "build", message)]
        if command.program == "vite":
            command = command.remove_option("--outDir").add_arguments("--outDir", str(self.directory / "dist"))
        tool, *arguments = command.words
        return self._run_tool(tool, arguments, tool_output.parse_build_errors, command.variables)

    def _provide_packages(self, manifest: Mapping[str, Any], origin: Path, variables: Mapping[str, str] | None) -> None:
        dependencies = get_dependencies(manifest)
        origin_modules = origin / "node_modules"
        for name, version in dependencies.items():
            if version.startswith(_LOCAL_PROTOCOLS) and (directory := origin / version.partition(":")[2]).is_dir():
                # Copied instead of linked, so that its imports resolve in the workspace's `node_modules`.
                ignored = shutil.ignore_patterns("node_modules", ".git")
                shutil.copytree(directory, self.directory / "node_modules" / name, ignore=ignored, dirs_exist_ok=True)
        fetched = {
            name: f"file:{(origin / version[5:]).resolve()}" if version.startswith(_LOCAL_PROTOCOLS) else version
            for name, version in dependencies.items()
            if name not in _NOT_INSTALLED and not (self.directory / "node_modules" / name).exists()
        }
        is_complete = origin_modules.is_dir() and all((origin_modules / name).exists() for name in fetched)
        if fetched:
            self.link_packages(origin_modules if is_complete else install_packages(fetched, variables))

    def _has_tool(self, tool: str) -> bool:
        return (self.directory / "node_modules" / ".bin" / tool).exists()

    def _run_tool(
        self,
        tool: str,
        arguments: list[str],
        parse_output: tool_output.OutputParser,
        variables: Mapping[str, str] | None = None,
    ) -> list[Diagnostic]:
        if not self._has_tool(tool):
            return [Diagnostic("package.json", 1, 1, tool, f"No dependency of the target provides {tool}.")]
        command = [str(self.directory / "node_modules" / ".bin" / tool), *arguments]
        return self._collect_diagnostics(tool, command, parse_output, variables)

    def _collect_diagnostics(
        self,
        tool: str,
        command: list[str],
        parse_output: tool_output.OutputParser,
        variables: Mapping[str, str] | None = None,
    ) -> list[Diagnostic]:
        try:
            result = self.run_command(command, variables)
        except TimeoutExpired:
            return [Diagnostic(None, 1, 1, tool, f"{tool} timed out after {TIMEOUT_SECONDS} seconds.")]
        if result.returncode == 0:
            return []
        stdout, stderr = (text.replace(f"{self.directory}{os.sep}", "") for text in (result.stdout, result.stderr))
        return parse_output(stdout, stderr) or [Diagnostic(None, 1, 1, tool, (stdout + stderr).strip()[-2000:])]


def _is_bundler_command(command: Command) -> bool:
    return command.program in _BUNDLERS and _BUNDLERS[command.program] in (None, *command.arguments)


def _find_install_root(package: Path) -> Path:
    """Return the outermost `node_modules` above `package`, which also contains its dependencies."""
    return next((parent for parent in reversed(package.parents) if parent.name == "node_modules"), package)


def typecheck_target(target: Path, origin: Path | None = None) -> list[Diagnostic]:
    with ToolWorkspace.copy_target(target, origin) as workspace:
        return workspace.check_types()


def lint_target(target: Path, origin: Path | None = None) -> list[Diagnostic]:
    with ToolWorkspace.copy_target(target, origin) as workspace:
        return workspace.run_linter()


def build_target(target: Path, output_directory: Path, origin: Path | None = None) -> list[Diagnostic]:
    with ToolWorkspace.copy_target(target, origin) as workspace:
        return workspace.build_site(output_directory)
