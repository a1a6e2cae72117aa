"""Loads the `.env` files of a mode as the app's bundler does.

V2R's own environment is never consulted: it holds keys that must not reach a target.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from v2r.core.errors import UserError
from v2r.lang_vue2.project.config_files import read_config_text
from v2r.lang_vue2.project.dotenv.expansion import expand_v12
from v2r.lang_vue2.project.dotenv.grammar import parse_v16
from v2r.lang_vue2.project.packages.build_command import BuildCommand

type EnvFiles = Mapping[Path, Mapping[str, str]]
"""The unexpanded variables of each file, from the lowest precedence to the highest."""


def derive_node_env(files: EnvFiles, env: Mapping[str, str], mode: str, development: bool) -> str:
    """A file can switch a build to development, but not a dev server to production."""
    return "development" if development or env.get("NODE_ENV") == "development" else "production"


class EnvDialect(NamedTuple):
    parse: Callable[[str], dict[str, str]]
    expand: Callable[[str, Mapping[str, str]], str]
    scope: Literal["all", "file", "higher"]
    """A reference resolves against "all" files, its own "file", or its own and those of "higher" precedence."""
    expands_in_place: bool = True
    """True if a reference to an earlier variable of the same pass gets the expanded value."""
    derive_node_env: Callable[[EnvFiles, Mapping[str, str], str, bool], str] = derive_node_env


LATEST_DIALECT = EnvDialect(parse_v16, expand_v12, "all")


def list_env_files(directory: Path, mode: str) -> list[Path]:
    """Return the existing files, from the lowest precedence to the highest."""
    paths = (directory / name for name in (".env", ".env.local", f".env.{mode}", f".env.{mode}.local"))
    return [path for path in paths if path.is_file()]


def load_env(
    paths: Sequence[Path], dialect: EnvDialect, command: BuildCommand, development: bool = False
) -> dict[str, str]:
    """Return the variables of `paths` and `command`, with the `NODE_ENV` that the bundler derives."""
    files = {path: dialect.parse(read_config_text(path)) for path in paths}
    if dialect.scope == "all":
        merged = {name: value for variables in files.values() for name, value in variables.items()}
        env = _expand_variables(merged, merged | command.variables, dialect, paths)
    else:
        env = dict(command.variables)
        for path, variables in reversed(files.items()):
            if dialect.scope == "file":
                env = _expand_variables(variables, variables, dialect, [path]) | env
            else:
                env = _expand_variables(variables, variables | env, dialect, [path])
    node_env = dialect.derive_node_env(files, env, command.mode, development)
    return env | {"NODE_ENV": node_env} | command.variables


def _expand_variables(
    names: Iterable[str], variables: Mapping[str, str], dialect: EnvDialect, paths: Sequence[Path]
) -> dict[str, str]:
    """Return `variables` with `names` expanded in order."""
    expanded = dict(variables)
    for name in names:
        try:
            expanded[name] = dialect.expand(expanded[name], expanded if dialect.expands_in_place else variables)
        except RecursionError:
            raise UserError(
                f"The value of {name} in {' or '.join(map(str, paths))} has a circular reference.",
                "Remove the cycle, or write a literal dollar sign as \\$.",
            ) from None
    return expanded
