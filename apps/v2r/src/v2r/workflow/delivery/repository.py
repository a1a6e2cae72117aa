"""The target's repository. Each delivery is written ahead to `pending.json`, so that a crashed one can be completed."""

import os
import re
import shutil
import time
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from coverage_ledger import fingerprint
from flow_core import BlobStore, Manifest, list_directory, read_model, write_durably, write_model
from v2r.core.errors import UserError
from v2r.core.git import commit_paths, find_work_tree_root, get_head_commit, run_git, try_git, untrack_paths
from v2r.core.git.ignore_rules import ensure_ignored, exclude_locally
from v2r.core.git.private_content import PrivateContent
from v2r.core.secret_files import is_secret
from v2r.workflow.delivery.log import Delivery, DeliveryLog
from v2r.workflow.delivery.merging import Changes, plan_changes, read_file

_OPERATION_MARKERS = {
    "MERGE_HEAD": "merge",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    "CHERRY_PICK_HEAD": "pick",
}
_TOOL_OUTPUT = re.compile(r"(?:dist|build|out|coverage|test-results|playwright-report)/|(?:.*/)?\.[^/]+/|.*\.log$")
_UNTRACK_MESSAGE = (
    "Stop tracking files that the source keeps out of git\n\n"
    "They stay on disk. Earlier commits still contain them, so replace any credential in them."
)


class PendingDelivery(BaseModel):
    """`deliveries/pending.json`"""

    version: Literal[1] = 1
    number: int
    delivery: Delivery
    contents: dict[str, str | None]
    before: dict[str, str | None]


