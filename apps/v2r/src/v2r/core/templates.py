"""Renders Jinja templates of source code. Values reach the code only through the `js` and `json` filters."""

import json
from functools import cache, partial
from pathlib import Path

lazy import jinja2


def render_file(directory: Path, name: str, /, **values: object) -> str:
    """Render the template `name` + `.jinja` in `directory`."""
    return _create_environment(directory).get_template(f"{name}.jinja").render(values)


@cache
def _create_environment(directory: Path) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(directory),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["json"] = partial(json.dumps, ensure_ascii=False)
    environment.filters["js"] = _format_js_literal
    return environment


def _format_js_literal(value: object) -> str:
    literal = json.dumps(value, ensure_ascii=False)
    return f"'{value}'" if literal == f'"{value}"' and "'" not in literal else literal
