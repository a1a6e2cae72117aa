"""Build the original in a scratch copy, cached by content. The source repository is never written."""

import hashlib
import shutil
from collections.abc import Collection, Iterable
from dataclasses import dataclass, fields
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel

from flow_core import hash_directory
from v2r.browser.original.bundler_build import build_with_bundler
from v2r.browser.original.bundler_command import (
    check_named_script,
    choose_command,
    format_command,
    list_skipped_commands,
)
from v2r.browser.original.harness_build import build_with_harness
from v2r.browser.original.packages import find_libraries, list_installers
from v2r.browser.original.probes import Probes
from v2r.browser.original.scratch_copy import BUILD_FIX, ScratchCopy, create_scratch_copy, list_outer_files
from v2r.browser.original.unread_configuration import list_unread_configuration
from v2r.browser.recording import Problem
from v2r.config.browser_settings import Original
from v2r.core.errors import UserError
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.files import list_files
from v2r.toolchain.node_tools import get_cache_directory
from v2r.toolchain.package_scripts import Command
from v2r.toolchain.sandbox import copy_output

_INTEGRITY_FIX = "If it is private, name its registry in the app's .npmrc. Otherwise correct the lock file."
_UNHASHED_FIELDS = {
    *("vue_peers", "notes", "committed", "ignored_files"),
    *("root", "local_packages", "lock_file", "workspace_root", "npm_config", "env_dir", "ignored_config_files"),
}
"""Fields of `SourceApp` that do not affect the build, or that contain absolute paths."""


class IntegrityError(UserError):
    """A package's hash differs from the lock file's. No fallback may install it."""


class BuildReport(BaseModel):
    errors: list[str] = []
    """Build errors that may make a page throw or stay blank although the app itself works."""
    notes: list[str] = []
    doubts: list[Problem] = []


@dataclass(frozen=True)
class OriginalBuild:
    name: str
    probes: Probes
    report: BuildReport


def get_build_directory(name: str) -> Path:
    """Return the cached site of the build `name`. It may not exist, because the user may clear the cache."""
    return get_cache_directory("originals") / name / "dist"


def load_probes(name: str) -> Probes:
    return Probes.model_validate_json((get_build_directory(name).parent / "probes.json").read_bytes())


def digest_files(root: Path, files: Iterable[str]) -> str:
    digest = hashlib.sha256()
    for file in sorted(files):
        digest.update(file.encode() + hashlib.sha256((root / file).read_bytes()).digest())
    return digest.hexdigest()


def digest_configuration(app: SourceApp) -> str:
    """Hash all inputs of the build except the app's modules."""
    field_values = [
        _serialize_field(getattr(app, field.name)) for field in fields(app) if field.name not in _UNHASHED_FIELDS
    ]
    # Hashed by content, so that a copy of the app in another directory has the same key.
    paths = [path for path in (app.lock_file, *app.npm_config.files) if path]
    field_values += [hashlib.sha256(path.read_bytes()).digest() for path in paths]
    libraries = [digest_files(path, list_files(path)) for path in find_libraries(app).values()]
    build_files = [file for file in app.files if not _is_module(app, file)]
    outer_files = digest_files(app.root / app.package_dir, list_outer_files(app))
    parts = [field_values, libraries, digest_files(app.root, build_files), outer_files]
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def _serialize_field(value: object) -> object:
    """Sets are sorted, because their order differs between processes."""
    return sorted(value) if isinstance(value, frozenset) else value


def _is_module(app: SourceApp, file: str) -> bool:
    """Files outside the source directory are build inputs, because a bundler's configuration can load any of them."""
    if app.source_dir == ".":
        return "/" in file or file.endswith(".vue")
    return file.startswith(f"{app.source_dir}/") or file.endswith(".md")


