"""Renders the target's Vite configuration and the plugins that it imports."""

import re
from collections.abc import Mapping

from v2r.compiler.layout import Layout, get_subpath, get_suffix
from v2r.compiler.scaffold import templates
from v2r.compiler.scaffold.code_search import has_reference
from v2r.compiler.scaffold.less_variables import read_modified_variables
from v2r.compiler.scaffold.manifest import Packages
from v2r.lang_vue2.project.app import SourceApp, Sprite

_LANGUAGES = {"scss": ".scss", "sass": ".sass", "less": ".less", "stylus": ".styl"}
_SASS_DEPRECATIONS = ["import", "global-builtin", "slash-div", "color-functions"]
_QUOTED = re.compile(r"""(?<=["'])[^"'\s;]+(?=["'])""")


def render_vite_files(
    app: SourceApp,
    layout: Layout,
    packages: Packages,
    outputs: Mapping[str, str | bytes],
    local_config: bool,
    classic_scripts: bool,
    hosted_suffixes: set[str],
) -> dict[str, str]:
    inputs = sorted({entry.output for entry in app.entries})
    sprites = [(layout.map_path(sprite.directory), sprite.symbol_id) for sprite in list_used_sprites(app, layout)]
    nested_input = inputs != ["index.html"]
    from_webpack = app.bundler != "vite"
    defines = {name: value for name, value in app.defines.items() if has_reference(outputs, name)}
    config = templates.render_template(
        "vite.config.mts",
        base=app.base_url,
        local_config=local_config,
        aliases=layout.aliases,
        package_aliases=packages.aliases,
        defines=({"global": "globalThis"} if from_webpack else {}) | defines,
        inputs=inputs,
        nested_input=nested_input,
        from_webpack=from_webpack,
        sprites=sprites,
        sprite_helper=f"/{layout.get_support_path('runtime/sprite.ts')}",
        classic_scripts=classic_scripts,
        hosts_packages=any(package.loads_scripts for package in layout.hosted_packages.values()),
        style_exports=any(".exports.module." in path for path in outputs),
        preprocessors=_get_preprocessor_options(app, layout, {get_suffix(path) for path in outputs} | hosted_suffixes),
        proxy=[rule for rule in app.proxy if rule.target and "@" not in rule.target],
    )
    plugins = {"svg-sprite": sprites, "classic-scripts": classic_scripts, "entry-fallback": nested_input}
    paths = [f"tooling/{name}.mjs" for name, is_used in plugins.items() if is_used]
    return {"vite.config.mts": config} | {path: templates.read_template(path) for path in paths}


def list_used_sprites(app: SourceApp, layout: Layout) -> list[Sprite]:
    return [sprite for sprite in app.sprites if any(get_subpath(file, sprite.directory) for file in layout.files)]


def _get_preprocessor_options(app: SourceApp, layout: Layout, suffixes: set[str]) -> dict[str, dict[str, object]]:
    def map_specifier(match: re.Match[str]) -> str:
        resolved_path = app.resolve_style("", match[0])
        if resolved_path is None:
            return match[0].removeprefix("~")
        output = layout.get_output_path(resolved_path)
        return output if get_suffix(resolved_path) == ".styl" else f"/{output}"

    options: dict[str, dict[str, object]] = {}
    for language, suffix in _LANGUAGES.items():
        if suffix not in suffixes:
            continue
        language_options: dict[str, object] = {}
        if prelude := app.style_prelude.get(language):
            language_options["additionalData"] = _QUOTED.sub(map_specifier, prelude).rstrip() + "\n"
        if language in ("scss", "sass"):
            language_options |= {"quietDeps": True, "silenceDeprecations": _SASS_DEPRECATIONS}
        if language == "less":
            language_options["javascriptEnabled"] = True
            # Before version 4, Less also evaluated division outside parentheses.
            if (major := re.search(r"\d+", app.versions.get("less", ""))) and int(major[0]) < 4:
                language_options["math"] = "always"
            if variables := read_modified_variables(app):
                language_options["modifyVars"] = variables
        if language == "stylus" and prelude:
            language_options["paths"] = ["."]
        if language_options:
            options[suffix[1:]] = language_options
    return options
