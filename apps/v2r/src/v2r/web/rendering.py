"""The Jinja environment of the workbench and the reports. Values are escaped, and undefined names raise."""

import json
import zlib
from collections.abc import Callable
from datetime import datetime
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from v2r.service.formatting import format_count

STATIC_DIRECTORY = Path(__file__).with_name("static")
STATES = ("verified", "awaiting-approval", "unproven", "failed", "blocked", "running", "interrupted", "not-started")
GATE_NAMES = {"G0": "Ready", "G1": "Coverage", "G2": "Static", "G3": "Parity", "G4": "Accepted"}
_MAX_VALUE_LENGTH = 4000


def render_template(template: str, **values: object) -> str:
    return _create_environment().get_template(template).render(values)


def format_label(word: str) -> str:
    return word.replace("-", " ").replace("_", " ").capitalize()


def format_percent(value: float | None) -> str:
    """Round down, so that 100% means complete."""
    return "–" if value is None else f"{int(value + 1e-9)}%"


def format_money(dollars: float) -> str:
    return "under $0.01" if 0 < dollars < 0.005 else f"${dollars:,.2f}"


def format_duration(seconds: float) -> str:
    if seconds < 60:
        return f"{seconds:.0f} s"
    minutes = round(seconds / 60)
    return f"{minutes} min" if minutes < 60 else f"{minutes // 60} h {minutes % 60} min"


def format_value(value: object) -> str:
    """Format `value` as text or JSON, truncated to `_MAX_VALUE_LENGTH` characters."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = "\n".join(value)
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=2, default=str)
    return (
        text
        if len(text) <= _MAX_VALUE_LENGTH
        else f"{text[:_MAX_VALUE_LENGTH]}\n… {len(text) - _MAX_VALUE_LENGTH:,} more characters"
    )


@cache
def _create_environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    filters: dict[str, Callable[..., str]] = {
        "label": format_label,
        "percent": format_percent,
        "money": format_money,
        "duration": format_duration,
        "pluralize": format_count,
        "text": format_value,
        "number": "{:,}".format,
        "timestamp": lambda seconds: f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M:%S}",
        "anchor": lambda text: f"{zlib.crc32(text.encode()):08x}",
    }
    environment.filters.update(filters)
    environment.globals.update(STATES=STATES, GATE_NAMES=GATE_NAMES)
    return environment
