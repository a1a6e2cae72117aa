"""Reads the SVG sprite options of svg-sprite-loader and vite-plugin-svg-icons."""

from v2r.lang_vue2.project.app import Sprite
from v2r.lang_vue2.project.static.bundler_config import BundlerConfig, get_last_string
from v2r.lang_vue2.project.static.values import Value, get_properties, to_list


def read_sprites(config: BundlerConfig) -> list[Sprite]:
    sources: list[tuple[Value, Value]] = []
    for key_path, directory in config.find_properties(r" rule \S+ .*include add$"):
        rule = key_path[: key_path.index("rule") + 2]
        same_rule = [(path, value) for path, value in config.properties if path[: len(rule)] == rule]
        if any(value == "svg-sprite-loader" for _, value in same_rule):
            sources.append((directory, get_last_string([value for path, value in same_rule if path[-1] == "symbolId"])))
    for key_path, _ in config.find_properties(r"rules \d+$"):
        same_rule = [
            (path[len(key_path) :], value) for path, value in config.properties if path[: len(key_path)] == key_path
        ]
        if any(value == "svg-sprite-loader" for _, value in same_rule):
            symbol_id = get_last_string([value for path, value in same_rule if path[-1:] == ("symbolId",)])
            sources += [(value, symbol_id) for path, value in same_rule if path[:1] == ("include",)]
    for _, options in config.find_properties("^vite-plugin-svg-icons"):
        fields = get_properties(options)
        sources += [
            (directory, fields.get("symbolId", "icon-[dir]-[name]")) for directory in to_list(fields.get("iconDirs"))
        ]
    sprites = [
        Sprite(config.resolve_path(path), get_last_string([symbol]) or "[name]")
        for path, symbol in sources
        if isinstance(path, str)
    ]
    return list(dict.fromkeys(sprites))
