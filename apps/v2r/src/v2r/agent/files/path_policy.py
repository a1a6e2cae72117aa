"""The roots that a conversation may access, and the resolution of a model's paths against them."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from v2r.agent.prompt_loader import render_prompt
from v2r.config.home import Home
from v2r.core.errors import UserError
from v2r.core.git.ignore_rules import list_ignored
from v2r.core.secret_files import is_secret
from v2r.service.projects import list_projects
from v2r.stacks.sources import EvidenceSources
from v2r.workflow.store.project import Project

WriteMode = Literal["never", "freely", "after-asking"]
RESULTS_ROOT = "results"
RECORDINGS_DIRECTORY = "tests/parity/recordings"


@dataclass(frozen=True)
class Root:
    name: str
    directory: Path
    write_mode: WriteMode = "never"


@dataclass(frozen=True)
class ResolvedPath:
    root: Root
    relative_path: str
    real_path: Path
    display_path: str


@dataclass(frozen=True)
class PathPolicy:
    """A path is relative to `roots[0]`, or starts with `@name/` to select a root."""

    roots: list[Root]
    hidden: list[Path]
    """Unreadable paths: stored sign-ins, recorded responses, and git-ignored files of sources and targets."""
    read_only: list[Path]

    @property
    def sources(self) -> dict[str, Path]:
        """The roots that a fact may cite. Stored results and notes are V2R's own output, so they are no evidence."""
        return {root.name: root.directory for root in self.roots if root.name not in (RESULTS_ROOT, "notes")}

    def resolve_path(self, path: str) -> ResolvedPath:
        """Resolve `path`, which must be inside its root both lexically and after following symlinks."""
        root, rest = self._split_root(path.replace("\\", "/"))
        outside_error = UserError(
            f"{path} is outside the directories of this conversation.", f"They are: {self.format_roots()}."
        )
        lexical = Path(os.path.normpath(root.directory / rest))
        if "\0" in path or not lexical.is_relative_to(root.directory):
            raise outside_error
        real = Path(os.path.realpath(lexical))
        if not real.is_relative_to(root.directory):
            raise outside_error
        relative = lexical.relative_to(root.directory)
        secret = is_secret(relative) or is_secret(real.relative_to(root.directory))
        if secret or (root.name != RESULTS_ROOT and _is_under(real, self.hidden)):
            raise UserError(f"{path} may contain secrets, so no model reads or writes it.")
        display_path = relative.as_posix() if root is self.roots[0] else f"@{root.name}/{relative.as_posix()}"
        return ResolvedPath(root, relative.as_posix(), real, display_path.removesuffix("/."))

    def check_writable(self, location: ResolvedPath) -> None:
        if location.root.write_mode == "never" or _is_under(location.real_path, self.read_only):
            notes = "Notes go under @notes/." if any(root.name == "notes" for root in self.roots) else ""
            raise UserError(
                f"{location.display_path} is read-only: it belongs to a migration's sources, target or records.", notes
            )

    def render_prompt(self) -> str:
        return render_prompt("files", first=self.roots[0].name, roots=self.format_roots())

    def format_roots(self) -> str:
        return ", ".join(f"@{root.name}" for root in self.roots)

    def _split_root(self, path: str) -> tuple[Root, str]:
        for root in sorted(self.roots, key=lambda root: -len(root.name)):
            if f"{path}/".startswith(f"@{root.name}/"):
                return root, path[len(root.name) + 2 :].lstrip("/")
        containing_roots = [root for root in self.roots if Path(path).is_relative_to(root.directory)]
        return max(containing_roots, key=lambda root: len(root.directory.parts), default=self.roots[0]), path


def build_path_policy(
    home: Home, session_directory: Path, project: Project | None, workspace: Path | None
) -> PathPolicy:
    roots = [Root(RESULTS_ROOT, session_directory / RESULTS_ROOT)]
    hidden, read_only = [home.artifacts, session_directory.parent], []
    for other in list_projects(home):
        browser = other.profile.browser
        hidden += [(other.directory / path).resolve() for path in (browser.sign_in.storage_state, browser.har) if path]
        hidden += list_ignored(other.directory / "by-hand")
        read_only += other.profile.fact_sources
        if other.profile.target:
            hidden.append(other.target / RECORDINGS_DIRECTORY)
            read_only.append(other.target)
    hidden += [path for directory in dict.fromkeys(read_only) for path in list_ignored(directory)]
    if project is None:
        read_only += [home.projects, home.knowledge, home.root / "tickets", home.root / "models.yaml"]
        workspace_roots = [Root("workspace", workspace.resolve(), "after-asking")] if workspace else []
        return PathPolicy([*workspace_roots, *roots], hidden, read_only)
    roots += [
        Root("notes", (project.directory / "notes").resolve(), "freely"),
        Root("project", project.directory.resolve()),
    ]
    roots += [Root("tickets", home.root / "tickets" / project.name)]
    roots += [Root("target", project.target)] if project.profile.target else []
    used_names = {root.name for root in roots}
    sources = EvidenceSources(project.profile.fact_sources).items()
    facts = [
        Root(f"{name}-source" if name in used_names else name, source_directory) for name, source_directory in sources
    ]
    return PathPolicy([*facts, *roots], hidden, read_only)


def _is_under(path: Path, directories: list[Path]) -> bool:
    return any(path.is_relative_to(directory) for directory in directories)
