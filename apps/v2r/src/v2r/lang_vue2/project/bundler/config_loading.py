"""Evaluates the bundler's configuration together with its `.env` files, for the build and for the dev server."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.bundler.config_evaluation import evaluate_config
from v2r.lang_vue2.project.config_files import read_config_text
from v2r.lang_vue2.project.dotenv.grammar import parse_v16
from v2r.lang_vue2.project.dotenv.loading import list_env_files, load_env
from v2r.lang_vue2.project.frameworks.registry import detect_framework
from v2r.lang_vue2.project.packages.build_command import BuildCommand
from v2r.lang_vue2.project.packages.manifest import Manifest
from v2r.lang_vue2.project.static.bundler_config import BundlerConfig


def load_config(
    app: SourceApp,
    manifest: Manifest,
    command: BuildCommand,
    development: bool = False,
    is_excluded: Callable[[Path], bool] = lambda _: False,
) -> BundlerConfig:
    """Files for which `is_excluded` is true are treated as missing."""
    framework = detect_framework(manifest, command)
    dialect = framework.select_env_dialect(app.versions)

    wrapper_files = [
        manifest.directory / name for name in command.env_files if not is_excluded(manifest.directory / name)
    ]
    for path in wrapper_files:
        command = replace(command, variables=parse_v16(read_config_text(path)) | command.variables)

    def evaluate_with_env(env_dir: Path | None) -> BundlerConfig:
        paths = [path for path in list_env_files(env_dir, command.mode) if not is_excluded(path)] if env_dir else []
        env = load_env(paths, dialect, command, development)
        config = evaluate_config(app.root, manifest, env, command, development, is_excluded)
        config.input_files += [*wrapper_files, *paths]
        return config

    config = evaluate_with_env(manifest.directory)
    env_dir = framework.get_env_dir(config)
    return config if env_dir == manifest.directory else evaluate_with_env(env_dir)
