"""Placeholder components for undelivered pages and layouts."""

from v2r.compiler.layout import strip_suffix
from v2r.compiler.scaffold import templates
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS
lazy from v2r.compiler.pipeline import Conversion


def render_placeholder(
    conversion: Conversion, source: str, legacy_url: str | None = None, layout: bool = False
) -> tuple[str, str]:
    """Return the output path and code of the placeholder for `source`, a page or, with `layout`, a route layout.

    The placeholder shows a notice. If `legacy_url` is set, it redirects to the same route in the original app.
    """
    default_path = conversion.layout.get_output_path(source)
    scripts = (
        output
        for file in conversion.files
        if file.source == source
        for output in file.outputs
        if strip_suffix(output) == strip_suffix(default_path) and output.endswith(SCRIPT_EXTENSIONS)
    )
    base_url = legacy_url.rstrip("/") if legacy_url else None
    code = templates.render_template("Placeholder.tsx", legacy_url=base_url, kind="layout" if layout else "page")
    return next(scripts, default_path), code


def is_placeholder(content: bytes) -> bool:
    """Whether `render_placeholder` generated `content`, with any `legacy_url`."""
    return content.startswith(b"// TODO(not migrated): this stands in for a ")
