"""The interface of a build framework."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import ClassVar, Literal

from v2r.lang_vue2.parse.template_parser import Whitespace
from v2r.lang_vue2.project.app import Bundler, Entry
from v2r.lang_vue2.project.dotenv.loading import LATEST_DIALECT, EnvDialect
from v2r.lang_vue2.project.packages.build_command import BuildCommand
from v2r.lang_vue2.project.packages.manifest import Manifest
from v2r.lang_vue2.project.static.bundler_config import BundlerConfig
from v2r.lang_vue2.project.static.values import KeyPath
from v2r.toolchain.package_scripts import Command

type Task = Literal["build", "serve"]

_CONFIG_EXTENSIONS = (".js", ".ts", ".mjs", ".cjs", ".mts")


class Framework:
    """The rules that differ between build frameworks. The defaults describe a source that has no framework."""

    name: ClassVar[Bundler] = "none"
    env_prefixes: ClassVar[tuple[str, ...]] = ()
    """The prefixes of the `.env` variables that client code can read. Empty if the framework has no such rule."""
    public_directories: ClassVar[tuple[str, ...]] = ("public",)
    """Candidates for the directory that is served unprocessed. The first that exists is used."""
    public_path_keys: ClassVar[tuple[KeyPath, ...]] = (
        ("output", "publicPath"),
        ("build", "assetsPublicPath"),
        ("baseUrl",),
        ("publicPath",),
        ("base",),
    )
    """The properties that may set the base URL, from the lowest precedence to the highest."""
    relative_base_url: ClassVar[str] = ""
    """The value of `BASE_URL` if the public path is relative."""
    serializes_nested_defines: ClassVar[bool] = False
    """True if a string inside a defined object is data, false if it is code."""

    def is_used(self, manifest: Manifest, build_script: str) -> bool:
        """`build_script` is the bundler's program name or, if that is unknown, the text of the `build` script."""
        return True

    def classify_command(self, command: Command) -> Task | None:
        """Return None unless `command` runs this framework for the browser."""
        return None

    def list_config_files(self, directory: Path, command: BuildCommand, development: bool) -> list[str]:
        """Return paths relative to `directory`, from the lowest precedence to the highest."""
        return []

    def select_env_dialect(self, versions: Mapping[str, str]) -> EnvDialect:
        """`versions` has the exact version or the range of each package."""
        return LATEST_DIALECT

    def get_env_dir(self, config: BundlerConfig) -> Path | None:
        """Return the directory of the `.env` files, or None if `config` disables them."""
        return config.directory

    def get_builtin_env(self, mode: str, is_production: bool) -> dict[str, str | None]:
        """Return the variables that client code gets besides `NODE_ENV` and `BASE_URL`. None means `false`."""
        return {}

    def get_default_aliases(self, source_dir: str) -> dict[str, str]:
        """Return the import aliases that need no configuration."""
        return {"@": source_dir}

    def read_entries(self, config: BundlerConfig) -> Iterable[Entry]:
        """With no result, the caller searches for conventional file names."""
        return ()

    def read_default_whitespace(self, config: BundlerConfig) -> Whitespace:
        """Return the template whitespace mode that applies if `compilerOptions.whitespace` is unset."""
        return "condense"


def find_config_script(directory: Path, stem: str) -> list[str]:
    """Return the first existing script named `stem`, as a list of at most one path."""
    return [stem + extension for extension in _CONFIG_EXTENSIONS if (directory / (stem + extension)).is_file()][:1]


def read_preserve_whitespace(config: BundlerConfig, default: bool) -> Whitespace:
    """Apply the older `preserveWhitespace` option, which Vue ignores if `whitespace` is set."""
    return "preserve" if [default, *config.get_values_by_suffix("preserveWhitespace")][-1] else "drop"
