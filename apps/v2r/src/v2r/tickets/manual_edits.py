"""Manually edited files. Each starts as a copy of the compiler's draft, and then replaces that output."""

import re
from dataclasses import replace
from pathlib import Path

from coverage_ledger import LineMap
from knowledge import UnreadableFile, read_text
from v2r.core.conversion import ConvertedFile, Link
from v2r.core.files import write_atomically
from v2r.core.gaps import Gap
from v2r.core.git import merge_three_ways

GAP_MARKER = re.compile(r"notMigrated\(|<NotMigrated\b|TODO\(not migrated\)")


class IncompleteEditError(Exception):
    """The edited files can't replace the compiler's output yet. The message gives the reason."""


class ManualEdits:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self._drafts = directory / ".drafts"

    def write_drafts(self, file: ConvertedFile) -> list[Path]:
        """Write the drafts of `file` and return their paths. An edited file is never overwritten."""
        for output, draft in _get_text_outputs(file).items():
            edited_path, base = self.directory / output, self._drafts / output
            untouched = not edited_path.exists() or (base.exists() and edited_path.read_bytes() == base.read_bytes())
            if untouched and not (edited_path.exists() and edited_path.read_bytes() == draft.encode()):
                write_atomically(base, draft)
                write_atomically(edited_path, draft)
        return [self.directory / output for output in _get_text_outputs(file)]

    def apply_edits(self, file: ConvertedFile, gaps: list[Gap]) -> ConvertedFile:
        """Return `file` with the edited outputs and without `gaps`. Raise `IncompleteEditError` if unfinished."""
        drafts = _get_text_outputs(file)
        if not drafts:
            raise IncompleteEditError(f"The compiler made no draft of {file.source}. Correct the source, or drop it.")
        texts = {output: self._read_merged_text(output, draft) for output, draft in drafts.items()}
        if texts == drafts:
            raise IncompleteEditError(
                f"{self.directory / next(iter(drafts))} is still the compiler's draft. Finish it."
            )
        remaining = [gap for gap in file.gaps if gap not in gaps]
        for output, text in texts.items():
            if not remaining and (marker := GAP_MARKER.search(text)):
                line = text.count("\n", 0, marker.start()) + 1
                raise IncompleteEditError(
                    f"{self.directory / output}:{line} still holds {marker[0]}. Write the code in its place."
                )
        line_maps = {output: LineMap(drafts[output].splitlines(), text.splitlines()) for output, text in texts.items()}
        links = [
            _remap_link(link, line_maps[link.output], texts[link.output]) if link.output in line_maps else link
            for link in file.links
        ]
        return replace(file, outputs=file.outputs | texts, gaps=remaining, links=links)

    def read_edited_files(self) -> list[tuple[str, bytes]]:
        edited = []
        for edited_path in sorted(path for path in self.directory.rglob("*") if path.is_file()):
            name = edited_path.relative_to(self.directory)
            base = self._drafts / name
            if not edited_path.is_relative_to(self._drafts) and not (
                base.exists() and base.read_bytes() == edited_path.read_bytes()
            ):
                edited.append((name.as_posix(), edited_path.read_bytes()))
        return edited

    def _read_merged_text(self, output: str, draft: str) -> str:
        """Return the edited text of `output`, merged with the changes in `draft` since editing began."""
        edited_path, base = self.directory / output, self._drafts / output
        if not edited_path.exists():
            return draft
        try:
            text = read_text(edited_path)
            base_text = read_text(base) if base.exists() else draft
        except UnreadableFile as error:
            raise IncompleteEditError(str(error)) from error
        merged = text if base_text == draft else _merge_texts(text, base_text, draft)
        if merged is None:
            raise IncompleteEditError(
                f"The source has changed in lines that you edited in {edited_path}. "
                f"Bring that file up to date, then delete {base}, the draft that you started from."
            )
        return merged


def _get_text_outputs(file: ConvertedFile) -> dict[str, str]:
    return {output: text for output, text in file.outputs.items() if isinstance(text, str)}


def _merge_texts(ours: str, base: str, theirs: str) -> str | None:
    merged, is_clean = merge_three_ways({"ours": ours.encode(), "base": base.encode(), "theirs": theirs.encode()})
    return merged.decode() if is_clean else None


def _remap_link(link: Link, line_map: LineMap, text: str) -> Link:
    """If the lines of `link` were deleted, link the whole file, so that G1 searches all of it for the marks."""
    start, end = line_map.map_range(link.target_start, link.target_end) or (1, len(text.splitlines()))
    return link._replace(target_start=start, target_end=end)
