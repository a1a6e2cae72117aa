"""Provides the Node globals that webpack 4 injected into every module, which older libraries depend on."""

import re
from collections.abc import Mapping, Set

from v2r.compiler.layout import Layout
from v2r.compiler.scaffold import templates
from v2r.compiler.scaffold.code_search import find_in_code
from v2r.compiler.scaffold.manifest import choose_packages
from v2r.lang_vue2.project.app import SourceApp
from v2r.stacks.mapping import Mappings


def render_node_globals(
    app: SourceApp, layout: Layout, mappings: Mappings, outputs: Mapping[str, str | bytes], packages: Set[str]
) -> dict[str, str]:
    """Return the module that defines the globals, or nothing if neither `outputs` nor `packages` may use them."""
    if app.bundler == "vite":
        return {}
    provided = {
        name: package
        for name, package in app.provided.items()
        if re.fullmatch(r"[\w$]+", name) and not app.is_local(package) and not app.is_vue_only(package)
    }
    has_streams = not packages.isdisjoint({"crypto", "stream"})
    needs_buffer = has_streams or any(find_in_code(outputs, r"(?<![\w.])Buffer[.(]", "Buffer"))
    has_inherited_packages = bool(choose_packages(packages, app, mappings).inherited)
    needs_process = has_inherited_packages or any(find_in_code(outputs, r"process\."))
    if not (provided or needs_buffer or needs_process):
        return {}
    module = templates.render_template("globals.js", provided=provided, buffer=needs_buffer, process=needs_process)
    return {layout.get_support_path("runtime/nodeGlobals.js"): module}
