"""Finds the earlier compilations that differ from the current one only in the support code that V2R ships."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from flow_core import BlobStore, Run
from v2r.compiler.scaffold.imports import get_support_files
from v2r.stacks.catalog import load_shipped_stacks
from v2r.stacks.mapping import Mappings
from v2r.workflow.store.drafts import Compilation, decode_if_text


def iter_equivalent_compilations(run: Run, current: Compilation, blobs: BlobStore) -> Iterator[Compilation]:
    """Yield those of `run`'s compilations, latest first. An adapter from a ticket or a model is not shipped code."""
    shipped_files = [get_support_files(Mappings()), *(stack.read_support_files() for stack in load_shipped_stacks())]
    shipped_texts = {text for files in shipped_files for text in files.values()}

    def is_shipped(path: str) -> bool:
        if path not in current.scaffold:
            return "runtime" in PurePosixPath(path).parts
        return decode_if_text(blobs.read_bytes(current.scaffold[path])) in shipped_texts

    for node in reversed(run.list_nodes()):
        if node.name == "compile":
            earlier = Compilation.model_validate(node.output)
            changed_paths = {path for path, _ in earlier.scaffold.items() ^ current.scaffold.items()}
            if changed_paths and earlier.stand_ins == current.stand_ins and all(map(is_shipped, changed_paths)):
                yield earlier
