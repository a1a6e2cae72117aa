"""File reads and writes, checked against `PathPolicy`. A write requires the expected hash and makes a backup."""

import codecs
import difflib
import re
from dataclasses import dataclass
from pathlib import Path

from knowledge import content_hash
from v2r.agent.files.path_policy import PathPolicy, ResolvedPath
from v2r.core.errors import UserError
from v2r.core.files import write_atomically

MAX_BYTES = 10_000_000
_PRIVATE_KEY = re.compile(rb"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?:\s|\\n)+\w")


@dataclass(frozen=True)
class FileContent:
    location: ResolvedPath
    raw: bytes
    text: str
    """Without the BOM, with the original line endings."""

    @property
    def hash(self) -> str:
        return content_hash(self.raw)

    @property
    def lines(self) -> list[str]:
        return re.split(r"\r\n?|\n", re.sub(r"(\r\n?|\n)\Z", "", self.text)) if self.text else []

    def match_line_endings(self, text: str) -> str:
        crlf = self.text.count("\r\n")
        return re.sub(r"\r?\n", "\r\n" if crlf > self.text.count("\n") - crlf else "\n", text)


@dataclass(frozen=True)
class FileChange:
    """A planned write, which `FileAccess.apply_change` performs."""

    location: ResolvedPath
    before: FileContent | None
    text: str

    @property
    def raw(self) -> bytes:
        keeps_bom = self.before is not None and self.before.raw.startswith(codecs.BOM_UTF8)
        return self.text.encode("utf-8-sig" if keeps_bom else "utf-8")

    def format_diff(self) -> str:
        old = self.before.lines if self.before else []
        name = self.location.display_path
        return "\n".join(
            difflib.unified_diff(old, FileContent(self.location, b"", self.text).lines, name, name, lineterm="")
        )


@dataclass(frozen=True)
class FileAccess:
    policy: PathPolicy
    backups: Path

    def read_file(self, path: str) -> FileContent:
        location = self.policy.resolve_path(path)
        if not location.real_path.is_file():
            cause = "is a directory" if location.real_path.is_dir() else "does not exist"
            raise UserError(f"{location.display_path} {cause}.", "Find files with Glob.")
        if location.real_path.stat().st_size > MAX_BYTES:
            raise UserError(f"{location.display_path} has more than {MAX_BYTES:,} bytes, which is too large to read.")
        raw = location.real_path.read_bytes()
        if _PRIVATE_KEY.search(raw):
            raise UserError(f"{location.display_path} contains a private key, so no model reads or writes it.")
        try:
            return FileContent(location, raw, raw.decode("utf-8-sig"))
        except UnicodeDecodeError as error:
            raise UserError(f"{location.display_path} is not UTF-8 text.") from error

    def plan_write(self, path: str, text: str, expected_hash: str | None) -> FileChange:
        location = self.policy.resolve_path(path)
        if not location.real_path.exists() and not expected_hash:
            return FileChange(location, None, text)
        before = self._read_unchanged(path, expected_hash)
        return FileChange(location, before, before.match_line_endings(text.removeprefix("\ufeff")))

    def plan_edit(self, path: str, old: str, new: str, expected_hash: str, replace_all: bool) -> FileChange:
        before = self._read_unchanged(path, expected_hash)
        pattern = r"\r?\n".join(map(re.escape, re.split(r"\r?\n", old)))
        text, count = re.subn(pattern, lambda _: before.match_line_endings(new), before.text)
        if count == 0:
            raise UserError(
                f"{before.location.display_path} does not contain old_text.", "Quote it exactly, without line numbers."
            )
        if count > 1 and not replace_all:
            raise UserError(
                f"old_text occurs {count} times in {before.location.display_path}.",
                "Quote more of it, or set replace_all.",
            )
        return FileChange(before.location, before, text)

    def apply_change(self, change: FileChange) -> str:
        """Write `change` and return the new hash. Checks are repeated: the file may have changed before approval."""
        location = self.policy.resolve_path(change.location.display_path)
        self.policy.check_writable(location)
        if change.before or location.real_path.exists():
            before = self._read_unchanged(location.display_path, change.before.hash if change.before else None)
            write_atomically(self.backups / before.hash / location.root.name / location.relative_path, before.raw)
        write_atomically(location.real_path, change.raw)
        return content_hash(change.raw)

    def _read_unchanged(self, path: str, expected_hash: str | None) -> FileContent:
        content = self.read_file(path)
        if content.hash != expected_hash:
            cause = "has changed since it was read" if expected_hash else "exists already"
            raise UserError(f"{content.location.display_path} {cause}.", "Read it, and pass its hash as expected_hash.")
        return content
