"""The Less variables that the source's bundler configuration overrides."""

from dataclasses import replace

from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.bundler.config_loading import load_config
from v2r.lang_vue2.project.packages.manifest import read_manifest
from v2r.lang_vue2.project.static.values import to_js_string


def read_modified_variables(app: SourceApp) -> dict[str, str]:
    """Return `modifyVars`, which overrides a sheet's definitions. Its `hack` key is an import, not a variable."""
    manifest = read_manifest(app.root / app.package_dir)
    settings = load_config(replace(app, notes=[]), manifest, app.build, False, app.ignored_config_files.__contains__)
    return {
        trail[-1].removeprefix("@"): text
        for trail, value in settings.find_properties(r"\bmodifyVars \S+$")
        if trail[-1] != "hack" and isinstance(value, str | int | float) and (text := to_js_string(value))
    }
