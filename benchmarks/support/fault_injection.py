"""Injects faults into a migrated app, one per page and many per build, and runs G3 on them."""

import json
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path
from random import Random

from benchmarks.support.mutations import Fault, list_faults
from tests.support.workspace import CASES, start_backend

from v2r.browser.network.backend import Access
from v2r.browser.record.recorder import record_pages
from v2r.config.browser_settings import BrowserSettings
from v2r.gates.parity import PageParity, check_parity
from v2r.lang_vue2.project.imports.graph import build_graph
from v2r.lang_vue2.project.infer import infer_app
from v2r.lang_vue2.project.routes.pages import find_pages
from v2r.lang_vue2.project.routes.units import split_units
from v2r.toolchain.target_tools import build_target

APPS = ("plain", "admin", "widgets")
_SIGN_IN = [{"fill": "Account", "value": "manager"}, {"fill": "Password", "value": "letmein"}, {"click": "Sign in"}]


@dataclass
class MigratedApp:
    """A converted app, and the recordings of its original."""

    target: Path
    work: Path
    recordings: dict[str, Path]
    routes_by_file: dict[str, frozenset[str]] = field(default_factory=dict)
    """For each file of the target outside the shell, the routes that use it."""

    @classmethod
    def from_case(cls, case: str, work: Path, routes: Sequence[str] = ()) -> MigratedApp:
        """`case` is the name of an app in tests/cases."""
        source = CASES / case
        command = [sys.executable, "-m", "v2r.cli", "convert", str(source), "--to", str(work / "target"), "--json"]
        files = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["files"]
        app = infer_app(source)
        pages = find_pages(app)
        chosen = {p.route: work / f"recording-{n}" for n, p in enumerate(pages) if not routes or p.route in routes}
        settings = BrowserSettings.model_validate({"sign_in": {"steps": _SIGN_IN}} if case == "admin" else {})
        with start_backend(case) if (source / "checks.py").exists() else nullcontext() as api:
            record_pages(app, pages, chosen, settings, Access(api, allow_writes=True))
        units = split_units(app, pages, build_graph(app))
        routes_by_file = {
            output: frozenset(route for route in chosen if file["source"] in units.closures[route])
            for file in files
            if file["source"] not in units.shell
            for output in file["outputs"]
        }
        return cls(work / "target", work, chosen, routes_by_file)

    def build_with_faults(self, faults: Sequence[Fault] = ()) -> Path:
        scratch, dist = self.work / "scratch", self.work / "dist"
        for directory in (scratch, dist):
            shutil.rmtree(directory, ignore_errors=True)
        shutil.copytree(self.target, scratch)
        for fault in faults:
            code = (scratch / fault.file).read_bytes()
            (scratch / fault.file).write_bytes(code[: fault.start] + fault.new.encode() + code[fault.end :])
        if problems := build_target(scratch, dist):
            raise RuntimeError(f"The target does not build: {problems}")
        return dist

    def check_routes(self, dist: Path, routes: Sequence[str]) -> dict[str, PageParity]:
        recordings = {route: self.recordings[route] for route in routes}
        out = {route: self.work / f"seen-{directory.name}" for route, directory in recordings.items()}
        return check_parity(recordings, dist, out, explains=False)

    def find_survivors(self, faults: Sequence[Fault]) -> list[Fault]:
        """Return the `faults` for which G3 finds no difference on any route. No two of `faults` may share a route."""
        routes = [route for fault in faults for route in sorted(self.routes_by_file[fault.file])]
        results = self.check_routes(self.build_with_faults(faults), routes)
        return [f for f in faults if all(results[route].status != "failed" for route in self.routes_by_file[f.file])]

    def choose_rounds(self, verified: set[str], count: int, seed: int) -> list[list[Fault]]:
        """Sample `count` faults, round-robin by kind, and group them into rounds with disjoint routes."""
        by_kind = defaultdict(list)
        for file, routes in sorted(self.routes_by_file.items()):
            if routes and routes <= verified:
                for fault in list_faults(file, (self.target / file).read_bytes()):
                    by_kind[fault.kind].append(fault)
        for kind, faults in by_kind.items():
            Random(f"{seed} {kind}").shuffle(faults)
        rounds: list[list[Fault]] = []
        for fault in [fault for turn in zip_longest(*by_kind.values()) for fault in turn if fault][:count]:
            routes = self.routes_by_file[fault.file]
            free = (each for each in rounds if all(routes.isdisjoint(self.routes_by_file[f.file]) for f in each))
            if (chosen := next(free, None)) is None:
                rounds.append(chosen := [])
            chosen.append(fault)
        return rounds
