"""Reads the constants and globals that the bundler substitutes into client code."""

import json

from v2r.lang_vue2.parse import syntax
from v2r.lang_vue2.project.app import ENV_OBJECTS
from v2r.lang_vue2.project.frameworks.registry import get_framework
from v2r.lang_vue2.project.static.bundler_config import BundlerConfig
from v2r.lang_vue2.project.static.values import Opaque, Value, get_properties, to_js_string, to_list

_FALLBACK_PREFIXES = ("VITE_", "VUE_APP_")
_DEFINITION_KEYS = r"^define \S+$|DefinePlugin \S+$|plugin define (tap|use) 0 \S+( \S+)?$"


def read_prefixes(config: BundlerConfig) -> tuple[str, ...]:
    """Return the prefixes of the `.env` variables that client code can read."""
    prefixes = tuple(
        item for value in config.get_values("envPrefix") for item in to_list(value) if isinstance(item, str)
    )
    return prefixes or get_framework(config.bundler).env_prefixes or _FALLBACK_PREFIXES


def read_client_values(config: BundlerConfig, notes: list[str]) -> tuple[dict[str, str], dict[str, str]]:
    """Return the values of `SourceApp.env` and `SourceApp.defines`. Append a message to `notes` for an unknown one."""
    prefixes = read_prefixes(config)
    client_env = {key: value for key, value in config.env.items() if key.startswith(prefixes) or key == "NODE_ENV"}
    defines = {}
    for name, value in _read_definitions(config).items():
        object_name, _, key = name.rpartition(".")
        code = value if isinstance(value, str) else _serialize_value(value)
        if code is None:
            notes.append(
                f"The value of {name} is computed by the build, so it is unset. Set it under `env` in the profile."
            )
        elif object_name in ENV_OBJECTS:
            quoted = _parse_string_literal(code)
            client_env[key] = code if quoted is None else quoted
            if quoted is None:
                defines[name] = code
        else:
            defines[name] = code
    return client_env, defines


def read_provided_globals(config: BundlerConfig) -> dict[str, str]:
    tables = [*config.get_values_by_suffix("ProvidePlugin"), *config.get_values_by_suffix("provide", "use", "0")]
    return {
        name: module for table in tables for name, module in get_properties(table).items() if isinstance(module, str)
    }


def _read_definitions(config: BundlerConfig) -> dict[str, Value]:
    definitions: dict[str, Value] = {}
    for key_path, value in config.find_properties(_DEFINITION_KEYS):
        name = ".".join(key_path[key_path.index("0") + 1 :]) if "0" in key_path else key_path[-1]
        if name not in ENV_OBJECTS:
            definitions[name] = value
        elif isinstance(value, str):
            table = json.loads(value) if value.startswith('{"') else {}
            definitions |= {f"{name}.{key}": json.dumps(item) for key, item in table.items()}
        else:
            is_data = get_framework(config.bundler).serializes_nested_defines
            definitions |= {
                f"{name}.{key}": _serialize_value(item) if is_data else item
                for key, item in get_properties(value).items()
            }
    return definitions


def _parse_string_literal(code: str) -> str | None:
    if not code.startswith(("'", '"')):
        return None
    statement = syntax.get_children(syntax.parse_script(f"({code})"))[0]
    return syntax.get_string_value(syntax.unwrap_expression(syntax.get_children(statement)[0]))


def _serialize_value(value: Value) -> str | None:
    if isinstance(value, Opaque) or value is None:
        return None
    try:
        return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list | str) else to_js_string(value)
    except TypeError, ValueError:
        return None
