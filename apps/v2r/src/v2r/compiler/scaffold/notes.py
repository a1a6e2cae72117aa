"""Notes about manual steps that the generated configuration does not cover."""

import json
import re
from collections.abc import Iterator

from v2r.compiler.layout import Layout
from v2r.compiler.scaffold.hosted_modules import PLUGIN_FILE
from v2r.compiler.scaffold.manifest import Packages
from v2r.compiler.scaffold.model import Scaffold
from v2r.compiler.target.config import OutputConfig
from v2r.lang_vue2.project.app import SourceApp
from v2r.toolchain.target_tools import get_dependencies, read_manifest

_STYLE_TOOLS = re.compile(r"^(?:tailwindcss|unocss|windicss|postcss-rtl\w*)$|px-?(?:2|to)-?(?:rem|vw|viewport)")
_PWA_PLUGINS = frozenset({"@vue/cli-plugin-pwa", "vite-plugin-pwa"})


def describe_manual_steps(app: SourceApp, packages: Packages, target: OutputConfig) -> Iterator[str]:
    is_new = target.project is None
    if is_new:
        npmrc = app.npm_config.format_npmrc()
        if npmrc and any(key.startswith("//") and key not in npmrc for key in app.npm_config.read_literal_settings()):
            yield "The target's .npmrc has the source's registries without their tokens. Run npm login."
        for name in packages.unknown:
            yield f"The package {name} is imported, but the source declares it nowhere. Add it to package.json."
    for name in sorted(filter(_STYLE_TOOLS.search, app.dependencies)):
        yield (
            f"The source's styles pass through {name}, and the target's do not. "
            "Add it to the target's PostCSS settings."
        )
    if is_new and app.entries and not _PWA_PLUGINS.isdisjoint(app.dependencies):
        yield "The source's PWA plug-in made a service worker and meta tags. The target has neither."


def describe_hosting_steps(layout: Layout, packages: Packages, target: OutputConfig) -> Iterator[str]:
    """V2R does not edit the configuration of an existing project."""
    if target.project is not None:
        overrides = f', and "overrides": {json.dumps(packages.overrides)} to package.json' * bool(packages.overrides)
        yield (
            f"The target must resolve `vue` for the hosted packages ({', '.join(layout.hosted_packages)}). "
            f"Add hostedPackages() from {PLUGIN_FILE} to Vite's plugins; another bundler needs the aliases in that "
            f"file. To keep Vue from being installed, add legacy-peer-deps=true to .npmrc{overrides}."
        )


def describe_missing_packages(scaffold: Scaffold, target: OutputConfig) -> Iterator[str]:
    if target.project is None:
        return
    declared = get_dependencies(read_manifest(target.project))
    required = scaffold.get_required_packages()
    missing = [f"{name}@{version}" for name, version in required.items() if name not in declared]
    missing += [name for name in scaffold.packages.unknown if name not in declared]
    if missing:
        yield f"The target lacks packages that the converted code needs: npm install {' '.join(missing)}"
