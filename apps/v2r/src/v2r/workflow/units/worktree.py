"""Creates the git repository in which a worker edits a unit."""

from collections.abc import Sequence
from pathlib import Path

from v2r.core.git import commit_paths, run_git
from v2r.core.secret_files import is_secret
from v2r.workflow.delivery.candidates import Candidates
from v2r.workflow.delivery.generated_files import GeneratedFiles


def create_worktree(directory: Path, files: GeneratedFiles, sources: Sequence[str]) -> None:
    """Commit the target with the drafts of `sources` and without private files, then apply the edits so far."""
    target, private = files.target, files.survey.private
    ignored = set(target.list_ignored_inputs()) - target.log.written.keys()
    tree = {
        path: blob
        for path, blob in Candidates(files).build_tree_with_drafts([]).items()
        if _is_readable_by_worker(path) and path not in ignored and not private.contains_path(path)
        if not (private.occurs_in(path) or private.occurs_in(target.read_content(blob)))
    }
    tree |= files.survey.get_draft_outputs(sources)
    target.export_tree(tree, directory)
    run_git(directory, "init", "--quiet")
    commit_paths(directory, sorted(tree), "Add the compiler's draft", private)
    for path, blob in files.get_outputs(sources).items():
        (directory / path).write_bytes(target.blobs.read_bytes(blob))


def _is_readable_by_worker(path: str) -> bool:
    """`tests/parity/` contains the backend's responses and the expected results of G3."""
    return not is_secret(Path(path)) and not path.startswith("tests/parity/")