def build_original(
    app: SourceApp, used_files: Collection[str], settings: Original, retry: bool = False
) -> OriginalBuild:
    """`used_files` get probes. `retry` repeats a cached build that has errors."""
    if not app.entries:
        raise UserError(f"{app.root} has no entry point.", "Set source.entry_glob in the profile.")
    check_named_script(app, settings)
    parts = [
        hash_directory(Path(__file__).parent, {"__pycache__"}),
        digest_configuration(app),
        digest_files(app.root, app.files),
        sorted(used_files),
        settings,
    ]
    directory = get_cache_directory("originals", hashlib.sha256(repr(parts).encode()).hexdigest()[:20])
    report_file = directory / "report.json"
    with FileLock(directory / ".lock"):
        if not report_file.exists() or (retry and _load_report(report_file).errors):
            report_file.unlink(missing_ok=True)
            report = _run_build(app, used_files, settings, directory)
            _report_skipped_commands(app, settings, report)
            report_file.write_text(report.model_dump_json(), "utf-8")
        return OriginalBuild(directory.name, load_probes(directory.name), _load_report(report_file))


def _load_report(path: Path) -> BuildReport:
    return BuildReport.model_validate_json(path.read_bytes())


def _run_build(app: SourceApp, used_files: Collection[str], settings: Original, directory: Path) -> BuildReport:
    reason, errors = "the app has no bundler that V2R can call", []
    if command := choose_command(app, settings):
        try:
            return _build_with_toolchain(app, used_files, settings, command, directory)
        except IntegrityError:
            raise
        except UserError as error:
            reason = f"`{format_command(command)}` failed: {error.cause}"
            errors.append(f"V2R used its harness, because {reason}")
    with create_scratch_copy(app, used_files) as copy:
        errors += build_with_harness(app, used_files, settings, copy)
        if not copy.output_directory.exists():
            raise UserError("\n".join(["The original can't be built.", *errors[:4]]), BUILD_FIX)
        _store_output(copy, directory)
    notes = [f"The original was built by V2R's harness, because {reason}"]
    return BuildReport(errors=errors, notes=notes, doubts=_create_doubts(app, reason))


def _build_with_toolchain(
    app: SourceApp, used_files: Collection[str], settings: Original, command: Command, directory: Path
) -> BuildReport:
    """Try each installer in order. Raises the first build error, or else the first install error."""
    build_errors: list[UserError] = []
    install_errors: list[UserError] = []
    installers = list_installers(app, settings.packages)
    # Remember a failure of the first `node_modules` layout, so that editing a module does not repeat it.
    key = hashlib.sha256(repr([digest_configuration(app), settings]).encode()).hexdigest()[:20]
    marker = get_cache_directory("originals", "second-layout") / key
    for installer in installers[1:] if marker.exists() else installers:
        if build_errors and installer is installers[-1]:
            break  # Unlocked versions are used only if the locked ones cannot be installed.
        try:
            installation = installer.install()
        except UserError as error:
            if "EINTEGRITY" in error.cause:
                raise IntegrityError(
                    f"A package differs from the one in the lock file: {error.cause}", _INTEGRITY_FIX
                ) from None
            install_errors.append(error)
            continue
        with create_scratch_copy(app, used_files) as copy:
            try:
                build_with_bundler(app, command, settings, installation, copy)
            except UserError as error:
                build_errors.append(error)
                continue
            _store_output(copy, directory)
            if build_errors:
                marker.touch()
            return BuildReport(notes=installer.notes)
    raise (build_errors or install_errors)[0]


def _report_skipped_commands(app: SourceApp, settings: Original, report: BuildReport) -> None:
    commands, calls_bundler = list_skipped_commands(app, settings)
    if not commands:
        return
    message = f"The original was built without these commands of its build script: {'; '.join(map(str, commands))}."
    report.notes.append(message)
    if not calls_bundler:  # The skipped commands may set the bundler's mode or configuration.
        fix = f"To run that script in the sandbox, set browser.original.build to {app.build.script} in the profile."
        report.doubts.append(Problem(code="original-approximated", message=message, fix=fix))


def _create_doubts(app: SourceApp, reason: str) -> list[Problem]:
    if not (unread := list_unread_configuration(app)):
        return []
    message = f"V2R's harness built the original without this configuration: {', '.join(unread)}."
    return [Problem(code="original-approximated", message=message, fix=f"{BUILD_FIX} It was used because {reason}")]


def _store_output(copy: ScratchCopy, directory: Path) -> None:
    shutil.rmtree(directory / "dist", ignore_errors=True)
    copy_output(copy.output_directory, directory / "dist", copy.root)
    (directory / "probes.json").write_text(copy.probes.model_dump_json(exclude_defaults=True), "utf-8")
