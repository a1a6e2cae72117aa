"""Choose the command that builds the original with its own toolchain."""

import posixpath
import re
from dataclasses import replace
from pathlib import Path

from v2r.config.browser_settings import Original
from v2r.core.errors import UserError
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.packages.manifest import read_manifest
from v2r.toolchain.package_scripts import Command, list_commands
from v2r.toolchain.sandbox import GUARANTEES, detect_mechanism

WEBPACK_API = "webpack()"
"""The program name for a call of webpack's API, which needs no webpack-cli."""

_DEFAULT_COMMANDS = {"vite": Command("vite", ("build",)), "vue-cli": Command("vue-cli-service", ("build",))}
_WEBPACK_CONFIGS = ("build/webpack.prod.conf.js", "webpack.config.js", "webpack.config.cjs", "webpack.config.mjs")
_CHECKS_AND_CLEANERS = ("tsc", "vue-tsc", "eslint", "stylelint", "rimraf", "rm", "echo")
_REQUIRED_CONFIG = re.compile(r"""(?:require\(|from)\s*['"](\.[^'"]*webpack[^'"]*)['"]""")
_ASSIGNED_VARIABLE = re.compile(r"""^process\.env\.(\w+)\s*=\s*['"]([^'"]*)['"]""", re.MULTILINE)


def choose_command(app: SourceApp, settings: Original) -> Command | None:
    """Return None if the app has no supported bundler. It is a package script only if `settings.build` is set."""
    package_directory = app.root / app.package_dir
    scripts = read_manifest(package_directory).scripts
    if settings.build is not None:
        return Command("npm", ("run", settings.build))
    script = app.build.script or ""
    for command in list_commands(scripts, script):
        if bundler_command := _extract_bundler_command(command, package_directory):
            return replace(bundler_command, variables={"npm_lifecycle_event": script, **bundler_command.variables})
    if app.bundler == "webpack":
        configs = [path for path in _WEBPACK_CONFIGS if (package_directory / path).is_file()]
        return Command(WEBPACK_API, ("--config", configs[0]), {"NODE_ENV": "production"}) if configs else None
    return _DEFAULT_COMMANDS.get(app.bundler)


def list_skipped_commands(app: SourceApp, settings: Original) -> tuple[list[Command], bool]:
    """The build script's commands that may affect the bundler's input, and whether the script calls a bundler."""
    package_directory = app.root / app.package_dir
    scripts, script = read_manifest(package_directory).scripts, app.build.script
    if settings.build is not None or script is None:
        return [], True
    skipped: list[Command] = []
    for command in [*list_commands(scripts, f"pre{script}"), *list_commands(scripts, script)]:
        if _extract_bundler_command(command, package_directory):
            return skipped, True
        if command.program not in _CHECKS_AND_CLEANERS:
            skipped.append(command)
    return skipped, False


def check_named_script(app: SourceApp, settings: Original) -> None:
    if settings.build is not None and settings.build not in read_manifest(app.root / app.package_dir).scripts:
        cause = f"The original's package.json has no script '{settings.build}'."
        raise UserError(cause, "Correct browser.original.build in the profile.")


def format_command(command: Command) -> str:
    variables = {name: value for name, value in command.variables.items() if not name.startswith("npm_")}
    return str(replace(command, program=command.program.removesuffix("()"), variables=variables))


def describe_execution(app: SourceApp, settings: Original) -> list[str]:
    """Describe the code that will be executed, for the approval of the plan."""
    guarantee = GUARANTEES[detect_mechanism()]
    statements = [f"The target's bundler and linter run with the target's configuration. Each runs {guarantee}."]
    if not settings.url and (command := choose_command(app, settings)):
        code = "that script" if settings.build else "the app's configuration and plug-ins, but no package script"
        statements.insert(0, f"`{format_command(command)}` builds the original. It executes {code}, {guarantee}.")
    return statements


def _extract_bundler_command(command: Command, package_directory: Path) -> Command | None:
    if command.program in ("vite", "vue-cli-service"):
        is_page_build = command.get_option("--target") not in ("lib", "wc", "wc-async") and not any(
            word.startswith(("--ssr", "--watch")) for word in command.arguments
        )
        return command if "build" in command.arguments and is_page_build else None
    if command.program in ("webpack", "webpack-cli"):
        is_page_build = not re.search(r"dll|server|ssr", command.get_option("--config", "-c") or "")
        return command if is_page_build and not {"serve", "--watch", "-w"} & set(command.arguments) else None
    if command.program == "node":
        return _read_webpack_script(command, package_directory)
    return None


def _read_webpack_script(command: Command, package_directory: Path) -> Command | None:
    """The old template's `build/build.js` sets NODE_ENV and passes a configuration file to webpack's API."""
    script = next((word for word in command.arguments if not word.startswith("-")), "")
    paths = [path for path in (script, f"{script}.js") if (package_directory / path).is_file()]
    code = (package_directory / paths[0]).read_text("utf-8", "replace") if paths else ""
    configs = [path for path in _REQUIRED_CONFIG.findall(code) if not re.search(r"dll|server|ssr", path)]
    if not configs:
        return None
    config = next((path for path in configs if "prod" in path), configs[0])
    arguments = ("--config", posixpath.normpath(posixpath.join(posixpath.dirname(script), config)))
    variables = {"NODE_ENV": "production", **command.variables, **dict(_ASSIGNED_VARIABLE.findall(code))}
    script_arguments = command.arguments[command.arguments.index(script) + 1 :]
    return Command(WEBPACK_API, (*script_arguments, *arguments), variables, command.loader)
