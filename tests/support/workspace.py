"""A relocatable directory with a source, a target and a home, driven through the CLI."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from v2r.core.git import commit_paths, run_git

CASES = Path(__file__).parents[1] / "cases"
REGRESSIONS = CASES.parent / "regressions"
PROFILE = "source: {repo: ../../../old app}\ntarget: {repo: ../../../new app}\n"


@dataclass
class Workspace:
    root: Path

    @classmethod
    def from_case(cls, root, case="tiny"):
        workspace = cls(root)
        shutil.copytree(CASES / case, workspace.source, ignore=shutil.ignore_patterns("__pycache__", "checks.py"))
        workspace.profile.parent.mkdir(parents=True)
        workspace.profile.write_text(PROFILE)
        return workspace

    @classmethod
    def from_regression(cls, root, name):
        """A git repository of `name`, such as "gates/no-data". Its ignored files are stored with `.fixture`."""
        workspace = cls.from_case(root, REGRESSIONS / name)
        for fixture in workspace.source.rglob("*.fixture"):
            fixture.rename(fixture.with_suffix(""))
        run_git(workspace.source, "init", "--quiet")
        run_git(workspace.source, "add", "--all")
        run_git(
            workspace.source, "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Add app"
        )
        return workspace

    @property
    def source(self):
        return self.root / "old app"

    @property
    def target(self):
        return self.root / "new app"

    @property
    def home(self):
        return self.root / "home"

    @property
    def profile(self):
        return self.home / "projects" / "app" / "profile.yaml"

    def copy(self, root):
        shutil.copytree(self.root, root, symlinks=True, dirs_exist_ok=True)
        return Workspace(root)

    def start(self, *arguments, **options):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        command = [sys.executable, "-m", "v2r.cli", *map(str, arguments)]
        environment = {**os.environ, "V2R_HOME": str(self.home)}
        return subprocess.Popen(command, cwd=self.root, env=environment, encoding="utf-8", **pipes | options)

    def run(self, *arguments, code=0):
        """Run the CLI with `arguments`, assert the exit `code`, and return stdout and stderr."""
        process = self.start(*arguments)
        out, errors = process.communicate()
        assert process.returncode == code and "Traceback" not in errors, f"{out[-6000:]}\n{errors[-4000:]}"
        return out, errors

    def pages(self, *arguments, code=0):
        return {page["route"]: page for page in json.loads(self.run(*arguments, "--json", code=code)[0])["pages"]}

    def list_commit_subjects(self):
        return run_git(self.target, "log", "--reverse", "--format=%s").splitlines()

    def commit_by_hand(self, path, old, new):
        replace_in(self.target / path, old, new)
        commit_paths(self.target, [path], "Edit by hand")


def replace_in(path, old, new):
    text = path.read_text("utf-8")
    assert old in text, f"{old!r} is not in:\n{text}"
    path.write_text(text.replace(old, new, 1), "utf-8")


def read_tree(directory):
    files = (
        path for path in directory.rglob("*") if path.is_file() and ".git" not in path.relative_to(directory).parts
    )
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in files}


def get_statuses(pages):
    return {route: page["status"] for route, page in pages.items()}


def create_once(tmp_path_factory, name, populate):
    """Return the directory `name`, filled once by `populate`. Test processes share it, so copy it before writing."""
    base = tmp_path_factory.getbasetemp()
    root = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name
    with FileLock(root.with_suffix(".lock")):
        if not (root / "done").exists():
            shutil.rmtree(root, ignore_errors=True)
            populate(root)
            (root / "done").touch()
    return root


def migrate_once(tmp_path_factory):
    """Return the shared workspace in which the tiny app is fully delivered."""
    return Workspace(
        create_once(tmp_path_factory, "migrated", lambda root: Workspace.from_case(root).run("migrate", "--yes"))
    )


@contextmanager
def start_backend(case):
    """Yield the URL of a disposable backend for `case`."""
    command = [sys.executable, str(CASES / "backend.py"), str(CASES / case)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()
