"""Fallback outputs for a file that cannot be converted, so that the rest of the app still builds."""

import re

from v2r.compiler.layout import Layout
from v2r.compiler.scaffold import templates
from v2r.core.errors import TranslationError
from v2r.core.gaps import Gap
from v2r.lang_vue2.parse.source_text import read_source
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, STYLE_EXTENSIONS, SourceApp


def render_fallback_outputs(source: str, text: str, gap: Gap, layout: Layout, suffix: str | None) -> dict[str, str]:
    """Return a module that exports a `notMigrated` value for each export of `text`, or an empty style sheet."""
    path = layout.get_output_path(source, suffix)
    reason = " ".join(gap.message.replace("*/", "* /").split())
    if path.endswith(STYLE_EXTENSIONS):
        return {path: f"/* TODO(not migrated): {reason} */\n"}
    if not path.endswith(SCRIPT_EXTENSIONS):
        return {}
    module = templates.render_template(
        "fallback.ts",
        names=_find_exported_names(text),
        reason=reason,
        source=source,
        gap=layout.get_support_specifier(source, "runtime/gap"),
    )
    return {path: module}


def read_source_or_empty(app: SourceApp, path: str) -> str:
    """Return the text of `path` for a gap's excerpt, or an empty string if it is unreadable."""
    try:
        return read_source(app.root / path)
    except TranslationError, OSError:
        return ""


def _find_exported_names(text: str) -> list[str]:
    """Use a regular expression, because `text` may not parse."""
    declared = re.findall(r"^export\s+(?:async\s+)?(?:const|let|var|function\*?|class)\s+([\w$]+)", text, re.MULTILINE)
    return sorted(set(declared) - {"notMigrated"})
