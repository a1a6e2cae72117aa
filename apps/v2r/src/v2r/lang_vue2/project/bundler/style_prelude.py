"""Reads the text that the style loaders prepend to every style sheet."""

import posixpath

from v2r.lang_vue2.project.app import STYLE_EXTENSIONS, SourceApp
from v2r.lang_vue2.project.globs import compile_glob
from v2r.lang_vue2.project.static.bundler_config import BundlerConfig, get_last_string
from v2r.lang_vue2.project.static.values import get_properties

_LANGUAGES = {".scss": "scss", ".sass": "sass", ".less": "less", ".styl": "stylus", ".stylus": "stylus"}


def read_style_prelude(app: SourceApp, config: BundlerConfig) -> dict[str, str]:
    lines: dict[str, list[str]] = {}
    key_pattern = r"(loaderOptions|preprocessorOptions) (scss|sass|less|stylus|styl) (additionalData|prependData|data)$"
    for key_path, text in config.find_properties(key_pattern):
        if isinstance(text, str):
            # Vue CLI passes the `sass` options to both syntaxes; only SCSS has semicolons.
            language = "scss" if key_path[-2] == "sass" and ";" in text else _LANGUAGES[f".{key_path[-2]}"]
            lines.setdefault(language, []).append(text.replace(app.root.as_posix() + "/", "./"))
    for _, rule in config.find_properties(r"use \d+$"):
        fields = get_properties(rule)
        options = get_properties(fields.get("options"))
        text = get_last_string([options.get(key) for key in ("data", "prependData", "additionalData")])
        if text and fields.get("loader") in ("sass-loader", "less-loader"):
            lines.setdefault("less" if fields["loader"] == "less-loader" else "scss", []).append(text)
    for key_path, value in config.find_properties(r"(globalVars|modifyVars) \S+$"):
        if isinstance(value, str):
            line = (
                value.removeprefix("true;").strip()
                if key_path[-1] == "hack"
                else f"@{key_path[-1].lstrip('@')}: {value};"
            )
            lines.setdefault("less", []).append(line.replace(app.root.as_posix() + "/", "./"))
    for _, configured_path in config.find_properties(r"(patterns|resources|stylus imports?)( \d+)?$"):
        if isinstance(configured_path, str) and configured_path.endswith(STYLE_EXTENSIONS):
            pattern = compile_glob(app.resolve_style("", configured_path) or config.resolve_path(configured_path))
            for file in sorted(filter(pattern.fullmatch, app.files)):
                if language := _LANGUAGES.get(posixpath.splitext(file)[1], ""):
                    terminator = ";" if language in ("scss", "less") else ""
                    lines.setdefault(language, []).append(f'@import "./{file}"{terminator}')
    return {language: "\n".join(dict.fromkeys(texts)) for language, texts in lines.items()}
