"""The home directory, which stores projects, runs, tickets and learnt knowledge. Locating it creates no files."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_state_path

from v2r.core.errors import UserError


@dataclass(frozen=True)
class Home:
    root: Path

    @classmethod
    def find(cls, path: Path | None = None, fact_sources: Iterable[Path] = ()) -> Home:
        """Use `path`, else V2R_HOME, else the working directory if it has `projects/`, else the state directory."""
        read_only = [directory.resolve() for directory in fact_sources]
        if explicit_path := path or os.environ.get("V2R_HOME"):
            home = cls(Path(explicit_path).expanduser().resolve())
        elif Path("projects").is_dir() and not any(Path.cwd().is_relative_to(directory) for directory in read_only):
            home = cls(Path.cwd())
        else:
            home = cls(user_state_path("v2r").resolve())
        if home.root.is_file():
            raise UserError(f"The home {home.root} is a file.", "Pass a directory to --home.")
        home.check_outside(read_only)
        return home

    def check_outside(self, fact_sources: Iterable[Path]) -> None:
        for directory in fact_sources:
            if self.root.is_relative_to(directory):
                raise UserError(
                    f"The home {self.root} is inside {directory}, which V2R only reads.",
                    "Set --home or V2R_HOME to a directory outside it.",
                )

    @property
    def projects(self) -> Path:
        return self.root / "projects"

    @property
    def artifacts(self) -> Path:
        """Contains one directory per run."""
        return self.root / "artifacts"

    @property
    def knowledge(self) -> Path:
        return self.root / "knowledge"

    @property
    def tickets(self) -> Path:
        return self.root / "tickets"

    def get_project_directory(self, name: str) -> Path:
        return self.projects / name

    def get_profile_path(self, name: str) -> Path:
        return self.get_project_directory(name) / "profile.yaml"

    def list_project_names(self) -> list[str]:
        return sorted(path.parent.name for path in self.projects.glob("*/profile.yaml"))
