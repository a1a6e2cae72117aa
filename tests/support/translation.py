"""Translates single files in memory, without Node."""

from v2r.compiler.layout import Layout
from v2r.compiler.translator import Translator
from v2r.lang_vue2.project.app import SourceApp
from v2r.stacks.mapping import Mappings


def create_translator(directory, files, mappings=None):
    for path, content in files.items():
        (directory / path).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Translator(SourceApp(directory), mappings or Mappings(), files, Layout(files, ""))


def translate_source(directory, source, mappings=None, name="Page.vue", **other_components):
    """Return the `ConvertedFile` for `source`, and its code."""
    files = {name: source} | {f"{stem}.vue": code for stem, code in other_components.items()}
    result = create_translator(directory, files, mappings).translate_file(name)
    return result, next(code for path, code in result.outputs.items() if path.endswith((".tsx", ".ts", ".js")))


def create_component(template, options=""):
    return f"<template>\n{template}\n</template>\n<script>\nexport default {{ {options} }}\n</script>\n"
