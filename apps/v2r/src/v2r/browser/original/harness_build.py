"""Build the original from its inferred configuration, for apps whose own toolchain cannot run."""

import json
import re
import shutil
from collections.abc import Collection
from html import escape
from pathlib import Path

from v2r.browser.original.packages import find_libraries, install_for_harness
from v2r.browser.original.scratch_copy import ScratchCopy
from v2r.config.browser_settings import Original
from v2r.core.errors import UserError
from v2r.lang_vue2.project.app import Entry, SourceApp
from v2r.lang_vue2.project.packages.manifest import read_json
from v2r.toolchain.node_tools import install_toolset

_PLAIN_PAGE = '<!doctype html><html><head><meta charset="utf-8"></head><body><div id="app"></div></body></html>'
_ELEMENT_STYLES = "element-ui/lib/theme-chalk/index.css"


def build_with_harness(app: SourceApp, used_files: Collection[str], settings: Original, copy: ScratchCopy) -> list[str]:
    """Write the site to `copy.output_directory`, and return the build errors. A failed module throws when loaded."""
    scratch, dist, probes = copy.app_directory, copy.output_directory, copy.probes
    packages = install_for_harness(app, used_files, settings.packages) / "node_modules"
    (scratch / "node_modules").symlink_to(packages, target_is_directory=True)
    _remove_postcss(scratch)
    base = app.base_url if app.base_url.startswith("/") and not app.base_url.startswith("//") else "/"
    env = json.dumps({"NODE_ENV": "production", "BASE_URL": base} | app.env)
    vite_env = json.dumps({"MODE": "production", "BASE_URL": base} | app.env | {"PROD": True, "DEV": False})
    entries = []
    for index, entry in enumerate(app.entries):
        template = scratch / f"v2r-page-{index}.html"
        template.write_text(_render_entry_html(app, entry, base), "utf-8")
        entries.append({"name": entry.output.removesuffix(".html"), "file": entry.file, "template": str(template)})
    libraries = {
        name: str(_copy_library(path, scratch / "v2r-local" / name)) for name, path in find_libraries(app).items()
    }
    # All importers get the same copy of Vue: the full build, which compiles `template` options.
    vue = {"vue$": str(scratch / "node_modules/vue/dist/vue.esm.js")}
    renamed = {
        name: to for name, to in app.package_aliases.items() if to.split("/")[0] not in ("vue", "path-browserify")
    }
    plan = {
        "root": str(scratch),
        "out": str(dist),
        "base": base,
        "vite": app.bundler == "vite",
        "entries": entries,
        "aliases": vue | renamed | libraries | {name: str(scratch / path) for name, path in app.aliases.items()},
        "moduleRoots": app.module_roots,
        "define": {"process.env": env, "import.meta.env": vite_env} | app.defines,
        # babel-plugin-component would import each component's styles.
        "preEntry": [_ELEMENT_STYLES] if {"babel-plugin-component", "element-ui"} <= app.dependencies.keys() else [],
        "vueIsGlobal": app.vue_is_global,
        "provided": app.provided,
        "prelude": app.style_prelude,
        "sprites": [{"directory": sprite.directory, "symbolId": sprite.symbol_id} for sprite in app.sprites],
        "jsx": [file for file, hints in probes.hints.items() if hints.has_jsx],
    } | _get_whitespace_options(app)
    (scratch.parent / "plan.json").write_text(json.dumps(plan), "utf-8")
    harness = install_toolset(Path(__file__).with_name("harness"))
    try:
        command = ["node", str(harness / "build.mjs"), str(scratch.parent / "plan.json")]
        copy.run_command(command, scratch, {}, readable=[harness.parent, packages])
    except UserError as error:
        return [error.cause]
    if dist.exists():
        copy.add_public_files(app)
    return [copy.remove_paths(error)[:600] for error in json.loads((scratch.parent / "errors.json").read_bytes())]


def _remove_postcss(scratch: Path) -> None:
    """The bundler would load the configuration, whose plug-ins are not installed."""
    for file in filter(Path.is_file, scratch.glob("*postcss*")):
        file.unlink()
    manifest = read_json(scratch / "package.json")
    if "postcss" in manifest:
        rest = {key: value for key, value in manifest.items() if key != "postcss"}
        (scratch / "package.json").write_text(json.dumps(rest), "utf-8")


def _get_whitespace_options(app: SourceApp) -> dict[str, object]:
    if app.whitespace in ("condense", "preserve"):
        return {"whitespace": app.whitespace}
    return {"preserveWhitespace": False}


def _render_entry_html(app: SourceApp, entry: Entry, base: str) -> str:
    """Return the HTML of `entry` with its template expressions expanded, and without Vite's entry script tag."""
    page = (app.root / entry.html).read_text("utf-8-sig", "replace") if entry.html else _PLAIN_PAGE
    values = app.env | {"BASE_URL": base}

    def expand_expression(match: re.Match[str]) -> str:
        name = match[1].strip().rpartition(".")[2]
        return escape(values.get(name, app.title if name in ("title", "name") else ""))

    page = re.sub(r"<%.*?%>", "", re.sub(r"<%[=-](.*?)%>", expand_expression, page, flags=re.DOTALL), flags=re.DOTALL)
    page = re.sub(r"%(\w+)%", lambda match: escape(values.get(match[1], match[0])), page)
    return re.sub(rf"<script[^>]*src=[^>]*{re.escape(Path(entry.file).name)}[^>]*>\s*</script>", "", page)


def _copy_library(library: Path, copy: Path) -> Path:
    """Inside the scratch copy, the library's imports resolve to the app's packages."""
    return Path(shutil.copytree(library, copy, ignore=shutil.ignore_patterns("node_modules", ".git")))
