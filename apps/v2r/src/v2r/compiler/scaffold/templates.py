"""Loads the scaffold's files from `template_files/`."""

from pathlib import Path

from v2r.core.templates import render_file

DIRECTORY = Path(__file__).with_name("template_files")


def read_template(name: str) -> str:
    return (DIRECTORY / name).read_text("utf-8")


def render_template(name: str, /, **values: object) -> str:
    return render_file(DIRECTORY, name, **values)
