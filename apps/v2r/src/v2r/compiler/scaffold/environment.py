"""Renders the target's `.env` files. They contain only variables that its code reads, which the bundle exposes."""

import re
from collections.abc import Mapping

from v2r.compiler.emit.bundler.environment import get_env_name
from v2r.compiler.scaffold.code_search import find_in_code
from v2r.lang_vue2.project.app import SourceApp

TITLE_VARIABLE = "VITE_HTML_TITLE"
_ENV_READ = r"import\.meta\.env(?:\.(VITE_\w+)|(?![.\w]))"
"""Captures the variable's name, or nothing where the whole object is read."""
_HTML_ENV_READ = rf"%(VITE_\w+)|{_ENV_READ}"


def render_env_files(app: SourceApp, outputs: Mapping[str, str | bytes]) -> dict[str, str]:
    """Render the variables that `outputs` read. A value derived from a git-ignored file goes into a `.local` file."""
    used = _find_used_variables(app, outputs)
    committed, files = app.committed or app, {}

    def select_variables(values: Mapping[str, str], title: str) -> dict[str, str]:
        renamed = {get_env_name(name, app): value for name, value in values.items()} | {TITLE_VARIABLE: title}
        return {name: value for name, value in sorted(renamed.items()) if name in used}

    for path, actual, public in (
        (".env.production", app.env, committed.env),
        (".env.development", app.dev_env or app.env, committed.dev_env or committed.env),
    ):
        shared = select_variables(public, committed.title)
        local = {
            name: value for name, value in select_variables(actual, app.title).items() if shared.get(name) != value
        }
        for name, values in ((path, shared), (f"{path}.local", local)):
            if values:
                files[name] = "".join(f"{key}={quote_env_value(value)}\n" for key, value in values.items())
    return files


def _find_used_variables(app: SourceApp, outputs: Mapping[str, str | bytes]) -> set[str]:
    pages = [content for path, content in outputs.items() if path.endswith(".html") and isinstance(content, str)]
    reads = [*find_in_code(outputs, _ENV_READ), *(read for page in pages for read in re.finditer(_HTML_ENV_READ, page))]
    names = {read[read.lastindex] for read in reads if read.lastindex}
    if not all(read.lastindex for read in reads):
        names |= {name for name in [*app.env, *app.dev_env] if name.startswith("VITE_")}
    return names


def quote_env_value(value: str) -> str:
    """Quote `value` for dotenv, which cannot escape quotes and expands `$` inside all of them."""
    if re.fullmatch(r"[\w./:@-]*", value):
        return value
    quote = next((character for character in "'`\"" if character not in value), '"')
    return quote + value.replace("$", "\\$") + quote
