"""Build the original with its own bundler, configuration and packages."""

import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from v2r.browser.original.bundler_command import WEBPACK_API
from v2r.browser.original.packages import find_libraries
from v2r.browser.original.scratch_copy import BUILD_FIX, ScratchCopy
from v2r.config.browser_settings import Original
from v2r.core.errors import UserError
from v2r.core.git import try_git
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.packages.manifest import read_manifest
from v2r.toolchain.package_scripts import Command
from v2r.toolchain.sandbox import copy_output

_SCRIPTS = Path(__file__).with_name("bundler")
_REMOTE_SCRIPT = re.compile(rb"""<script\b[^>]*?\ssrc=["']?((?:https?:)?//[^\s"'>?#]+)""")


def build_with_bundler(
    app: SourceApp, command: Command, settings: Original, installation: Path, copy: ScratchCopy
) -> None:
    """Write the site to `copy.output_directory`. Raises `UserError` if the toolchain fails."""
    _copy_packages(app, installation, copy)
    _create_repository(copy.package_directory)
    _apply_patches(copy.package_directory)
    for name in (".eslintignore", ".stylelintignore"):  # Probes would fail a lint that is part of the build.
        (copy.package_directory / name).write_text("**/*\n", "utf-8")
    arguments, variables = _redirect_output(command, copy)
    program = arguments[0]
    if program not in ("node", "npm") and not (copy.package_directory / "node_modules/.bin" / program).exists():
        raise UserError(f"No installed dependency provides {program}.", BUILD_FIX)
    copy.run_command(
        arguments,
        copy.package_directory,
        _create_variables(app, variables),
        readable=[_SCRIPTS],
    )
    if settings.build:
        _collect_script_output(settings, copy)
    else:
        _complete_output(app, command, copy)
    _localize_public_path(copy)


def _copy_packages(app: SourceApp, installation: Path, copy: ScratchCopy) -> None:
    """Copied, not linked: builds write into `node_modules`, and loader rules match real paths below it."""
    modules = copy.package_directory / "node_modules"
    if (installation / "node_modules").is_dir():
        (installation / "node_modules").copy(modules, follow_symlinks=False, preserve_metadata=True)
    for name, library in find_libraries(app).items():
        shutil.copytree(
            library, modules / name, ignore=shutil.ignore_patterns("node_modules", ".*"), dirs_exist_ok=True
        )
    for name in (
        read_manifest(copy.package_directory).dependencies.keys() & app.aliases.keys() - app.dependencies.keys()
    ):
        (modules / name).parent.mkdir(parents=True, exist_ok=True)
        if not (modules / name).exists():
            (modules / name).symlink_to(copy.app_directory / app.aliases[name], target_is_directory=True)


def _create_repository(directory: Path) -> None:
    """Many configurations read the git revision. The real `.git` is not copied, because it may contain credentials."""
    options = ["user.name=V2R", "user.email=v2r@localhost", "commit.gpgSign=false"]
    try_git(directory, "init", "--quiet", "--template=")
    try_git(directory, *(word for option in options for word in ("-c", option)), "commit", "--allow-empty", "-mBuild")


def _apply_patches(directory: Path) -> None:
    """Apply the patches of patch-package, because the app's install script never runs."""
    if "patch-package" in read_manifest(directory).dependencies:
        for patch in sorted(directory.glob("patches/**/*.patch")):
            if (result := try_git(directory, "apply", "--ignore-whitespace", str(patch))).returncode:
                raise UserError(f"{patch.name} does not apply: {result.stderr.decode(errors='replace')}", BUILD_FIX)


