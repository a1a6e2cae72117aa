"""Renders the prompts. Text from the app is passed only as values, so it is never evaluated as a template."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined


@cache
def _load_environment() -> Environment:
    loader = FileSystemLoader(Path(__file__).with_name("prompts"))
    return Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)


def render_prompt(name: str, /, **values: object) -> str:
    return _load_environment().get_template(f"{name}.md").render(values).strip()
