"""The compiler's result as a node output: manifests whose contents are in the blob store."""

from pydantic import BaseModel

from flow_core import BlobStore, Manifest
from v2r.core.conversion import ConvertedFile, Dropped, HostedLibrary, Link
from v2r.core.gaps import Gap


class Trace(BaseModel):
    links: list[Link]
    dropped: list[Dropped]
    renames: dict[str, list[str]]


class Draft(BaseModel):
    source: str
    outputs: Manifest
    gaps: list[Gap]
    refused: list[Gap]
    """All of the compiler's gaps, including those that a person has closed manually."""
    trace: str
    library_uses: dict[str, int]
    fields: int
    untyped_fields: int

    @classmethod
    def from_file(cls, file: ConvertedFile, refused: list[Gap], blobs: BlobStore) -> Draft:
        renames = {old: sorted(new) for old, new in sorted(file.renames.items())}
        return cls(
            source=file.source,
            outputs=blobs.store_files(file.outputs),
            gaps=file.gaps,
            refused=refused,
            trace=blobs.store_content(Trace(links=file.links, dropped=file.dropped, renames=renames).model_dump_json()),
            library_uses=file.library_uses,
            fields=file.fields,
            untyped_fields=file.untyped_fields,
        )

    def load_file(self, blobs: BlobStore) -> ConvertedFile:
        trace = Trace.model_validate_json(blobs.read_bytes(self.trace))
        return ConvertedFile(
            source=self.source,
            outputs={
                path: decode_if_text(blobs.read_bytes(content_hash)) for path, content_hash in self.outputs.items()
            },
            gaps=self.gaps,
            links=trace.links,
            dropped=trace.dropped,
            renames={old: set(new) for old, new in trace.renames.items()},
            library_uses=self.library_uses,
            fields=self.fields,
            untyped_fields=self.untyped_fields,
        )


class Compilation(BaseModel):
    drafts: dict[str, Draft]
    """By source file."""
    scaffold: Manifest
    stand_ins: Manifest
    """The placeholder file of each page and layout that is not yet delivered."""
    notes: list[str]
    hosted: list[HostedLibrary] = []


def decode_if_text(content: bytes) -> str | bytes:
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content
