"""Applies the source's ignore rules to a compilation before anything is reported, delivered or shown to a model."""

from flow_core import BlobStore
from v2r.core.gaps import Gap
from v2r.core.git.ignore_rules import format_rules
from v2r.core.git.private_content import PrivateContent
from v2r.lang_vue2.project.app import SourceApp
from v2r.workflow.store.drafts import Compilation
lazy from v2r.compiler.scaffold.private_files import find_private_content


def protect_compilation(app: SourceApp, compilation: Compilation, blobs: BlobStore) -> PrivateContent:
    """Add the private paths to the scaffold's `.gitignore`, and redact the gaps and notes of `compilation`."""
    outputs = {source: draft.outputs for source, draft in compilation.drafts.items()}
    files = compilation.scaffold | {
        path: content_hash for manifest in outputs.values() for path, content_hash in manifest.items()
    }
    private = find_private_content(app, outputs, files, lambda path: blobs.read_bytes(files[path]))
    if private.paths and ".gitignore" in compilation.scaffold:
        rules = f"{blobs.read_text(compilation.scaffold['.gitignore'])}\n{format_rules(private.paths)}"
        compilation.scaffold[".gitignore"] = blobs.store_content(rules)

    def redact_gap(gap: Gap, is_private: bool) -> Gap:
        return private.redact_model(gap.model_copy(update={"private": True, "excerpt": ""}) if is_private else gap)

    for draft in compilation.drafts.values():
        is_private = not private.paths.isdisjoint(draft.outputs)
        draft.gaps = [redact_gap(gap, is_private) for gap in draft.gaps]
        draft.refused = [redact_gap(gap, is_private) for gap in draft.refused]
    compilation.notes = list(map(private.redact_text, compilation.notes))
    return private
