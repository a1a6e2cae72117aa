"""Reads the single-valued build options."""

from v2r.lang_vue2.parse.template_parser import Whitespace
from v2r.lang_vue2.project.frameworks.registry import get_framework
from v2r.lang_vue2.project.static.bundler_config import BundlerConfig, get_last_string

_TITLE_KEYS = r"^configureWebpack name$|^pages index title$|(html tap 0|html-webpack-plugin) title$"


def read_whitespace(config: BundlerConfig) -> Whitespace:
    if configured := get_last_string(config.get_values_by_suffix("compilerOptions", "whitespace")):
        return "condense" if configured == "condense" else "preserve"
    return get_framework(config.bundler).read_default_whitespace(config)


def read_title(config: BundlerConfig) -> str | None:
    return get_last_string(config.find_values(_TITLE_KEYS))


def is_vue_external(config: BundlerConfig) -> bool:
    return "Vue" in config.find_values(r"\bexternals\b.* vue$")


def read_public_path(config: BundlerConfig) -> str:
    """Return the base URL with a trailing slash."""
    key_paths = get_framework(config.bundler).public_path_keys
    configured = get_last_string(value for key_path in key_paths for value in config.get_values(*key_path))
    return "/" if configured is None else "./" if configured in ("", ".") else configured.rstrip("/") + "/"


def read_public_dir(config: BundlerConfig) -> tuple[str | None, str]:
    """Return the values of `SourceApp.public_dir` and `SourceApp.public_prefix`."""
    configured = config.get_string("publicDir")
    for directory in (configured,) if configured else get_framework(config.bundler).public_directories:
        path = config.resolve_path(directory)
        if (config.directory / directory).is_dir() and not path.startswith(".."):
            prefix = (config.get_string("build", "assetsSubDirectory") or "static").strip("./")
            return path, prefix if directory == "static" and not configured else ""
    return None, ""