def _redirect_output(command: Command, copy: ScratchCopy) -> tuple[list[str], Mapping[str, str]]:
    """Return the arguments and environment variables that make `command` write to `copy.output_directory`."""
    output = str(copy.output_directory)
    if command.program == "vite":  # As preload.cjs does for webpack.
        command = command.remove_option("--minify").add_arguments("--minify", "false")
    if option := {"vite": "--outDir", "vue-cli-service": "--dest"}.get(command.program):
        return command.remove_option(option).add_arguments(option, output).words, command.variables
    if command.program == "npm":
        return command.words, command.variables
    default_config = next(
        (path.name for path in copy.package_directory.glob("webpack.config.*js")), "webpack.config.js"
    )
    config = command.get_option("--config", "-c") or default_config
    variables = {**command.variables, "V2R_WEBPACK_CONFIG": config, "V2R_OUTPUT_DIRECTORY": output}
    command = command.remove_option("--config", "-c", "--output-path", "-o")
    if command.program == WEBPACK_API:
        return [*command.loader, "node", str(_SCRIPTS / "run-webpack.cjs"), *command.arguments], variables
    return command.add_arguments("--config", str(_SCRIPTS / "webpack-config.cjs")).words, variables


def _create_variables(app: SourceApp, command_variables: Mapping[str, str]) -> dict[str, str]:
    manifest = read_manifest(app.root / app.package_dir).data
    package = {f"npm_package_{key}": value for key, value in manifest.items() if key in ("name", "version")}
    preload = json.dumps(str(_SCRIPTS / "preload.cjs"), ensure_ascii=False)
    # webpack 4 and older hash with MD4.
    options = f"--openssl-legacy-provider --require {preload} {command_variables.get('NODE_OPTIONS', '')}"
    return {**package, **command_variables, **app.build.variables, "NODE_OPTIONS": options}


def _collect_script_output(settings: Original, copy: ScratchCopy) -> None:
    output = (copy.package_directory / settings.dist).resolve()
    if not output.is_relative_to(copy.root) or not any(output.rglob("*.html")):
        raise UserError(f"The build wrote no HTML file to {settings.dist}. Set browser.original.dist.", BUILD_FIX)
    if output != copy.output_directory:
        _check_output_directory(copy)
        staged = output.rename(copy.root / "staged")
        shutil.rmtree(copy.output_directory, ignore_errors=True)
        copy_output(staged, copy.output_directory, copy.root)


def _complete_output(app: SourceApp, command: Command, copy: ScratchCopy) -> None:
    """Add the static files and non-template pages, which plain webpack leaves to the server or the build script."""
    _check_output_directory(copy)
    if command.program.startswith("webpack") and copy.output_directory.is_dir():
        copy.add_public_files(app)
        scripts = [path.name for path in copy.output_directory.rglob("*.js")]
        for entry in app.entries:
            page = (app.root / entry.html).read_text("utf-8", "replace") if entry.html else ""
            if entry.html and "<%" not in page and any(name in page for name in scripts):
                copy.add_output_file(app.root / entry.html, Path(entry.output))
    if missing := [entry.output for entry in app.entries if not (copy.output_directory / entry.output).is_file()]:
        raise UserError(f"The build did not write {', '.join(missing)}.", BUILD_FIX)


def _check_output_directory(copy: ScratchCopy) -> None:
    if copy.output_directory.resolve() != copy.output_directory:
        raise UserError("The build replaced the output directory with a symbolic link.", BUILD_FIX)


def _localize_public_path(copy: ScratchCopy) -> None:
    """Rewrite a CDN public path to `/`, because the browser cannot reach that host."""
    output = copy.output_directory
    files = [path for path in output.rglob("*") if path.is_file() and not path.is_symlink()]
    pages = [path.read_bytes() for path in files if path.suffix == ".html"]
    scripts = [path.relative_to(output).as_posix().encode() for path in files if path.suffix == ".js"]
    urls = {url for page in pages for url in _REMOTE_SCRIPT.findall(page)}
    prefixes = {url.removesuffix(script) for url in urls for script in scripts if url.endswith(b"/" + script)}
    for prefix in sorted(prefixes, key=len)[:1]:
        # Match only the bare prefix or a file of the build, because the same host may serve the API.
        names = b"|".join(re.escape(path.name.encode()) + rb"\b" for path in output.iterdir())
        pattern = re.compile(re.escape(prefix) + rb"""(?=["'`]|""" + names + b")")
        for path in files:
            if path.suffix in (".html", ".js", ".css"):
                path.write_bytes(pattern.sub(b"/", path.read_bytes()))
