"""The checks of `v2r doctor`. They install, send and write nothing."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from v2r.config.home import Home
from v2r.core.errors import UserError
from v2r.gates.audit import Audit
from v2r.service.projects import check_paths, load_project
lazy from v2r.browser.driver.chromium import find_chromium
lazy from v2r.workers.claude.doctor import check_models

_MIN_VERSIONS = {"git": (2, 28), "node": (26, 0), "npm": (11, 10)}


class Check(BaseModel):
    name: str
    ok: bool
    detail: str
    fix: str = ""


def check_health(home: Home, project: str | None = None) -> list[Check]:
    projects = [_check_project(home, name) for name in ([project] if project else home.list_project_names())]
    return [
        *map(_check_program, _MIN_VERSIONS),
        _check_browser(),
        _check_home(home.root),
        *projects,
        *_check_models(home),
    ]


def _check_program(name: str) -> Check:
    fix = f"Install {name} {'.'.join(map(str, _MIN_VERSIONS[name]))} or newer."
    if (path := shutil.which(name)) is None:
        return Check(name=name, ok=False, detail="not on PATH", fix=fix)
    output = subprocess.run([path, "--version"], capture_output=True, text=True, check=False).stdout
    match = re.search(r"(\d+)\.(\d+)\S*", output)
    ok = match is not None and (int(match[1]), int(match[2])) >= _MIN_VERSIONS[name]
    return Check(
        name=name, ok=ok, detail=match[0] if match else "--version printed no version number", fix="" if ok else fix
    )


def _check_browser() -> Check:
    path = find_chromium()
    fix = "" if path else "Install Chromium, or run: python -m v2r.browser.driver.chromium"
    return Check(name="browser", ok=path is not None, detail=path or "none was found", fix=fix)


def _check_home(root: Path) -> Check:
    ok = os.access(next(path for path in (root, *root.parents) if path.exists()), os.W_OK)
    return Check(
        name="home", ok=ok, detail=str(root), fix="" if ok else "Name a directory that you can write with --home."
    )


def _check_project(home: Home, name: str) -> Check:
    title = f"project {name}"
    try:
        project = load_project(home, name)
        check_paths(project)
        findings = Audit(project.profile.fact_sources).collect_findings()
    except UserError as error:
        return Check(name=title, ok=False, detail=error.cause, fix=error.fix)
    if findings:
        return Check(name=title, ok=False, detail=findings[0].message, fix=findings[0].fix)
    return Check(name=title, ok=True, detail=str(project.source))


def _check_models(home: Home) -> Iterator[Check]:
    try:
        for check in check_models(home):
            yield Check(name=check.name, ok=check.ok, detail=check.detail, fix=check.fix)
    except UserError as error:
        yield Check(name="models", ok=False, detail=error.cause, fix=error.fix)