class TargetRepository:
    def __init__(self, root: Path, state_directory: Path) -> None:
        self.root = root
        self.blobs = BlobStore(state_directory / "blobs")
        self.log = DeliveryLog(state_directory / "deliveries")
        self._pending_path = self.log.directory / "pending.json"
        self.private = PrivateContent(self.log.private)
        """The paths and values that must not be committed. The survey replaces them with the source's current ones."""
        self._scanned: dict[str, bool] = {}
        self._is_repository = False
        self._prefix = ""
        self._contents_by_hash: dict[str, bytes] = {}

    def recover_pending_delivery(self) -> None:
        """Complete an interrupted delivery, and log a changed HEAD or a removed target."""
        if self._pending_path.exists():
            pending = read_model(self._pending_path, PendingDelivery)
            if pending.number > len(self.log.entries):
                self._apply_delivery(pending)
            self._pending_path.unlink(missing_ok=True)
        restart = bool(self.log.written) and not any((self.root / path).exists() for path in self.log.written)
        current_head = self.get_head()
        if restart or current_head != (self.log.entries[-1].commit if self.log.entries else None):
            self.log.append_entry(Delivery(time=time.time_ns(), commit=current_head, restart=restart))
        self._restore_private_files()

    def _restore_private_files(self) -> None:
        """A clone, such as a fork's target, lacks the delivered files that git ignores."""
        paths = filter(self.private.contains_path, self.log.written)
        missing = [path for path in paths if not os.path.lexists(self.root / path)]
        if missing and self.is_repository():
            exclude_locally(self.root, self.private.paths)
            for path in missing:
                if (self.root / path).resolve() == self.root / path:
                    self._write_file(path, None, self.log.written[path])

    def is_repository(self) -> bool:
        """False if an enclosing repository tracks no file in `root`. The first delivery then runs `git init`."""
        if not self._is_repository and self.root.is_dir() and (top := find_work_tree_root(self.root)):
            self._is_repository = top == self.root or bool(run_git(self.root, "ls-files"))
            self._prefix = "".join(f"{part}/" for part in self.root.relative_to(top).parts)
        return self._is_repository

    def get_head(self) -> str | None:
        return get_head_commit(self.root) if self.is_repository() else None

    def list_uncommitted(self) -> set[str]:
        """Return the tracked files that differ from HEAD, staged or not."""
        return self._list_modified("no") if self.is_repository() else set()

    def hash_files(self, committed: bool) -> Manifest:
        """Hash all files except ignored tool output. With `committed`, a tracked file has its content at HEAD."""
        if not self.root.is_dir():
            return {}
        if self.is_repository():
            listed = run_git(self.root, "ls-files", "--cached", "--others", "--exclude-standard", "-z").split("\0")
            listed += [*self.log.written, *self.list_ignored_inputs()]
        else:
            listed = list_directory(self.root)
        contents = {path: read_file(self.root, path) for path in listed if "node_modules" not in path.split("/")}
        for path in self.list_uncommitted() if committed else ():
            result = try_git(self.root, "cat-file", "blob", f"HEAD:./{path}")
            contents[path] = contents.get(path) if result.returncode else result.stdout
        manifest = {path: fingerprint(content) for path, content in contents.items() if content is not None}
        self._contents_by_hash |= {content_hash: contents[path] or b"" for path, content_hash in manifest.items()}
        return manifest

    def list_ignored_inputs(self) -> list[str]:
        """Return the ignored files that a build may read, such as `.env.local`."""
        if not self.is_repository():
            return []
        entries = run_git(self.root, "ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z")
        paths = []
        for entry in filter(None, entries.split("\0")):
            if not _TOOL_OUTPUT.match(entry) and "node_modules" not in entry.split("/"):
                paths += [entry + name for name in list_directory(self.root / entry)] if entry[-1] == "/" else [entry]
        return [path for path in paths if not _TOOL_OUTPUT.match(path) and os.access(self.root / path, os.R_OK)]

    def read_content(self, content_hash: str) -> bytes:
        """Read a blob, or a file seen by `hash_files`. Target files may be secret, so none is stored as a blob."""
        return (
            self._contents_by_hash[content_hash]
            if content_hash in self._contents_by_hash
            else self.blobs.read_bytes(content_hash)
        )

    def export_tree(self, tree: Manifest, directory: Path) -> None:
        """Replace the contents of `directory` with `tree`."""
        shutil.rmtree(directory, ignore_errors=True)
        for parent in {directory, *((directory / path).parent for path in tree)}:
            parent.mkdir(parents=True, exist_ok=True)
        for path, content_hash in tree.items():
            (directory / path).write_bytes(self.read_content(content_hash))

    def plan_changes(self, expected: Manifest, uncommitted: set[str], for_page: bool) -> Changes:
        return plan_changes(self.root, expected, self.log, self.blobs, uncommitted, for_page)

    def commit_delivery(self, delivery: Delivery, contents: dict[str, str | None]) -> None:
        if self.is_repository():
            directory = Path(run_git(self.root, "rev-parse", "--absolute-git-dir").removesuffix("\n"))
            if operation := next(
                (name for file, name in _OPERATION_MARKERS.items() if (directory / file).exists()), None
            ):
                raise UserError(f"A {operation} is under way in {self.root}.", "Finish it, then run: v2r resume")
        private = self.private.paths | self._find_private_outputs(self.log.written | contents)
        update = {"message": self.private.redact_text(delivery.message)}
        delivery = delivery.model_copy(
            update=update | {"private": None if private == self.log.private else sorted(private)}
        )
        before = {path: self._hash_file(path) for path in contents}
        pending = PendingDelivery(number=len(self.log.entries) + 1, delivery=delivery, contents=contents, before=before)
        self.log.directory.mkdir(parents=True, exist_ok=True)
        write_model(self._pending_path, pending)
        self._apply_delivery(pending)
        self._pending_path.unlink()

    def _find_private_outputs(self, contents: Mapping[str, str | None]) -> set[str]:
        """Return the files that hold a private value although the survey did not list them, such as a worker's edit."""
        paths = set()
        for path, content_hash in contents.items() if self.private.values else ():
            if content_hash and not self.private.contains_path(path):
                if content_hash not in self._scanned:
                    self._scanned[content_hash] = self.private.occurs_in(self.blobs.read_bytes(content_hash))
                if self._scanned[content_hash] or self.private.occurs_in(path):
                    paths.add(path)
        return paths

    def _apply_delivery(self, pending: PendingDelivery) -> None:
        self.root.mkdir(parents=True, exist_ok=True)
        if not self.is_repository():
            run_git(self.root, "init", "--quiet", "--initial-branch=main")
        for directory in {(self.root / path).parent for path in pending.contents}:
            for leftover in directory.glob(".[0-9]*-[0-9]*.draft"):
                leftover.unlink()
        listed = self.log.private if pending.delivery.private is None else pending.delivery.private
        private = replace(self.private, paths=frozenset(listed))
        # First, so that no `git add` sees a private file, even after a crash.
        exclude_locally(self.root, private.paths)
        written = {
            path: new for path, new in pending.contents.items() if self._write_file(path, pending.before[path], new)
        }
        self._commit_files(written, private, pending.delivery.message)
        generated = {
            path: content_hash
            for path, content_hash in pending.delivery.generated.items()
            if path in written or content_hash is None
        }
        update = {"time": time.time_ns(), "commit": self.get_head(), "generated": generated}
        self.log.append_entry(pending.delivery.model_copy(update=update))

    def _commit_files(self, written: Mapping[str, str | None], private: PrivateContent, message: str) -> None:
        tracked = set(run_git(self.root, "ls-files", "-z").split("\0"))
        if leaked := sorted(filter(private.contains_path, tracked.intersection([*self.log.written, *written]))):
            untrack_paths(self.root, leaked, _UNTRACK_MESSAGE)
        modified = self._list_modified("all")
        # A `.gitignore` with uncommitted changes also gets the rules, but is left out of the commit.
        rule_files = set(ensure_ignored(self.root, private.paths)) - (modified - written.keys())
        # An ignore rule such as `lib` or `logs` must not keep a page's code out of its commit.
        new = written.keys() - tracked
        needed = {path for path in new if written[path] and not path.startswith("tests/") and not is_secret(Path(path))}
        changed = modified.intersection(written) | needed | rule_files
        if public := sorted(path for path in changed if not private.contains_path(path)):
            commit_paths(self.root, public, message, private)

    def _write_file(self, path: str, old: str | None, new: str | None) -> bool:
        """Replace content `old` with `new`. Return False if the file has neither, because it was edited meanwhile."""
        file, current = self.root / path, self._hash_file(path)
        if current != new and current == old:
            if new is None:
                file.unlink()
            else:
                file.parent.mkdir(parents=True, exist_ok=True)
                mode = file.stat().st_mode if old else None
                write_durably(file, self.blobs.read_bytes(new))
                if mode:
                    file.chmod(mode)
        return current in (old, new)

    def _list_modified(self, untracked: str) -> set[str]:
        """Return the paths that `git status` reports with `--untracked-files=untracked`."""
        options = ("--porcelain", "-z", "--no-renames", f"--untracked-files={untracked}")
        lines = run_git(self.root, "status", *options, "--", ".").split("\0")
        return {line[3:].removeprefix(self._prefix) for line in lines if line}

    def _hash_file(self, path: str) -> str | None:
        content = read_file(self.root, path)
        return None if content is None else fingerprint(content)
