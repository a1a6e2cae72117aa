"""Creates the commits in the target. Each commit contains all that its page imports, so each one builds."""

from collections.abc import Sequence
from dataclasses import dataclass

from flow_core import Manifest
from v2r.workflow.delivery.conflicts import FileConflict, plan_with_tickets
from v2r.workflow.delivery.displacement import find_displaced_routes
from v2r.workflow.delivery.generated_files import GeneratedFiles
from v2r.workflow.delivery.log import SHELL, Delivery
from v2r.workflow.delivery.merging import Changes, is_unedited, read_file
from v2r.workflow.delivery.tree_builder import TreeBuilder
from v2r.workflow.store.records import PageRecord
lazy from v2r.browser.compare.target_tests import create_page_test_files, create_shared_test_files


@dataclass(frozen=True)
class Committer:
    files: GeneratedFiles
    accepted_routes: set[str]

    def commit_shell(self) -> Manifest:
        """Commit the shell if it has changed, and return its files."""
        target = self.files.target
        expected = self.files.collect_shell_files() | target.blobs.store_files(create_shared_test_files())
        changes = self._plan_changes(expected)
        displaced = find_displaced_routes(self.files, changes.generated, self.accepted_routes)
        # The table depends on which placeholders can be written, so it is planned last.
        expected |= self._add_placeholder_table(changes, target.log.paths_by_owner.keys() - displaced)
        verb = "Update" if SHELL in target.log.paths_by_owner else "Add"
        body = "The entry, router and support code, with stand-ins for pages not yet migrated."
        self._commit_changes(SHELL, expected, changes, f"{verb} the app's shell\n\n{body}", displaced)
        return expected

    def commit_page(self, record: PageRecord, outputs: Manifest) -> list[FileConflict]:
        """Commit `outputs` with the page's tests. If a file has been edited meanwhile, only return the conflicts."""
        project, target, route = self.files.project, self.files.target, record.route
        tests: Manifest = {}
        if record.recording:
            recording, keep = project.home.artifacts / record.recording, project.profile.browser.commit_recordings
            tests = target.blobs.store_files(create_page_test_files(recording, keep))
        changes = self._plan_changes(outputs | tests)
        displaced = find_displaced_routes(self.files, changes.generated, self.accepted_routes)
        required = outputs | self._add_placeholder_table(changes, {*target.log.paths_by_owner, route} - set(displaced))
        conflicts = [
            FileConflict(path, conflict, required[path], (route,))
            for path, conflict in changes.conflicts.items()
            if path in required
        ]
        if not conflicts:
            proof = "Verified against the original" if record.has_passed("G3") else "Accepted by a person without proof"
            verb = "Update" if route in target.log.paths_by_owner else "Migrate"
            body = f"From {record.file}. {proof}, with {record.exercised or 0:.0f}% of it exercised."
            self._commit_changes(route, outputs | tests, changes, f"{verb} {route}\n\n{body}", displaced)
        return conflicts

    def remove_unused_files(self, builder: TreeBuilder) -> None:
        """Remove the unedited generated files that no route needs, provided that the target builds without them."""
        target, survey = self.files.target, self.files.survey
        paths_by_owner = target.log.paths_by_owner
        removed_routes = [route for route in paths_by_owner if route != SHELL and route not in survey.units.closures]
        needed = {path for owner, paths in paths_by_owner.items() if owner not in removed_routes for path in paths}
        needed |= survey.compilation.stand_ins.keys()
        unused = {
            path
            for path, content_hash in target.log.written.items()
            if path not in needed and is_unedited(read_file(target.root, path), content_hash, target.blobs)
        }
        if unused := unused and unused - target.list_uncommitted():
            base_tree = target.hash_files(committed=True)
            result = builder.check_tree(target, {path: blob for path, blob in base_tree.items() if path not in unused})
            if result.static_findings or result.build_findings:
                return
        if unused or removed_routes:
            removals: dict[str, str | None] = dict.fromkeys(sorted(unused))
            message = "Remove files that the source no longer has"
            delivery = Delivery(message=message, generated=removals, holds={route: [] for route in removed_routes})
            target.commit_delivery(delivery, removals)

    def _plan_changes(self, expected: Manifest) -> Changes:
        return plan_with_tickets(self.files, expected, self.files.target.list_uncommitted())

    def _add_placeholder_table(self, changes: Changes, delivered_routes: set[str]) -> Manifest:
        """Add the table to `changes`, so that no commit exposes a route that was not accepted."""
        table = self.files.placeholders.generate_table(delivered_routes, changes.generated)
        planned = self._plan_changes(table)
        for path in table:
            changes.contents.pop(path, None)
            changes.generated.pop(path, None)
        changes.contents |= planned.contents
        changes.generated |= planned.generated
        changes.conflicts |= planned.conflicts
        return table

    def _commit_changes(
        self, owner: str, expected: Manifest, changes: Changes, message: str, displaced: Sequence[str]
    ) -> None:
        target = self.files.target
        if changes.generated or target.log.paths_by_owner.get(owner) != sorted(expected):
            if displaced:
                message += f"\n\nNot accepted with the changed files, and a placeholder again: {', '.join(displaced)}."
            holds: dict[str, list[str]] = {owner: sorted(expected)} | {route: [] for route in displaced}
            delivery = Delivery(message=message, generated=changes.generated, holds=holds)
            target.commit_delivery(delivery, changes.contents)
