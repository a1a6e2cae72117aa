"""Loads prompt templates and tool descriptions from `prompts/`."""

import tomllib
from functools import cache
from pathlib import Path
from string import Template

PROMPTS_DIRECTORY = Path(__file__).with_name("prompts")


def render_prompt(name: str, /, **values: object) -> str:
    return Template((PROMPTS_DIRECTORY / f"{name}.md").read_text("utf-8")).substitute(values).strip()


def get_tool_description(name: str) -> str:
    return " ".join(_load_tool_descriptions()[name].split())


@cache
def _load_tool_descriptions() -> dict[str, str]:
    return tomllib.loads((PROMPTS_DIRECTORY / "tools.toml").read_text("utf-8"))
