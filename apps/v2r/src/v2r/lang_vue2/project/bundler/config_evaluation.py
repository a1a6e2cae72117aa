"""Evaluates a framework's configuration files statically."""

from collections.abc import Callable, Mapping
from pathlib import Path

from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.config_files import check_script
from v2r.lang_vue2.project.frameworks.registry import detect_framework
from v2r.lang_vue2.project.packages.build_command import BuildCommand
from v2r.lang_vue2.project.packages.manifest import Manifest, read_json_value
from v2r.lang_vue2.project.static.bundler_config import BundlerConfig
from v2r.lang_vue2.project.static.modules import ModuleEvaluator
from v2r.lang_vue2.project.static.values import (
    Closure,
    Opaque,
    Promise,
    Record,
    Value,
    from_json,
    get_properties,
    to_list,
)

_WEBPACK_HOOKS = ("configureWebpack", "chainWebpack")
"""Options whose function modifies the webpack configuration that it receives."""


def evaluate_config(
    root: Path,
    manifest: Manifest,
    env: Mapping[str, str],
    command: BuildCommand,
    development: bool = False,
    is_excluded: Callable[[Path], bool] = lambda _: False,
) -> BundlerConfig:
    """Files for which `is_excluded` is true are treated as missing. Raise `UserError` for a syntax error."""
    framework, directory = detect_framework(manifest, command), manifest.directory
    package = SourceApp(directory)
    package.files = frozenset(file for file in package.files if not is_excluded(directory / file))
    evaluator = ModuleEvaluator(package, env)
    config = BundlerConfig(root, manifest, framework.name, evaluator)
    config.add_property((), from_json(manifest.data.get("vue")))
    for file in framework.list_config_files(directory, command, development):
        if is_excluded(directory / file):
            continue
        for options in _evaluate_export(evaluator, file, command.mode, development):
            config.add_property((), options)
            for hook in _WEBPACK_HOOKS:
                if isinstance(function := get_properties(options).get(hook), Closure):
                    config.add_property((hook,), evaluator.call_function(function, Opaque((hook,))))
    for effect in list(evaluator.effects):
        for value in effect.values:
            config.add_property(effect.key_path, value)
    config.env = {name: value for name, value in evaluator.env.items() if isinstance(value, str)}
    config.input_files = [directory / file for file in evaluator.loaded_files]
    for path in config.input_files:
        (read_json_value if path.suffix == ".json" else check_script)(path)
    return config


def _evaluate_export(evaluator: ModuleEvaluator, file: str, mode: str, development: bool) -> list[Value]:
    """`file` exports an options object, an array or promise of them, or a function that returns one of these."""
    exported = evaluator.get_default_export(evaluator.load_exports(file))
    if isinstance(exported, Closure):
        argument = Record(mode=mode, command="serve" if development else "build", production=not development)
        exported = evaluator.call_function(exported, argument, argument)
    return to_list(exported.value if isinstance(exported, Promise) else exported)
