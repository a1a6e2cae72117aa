"""Drafts the whole app with the compiler in one pass. Model workers start from these drafts."""

from collections.abc import Sequence
from dataclasses import dataclass

from v2r.compiler.pipeline import convert_app
from v2r.compiler.placeholders import render_placeholder
from v2r.compiler.target.config import OutputConfig
from v2r.core.conversion import ConvertedFile, HostedLibrary
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.routes.page import Page
from v2r.stacks.mapping import Mappings


@dataclass
class DraftedApp:
    files: list[ConvertedFile]
    scaffold: dict[str, str | bytes]
    placeholders: dict[str, str]
    notes: list[str]
    hosted: list[HostedLibrary]


def draft_app(
    app: SourceApp,
    pages: Sequence[Page],
    boundary: frozenset[str],
    mappings: Mappings,
    target: OutputConfig | None,
    legacy_url: str | None,
    polish: bool,
) -> DraftedApp:
    """`boundary` contains the files that the shell imports before they are delivered."""
    conversion = convert_app(app, mappings, pages=pages, target=target, polish=polish)
    layouts = {layout for page in pages for layout in page.layouts}
    placeholders = dict(
        render_placeholder(conversion, path, legacy_url, layout=path in layouts) for path in sorted(boundary)
    )
    return DraftedApp(
        conversion.files, dict(conversion.scaffold), placeholders, conversion.notes, conversion.list_hosted_libraries()
    )
