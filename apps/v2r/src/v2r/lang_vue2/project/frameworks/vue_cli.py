"""Vue CLI 3 and later."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import override

from v2r.lang_vue2.parse.template_parser import Whitespace
from v2r.lang_vue2.project.app import Entry
from v2r.lang_vue2.project.dotenv.expansion import expand_v5
from v2r.lang_vue2.project.dotenv.grammar import parse_v10
from v2r.lang_vue2.project.dotenv.loading import EnvDialect, EnvFiles
from v2r.lang_vue2.project.frameworks.base import Framework, Task, find_config_script, read_preserve_whitespace
from v2r.lang_vue2.project.frameworks.entry_files import find_entry_script, find_html
from v2r.lang_vue2.project.packages.build_command import BuildCommand
from v2r.lang_vue2.project.packages.manifest import Manifest, parse_major_versions
from v2r.lang_vue2.project.static.bundler_config import BundlerConfig, get_last_string
from v2r.lang_vue2.project.static.values import Record, get_properties
from v2r.toolchain.package_scripts import Command

_BUILD_ENTRY_ARGUMENT = re.compile(r"vue-cli-service build\b[^&|;]*?(\S+\.[jt]s)\b")


class VueCli(Framework):
    name = "vue-cli"
    env_prefixes = ("VUE_APP_",)

    @override
    def is_used(self, manifest: Manifest, build_script: str) -> bool:
        return "@vue/cli-service" in manifest.dependencies or bool(find_config_script(manifest.directory, "vue.config"))

    @override
    def classify_command(self, command: Command) -> Task | None:
        if command.program != "vue-cli-service" or "--ssr" in command.arguments:
            return None
        return "build" if "build" in command.arguments else "serve" if "serve" in command.arguments else None

    @override
    def list_config_files(self, directory: Path, command: BuildCommand, development: bool) -> list[str]:
        return find_config_script(directory, "vue.config")

    @override
    def select_env_dialect(self, versions: Mapping[str, str]) -> EnvDialect:
        return EnvDialect(parse_v10, expand_v5, "higher", expands_in_place=False, derive_node_env=_derive_node_env)

    @override
    def read_entries(self, config: BundlerConfig) -> Iterator[Entry]:
        pages = {name: page for table in config.get_values("pages") for name, page in get_properties(table).items()}
        for name, page in pages.items():
            fields = get_properties(page) if isinstance(page, Record) else {"entry": page}
            if file := find_entry_script(config, fields.get("entry")):
                html = find_html(config, fields.get("template"), f"public/{name}.html", "public/index.html")
                yield Entry(file, name, html, get_last_string([fields.get("filename")]) or f"{name}.html")
        if not pages and (file := _find_single_entry(config)):
            template = get_last_string(config.find_values("plugin html tap 0 template$"))
            yield Entry(file, html=find_html(config, template, "public/index.html", "index.html"))

    @override
    def read_default_whitespace(self, config: BundlerConfig) -> Whitespace:
        """Version 3 sets `preserveWhitespace: false`. Later versions set `whitespace: 'condense'`."""
        is_version_3 = parse_major_versions(config.manifest.dependencies.get("@vue/cli-service", "")) == {3}
        return read_preserve_whitespace(config, default=False) if is_version_3 else "condense"


def _find_single_entry(config: BundlerConfig) -> str | None:
    """Use the webpack `entry` option, else the argument of the `build` script, else `src/main`."""
    configured = config.find_values(r"Webpack entry( app( \d+| .*add)?)?$")
    match = _BUILD_ENTRY_ARGUMENT.search(config.manifest.scripts.get("build", ""))
    default = match[1] if match and "--target" not in match.string else "src/main"
    return find_entry_script(config, configured) or find_entry_script(config, default)


def _derive_node_env(files: EnvFiles, env: Mapping[str, str], mode: str, development: bool) -> str:
    """Vue CLI sets the default after it loads the files of `mode` and before it loads `.env` and `.env.local`."""
    if any("NODE_ENV" in variables for path, variables in files.items() if path.name not in (".env", ".env.local")):
        return env["NODE_ENV"]
    return mode if mode in ("production", "test") else "development"
