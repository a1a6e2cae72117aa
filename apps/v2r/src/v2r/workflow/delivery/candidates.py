"""File trees of the target as it would be with some pages delivered. The real target is only read."""

from collections.abc import Iterable
from functools import cached_property

from flow_core import Manifest, hash_value
from v2r.core.conversion import Link
from v2r.workflow.delivery.conflicts import FileConflict, plan_with_tickets
from v2r.workflow.delivery.generated_files import GeneratedFiles
from v2r.workflow.delivery.links import remap_links
from v2r.workflow.delivery.merging import Changes
from v2r.workflow.page_state import PageState
from v2r.workflow.store.drafts import decode_if_text


class Candidates:
    """A snapshot: create a new instance after the target has changed. With `is_verifying`, nothing is merged in."""

    def __init__(self, files: GeneratedFiles, pages: Iterable[PageState] = (), *, is_verifying: bool = False) -> None:
        self.files, self.is_verifying = files, is_verifying
        self._uncommitted = files.target.list_uncommitted()
        self.base_tree = files.target.hash_files(committed=not is_verifying)
        self.outputs = {page.route: files.get_outputs(page.sources) for page in pages}
        self._shell_files = files.collect_shell_files()
        self._shell_changes = self._plan_changes(self._shell_files)
        self._page_changes = {route: self._plan_changes(outputs) for route, outputs in self.outputs.items()}

    @cached_property
    def environment_hash(self) -> str:
        """A hash of the shell, the scaffold, people's files in the target, and the build script."""
        files = self.files
        written = {} if self.is_verifying else files.target.log.written
        manual = {path: blob for path, blob in self.base_tree.items() if written.get(path) != blob}
        script = files.project.target_build_script
        return hash_value((files.get_shell_outputs(), files.survey.compilation.scaffold, manual, script))

    def get_identity(self, route: str) -> tuple[str, str]:
        """Return the hashes that the verdicts of `route` depend on. Delivering other pages changes neither."""
        return hash_value(self.outputs[route]), self.environment_hash

    def build_tree(self, routes: Iterable[str]) -> Manifest:
        tree, routes = dict(self.base_tree), list(routes)
        generated: dict[str, str | None] = {}
        for changes in (self._shell_changes, *(self._page_changes[route] for route in routes)):
            tree |= {path: blob for path, blob in changes.contents.items() if blob}
            generated |= changes.generated
        if not self.is_verifying:
            tree |= self.files.placeholders.generate_table({*self.files.target.log.paths_by_owner, *routes}, generated)
        return tree

    def build_tree_with_drafts(self, routes: Iterable[str]) -> Manifest:
        """Replace the placeholders with drafts, so that navigation to and from undelivered pages can be compared."""
        tree = self.build_tree(routes)
        if self.is_verifying:
            return tree
        tree |= self.files.placeholders.get_empty()
        placeholders, drafts = self.files.survey.compilation.stand_ins, self.files.get_all_page_outputs()
        return tree | {path: blob for path, blob in drafts.items() if tree.get(path) in (None, placeholders.get(path))}

    def map_links(self, source: str, tree: Manifest) -> list[Link]:
        """Return the links of `source`, remapped to their lines in `tree` after workers' and people's edits."""
        target = self.files.target
        file = self.files.survey.compilation.drafts[source].load_file(target.blobs)
        outputs = {path: decode_if_text(target.read_content(tree[path])) for path in file.outputs if path in tree}
        return list(remap_links(outputs, [(link, file.outputs.get(link.output)) for link in file.links]))

    def find_conflicts(self, route: str) -> list[FileConflict]:
        """Return the conflicts in the files of `route`, followed by those in the shell."""
        compilation = self.files.survey.compilation
        page_conflicts = [
            FileConflict(path, conflict, self.outputs[route][path], self._find_routes_using(path))
            for path, conflict in self._page_changes[route].conflicts.items()
        ]
        # A placeholder is optional, and the target may keep its own version of a scaffold file.
        return page_conflicts + [
            FileConflict(path, conflict, self._shell_files[path], tuple(self.outputs))
            for path, conflict in self._shell_changes.conflicts.items()
            if path not in compilation.stand_ins
            and not (path in compilation.scaffold and conflict.kind == "foreign-file")
        ]

    def _find_routes_using(self, path: str) -> tuple[str, ...]:
        return tuple(route for route, outputs in self.outputs.items() if path in outputs)

    def _plan_changes(self, expected: Manifest) -> Changes:
        return Changes() if self.is_verifying else plan_with_tickets(self.files, expected, self._uncommitted)
