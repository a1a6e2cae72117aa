"""The instrumented copy of the source app, and the sandbox in which it is built."""

import os
import re
import shutil
import subprocess
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from v2r.browser.original.instrument import write_instrumented
from v2r.browser.original.probes import Probes
from v2r.core.errors import UserError
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.files import list_files
from v2r.toolchain.sandbox import Sandbox

BUILD_FIX = (
    "Under browser.original in the profile, name a `build` script, other `packages`, or the `url` where it runs."
)

_TIMEOUT_SECONDS = 1800
_CREDENTIAL_FILES = (".npmrc", ".yarnrc", ".yarnrc.yml", ".netrc", ".sentryclirc")
_WORKSPACE_FILES = ("tsconfig*.json", ".browserslistrc", "postcss.config.*", ".postcssrc*", "babel.config.*")
_PARENT_COUNT = 4
"""How many directories above the package exist in the sandbox. Configurations use paths such as ../../templates."""
_STACK_FRAME = re.compile(r"\n +at .*")
_ANSI_ESCAPE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")


@dataclass(frozen=True)
class ScratchCopy:
    root: Path
    app_directory: Path
    """The copy of `SourceApp.root`."""
    package_directory: Path
    probes: Probes

    @property
    def output_directory(self) -> Path:
        return self.package_directory / "dist"

    def run_command(
        self, command: Sequence[str], cwd: Path, variables: Mapping[str, str], readable: Sequence[Path]
    ) -> None:
        """Raises `UserError` if the command fails."""
        try:
            result = Sandbox(self.root, readable).run(command, cwd, variables, _TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired:
            raise UserError(f"The build did not exit within {_TIMEOUT_SECONDS} seconds.", BUILD_FIX) from None
        if result.returncode:
            output = _STACK_FRAME.sub("", _ANSI_ESCAPE.sub("", f"{result.stdout}\n{result.stderr}"))
            summary = " ".join(self.remove_paths(output).split())
            raise UserError(summary if len(summary) < 1000 else f"{summary[:400]} ... {summary[-600:]}", BUILD_FIX)

    def remove_paths(self, text: str) -> str:
        return text.replace(f"{self.app_directory}/", "")

    def add_public_files(self, app: SourceApp) -> None:
        """Copy the public directory into the output, without replacing what the build wrote."""
        for file in app.list_files_under(f"{app.public_dir}/") if app.public_dir else ():
            self.add_output_file(app.root / file, Path(app.public_prefix, Path(file).relative_to(app.public_dir or "")))

    def add_output_file(self, source: Path, path: Path) -> None:
        destination = self.output_directory / path
        # The build may have created a symbolic link that points outside the sandbox.
        is_inside = destination.resolve().is_relative_to(self.root)
        if is_inside and not destination.exists() and source.name not in _CREDENTIAL_FILES:
            destination.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, destination)


@contextmanager
def create_scratch_copy(app: SourceApp, used_files: Collection[str]) -> Iterator[ScratchCopy]:
    with TemporaryDirectory(prefix="v2r-original-", ignore_cleanup_errors=True) as temporary:
        root = Path(temporary).resolve()
        parts = [*["parent"] * _PARENT_COUNT, *app.root.parts[1:]]
        app_directory = root.joinpath(*parts[-1 - _PARENT_COUNT - app.package_dir.count("..") :])
        package_directory = (app_directory / app.package_dir).resolve()
        probes = write_instrumented(app, used_files, app_directory)
        for file in list_outer_files(app):
            (package_directory / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(app.root / app.package_dir / file, package_directory / file)
        for name in _CREDENTIAL_FILES:
            for path in list(root.rglob(name)):
                path.unlink()
        yield ScratchCopy(root, app_directory, package_directory, probes)


def list_outer_files(app: SourceApp) -> list[str]:
    """The build's inputs outside `app.root`, relative to the package directory."""
    package_directory = (app.root / app.package_dir).resolve()
    paths = {*filter(Path.is_file, (app.env_dir or package_directory).resolve().glob(".env*"))}
    if app.workspace_root:
        paths.update(path for pattern in _WORKSPACE_FILES for path in app.workspace_root.glob(pattern))
    if app.package_dir.startswith(".."):
        paths.update(package_directory / file for file in list_files(package_directory))
    outer = [os.path.relpath(path, package_directory) for path in paths if not path.is_relative_to(app.root)]
    return sorted(path for path in outer if Path(path).parts.count("..") <= _PARENT_COUNT)
