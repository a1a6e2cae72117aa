"""Selects the package scripts that build and serve the app, and reads their mode and variables."""

import re
from collections.abc import Mapping
from itertools import pairwise

from v2r.core.errors import UserError
from v2r.lang_vue2.project.frameworks.registry import classify_command
from v2r.lang_vue2.project.packages.build_command import BuildCommand
from v2r.toolchain.package_scripts import Command, list_commands

_PRODUCTION = re.compile(r"(?<![a-z])(?:production|prod|prd|pro|release|online)(?![a-z])")


def find_build_command(scripts: Mapping[str, str], script: str | None = None) -> BuildCommand:
    """Use `script`, else `build`, else the script that builds for production, else the first one that builds."""
    if script is not None:
        if script not in scripts:
            raise UserError(
                f"The original's package.json has no script '{script}'. It has: {', '.join(scripts)}.",
                "Correct source.build_script or browser.original.build in the profile.",
            )
        return _parse_script(scripts, script, development=False)
    commands = [_parse_script(scripts, name, development=False) for name in scripts]
    candidates = [command for command in commands if command.bundler or str(command.script).startswith("build")]

    def get_rank(command: BuildCommand) -> tuple[bool, ...]:
        return (
            "--target" in command.arguments,
            command.script != "build",
            not _PRODUCTION.search(str(command.script)),
            not _PRODUCTION.search(command.mode),
            not command.bundler,
        )

    return min(candidates, key=get_rank, default=BuildCommand())


def find_serve_command(scripts: Mapping[str, str]) -> BuildCommand:
    names = sorted(scripts, key=lambda name: name not in ("dev", "serve", "start"))
    commands = (_parse_script(scripts, name, development=True) for name in names if re.match("dev|serve|start", name))
    return next((command for command in commands if command.bundler), BuildCommand(mode="development"))


def _parse_script(scripts: Mapping[str, str], script: str, development: bool) -> BuildCommand:
    commands, default_mode = list_commands(scripts, script), "development" if development else "production"
    task = "serve" if development else "build"
    call = next((command for command in commands if classify_command(command) == task), None)
    if call is None:
        node = next((command for command in commands if command.program == "node"), Command(""))
        return BuildCommand(script, default_mode, dict(node.variables), env_files=_list_loaded_files(node))
    return BuildCommand(
        script=script,
        mode=call.get_option("--mode", "-m") or default_mode,
        variables=dict(call.variables),
        bundler=call.program,
        arguments=call.arguments,
        config_file=call.get_option("--config", "-c"),
        env_files=_list_loaded_files(call),
    )


def _list_loaded_files(command: Command) -> tuple[str, ...]:
    paths = tuple(path for option, path in pairwise(command.loader) if option in ("-e", "-f", "--file"))
    return paths or ((".env",) if command.loader else ())
