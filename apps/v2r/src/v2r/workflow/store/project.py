"""A project's profile, and the paths of its stored state."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from flow_core import Run, hash_value, read_model, write_durably, write_model
from report_model import read_records
from v2r.config.home import Home
from v2r.config.profile import Profile
from v2r.core.errors import UserError
from v2r.workflow.store.records import PageRecord, Request, Survey


def get_page_key(route: str) -> str:
    """Return a file name for `route`. The hash distinguishes routes with equal slugs, such as `/a-b` and `/a/b`."""
    return f"{re.sub(r'[^a-z0-9]+', '-', route.lower()).strip('-')[:40] or 'index'}-{hash_value(route)[:6]}"


@dataclass
class Project:
    name: str
    home: Home
    profile: Profile
    unsaved_profile: str | None = None
    """The pending text of `profile.yaml`. It is written only after the input has been validated."""
    parent: str | None = None
    """The project from which `save_profile` copies scenarios, knowledge and tickets."""

    @property
    def source(self) -> Path:
        return self.profile.source.repo

    @property
    def target(self) -> Path:
        if self.profile.target is None:
            raise UserError(
                f"The project {self.name} has no target.", "Name the React app's directory with --to TARGET."
            )
        return self.profile.target.repo

    @property
    def target_build_script(self) -> str | None:
        return self.profile.target.build_script if self.profile.target else None

    @property
    def directory(self) -> Path:
        """The directory of the profile and of the files that people maintain."""
        return self.home.get_project_directory(self.name)

    @property
    def run(self) -> Run:
        """The run with the shared nodes, the state and the events. Its lock also guards the pages' runs."""
        return Run(self.home.artifacts / self.name)

    @property
    def state_directory(self) -> Path:
        return self.run.folder

    def save_profile(self) -> None:
        if self.unsaved_profile is not None:
            for directory in (self.home.projects, self.home.tickets) if self.parent else ():
                if (original := directory / str(self.parent)).is_dir():
                    skipped = shutil.ignore_patterns("profile.yaml", "spend.jsonl")
                    shutil.copytree(original, directory / self.name, ignore=skipped, dirs_exist_ok=True)
            self.directory.mkdir(parents=True, exist_ok=True)
            write_durably(self.home.get_profile_path(self.name), self.unsaved_profile.encode())
            self.unsaved_profile = None

    def get_page_run(self, route: str, attempt: int | str) -> Run:
        return Run(self.home.artifacts / f"{self.name}--{get_page_key(route)}-{attempt}")

    def load_record(self, route: str) -> PageRecord | None:
        path = self._get_record_path(route)
        return read_model(path, PageRecord) if path.exists() else None

    def load_records(self) -> tuple[list[PageRecord], list[str]]:
        """Return the records sorted by route, and an error message for each unreadable one."""
        records, damaged = read_records(self.state_directory.glob("pages/*.json"), PageRecord)
        return sorted(records, key=lambda record: record.route), list(map(str, damaged))

    def save_record(self, record: PageRecord) -> None:
        (self.state_directory / "pages").mkdir(parents=True, exist_ok=True)
        write_model(self._get_record_path(record.route), record)

    def delete_record(self, route: str) -> None:
        """Delete the record of a page that the source no longer has. Its runs are kept."""
        self._get_record_path(route).unlink(missing_ok=True)

    def load_last_survey(self) -> Survey | None:
        path = self.state_directory / "survey.json"
        return read_model(path, Survey) if path.exists() else None

    def load_last_request(self) -> Request | None:
        path = self.state_directory / "request.json"
        return read_model(path, Request) if path.exists() else None

    def _get_record_path(self, route: str) -> Path:
        return self.state_directory / "pages" / f"{get_page_key(route)}.json"
