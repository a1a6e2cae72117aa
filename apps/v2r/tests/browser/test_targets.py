"""G3 on real React builds."""

import json
import os
import shutil
import subprocess
from pathlib import Path, PurePosixPath

import pytest
from benchmarks.support.fault_injection import MigratedApp
from benchmarks.support.mutations import list_faults
from tests.support.workspace import replace_in

from v2r.browser.compare.target_tests import create_page_test_files, create_shared_test_files
from v2r.browser.driver.chromium import ensure_chromium
from v2r.core.executables import find_executable
from v2r.toolchain.node_tools import install_manifest

SAMPLE = {
    "stock-counter/index.tsx": ("off by one", ">="),
    "product-list/index.tsx": ("inverted condition", "vm.error"),
    "inline-rename/index.tsx": ("lost focus", "1].focus()"),
    "live-monitor/QueuePanel.tsx": ("missing clean-up", "clearInterval"),
    "status-badges/index.scss": ("lost style", "font-style"),
    "draft-autosave/index.tsx": ("wrong request", "revision"),
}


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return MigratedApp.from_case("tiny", tmp_path_factory.mktemp("tiny"), ["/counter", "/about"])


def test_planted_faults_are_refused_and_the_same_pages_without_them_are_verified(tmp_path):
    routes = [f"/{PurePosixPath(file).parent}" for file in SAMPLE]
    migrated = MigratedApp.from_case("plain", tmp_path, routes)
    assert {result.status for result in migrated.check_routes(migrated.build_with_faults(), routes).values()} == {
        "verified"
    }
    faults = []
    for file, (kind, text) in SAMPLE.items():
        possible = list_faults(f"src/pages/{file}", (migrated.target / "src/pages" / file).read_bytes())
        faults.append([fault for fault in possible if fault.kind == kind and text in fault.old][-1])
    assert migrated.find_survivors(faults) == []


@pytest.mark.xdist_group("tiny")
def test_react_written_by_hand_is_judged_by_what_it_does(tiny, tmp_path):
    by_hand = MigratedApp(shutil.copytree(tiny.target, tmp_path / "target"), tmp_path, tiny.recordings)
    main = shutil.copy(Path(__file__).parent / "by_hand" / "main.tsx", by_hand.target / "src")
    results = by_hand.check_routes(by_hand.build_with_faults(), ["/counter", "/about"])
    assert [result.verdict.findings for result in results.values()] == [[], []]
    replace_in(Path(main), "String(count + 1)", "String(count)")
    assert (
        by_hand.check_routes(by_hand.build_with_faults(), ["/counter"])["/counter"].verdict.findings[0].code
        == "parity-storage"
    )


@pytest.mark.xdist_group("tiny")
def test_the_tests_left_in_a_target_pass_without_v2r_and_fail_on_a_change(tiny, tmp_path):
    manifest = json.loads((tiny.target / "package.json").read_text())
    packages = install_manifest(
        json.dumps({"dependencies": {"@playwright/test": manifest["devDependencies"]["@playwright/test"]}})
    )
    shutil.copytree(packages / "node_modules", tmp_path / "node_modules", symlinks=True)
    shutil.copytree(tiny.build_with_faults(), tmp_path / "dist")
    for path, text in (create_shared_test_files() | create_page_test_files(tiny.recordings["/counter"], False)).items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, "utf-8")

    def run_tests():
        command = [find_executable("node"), "node_modules/@playwright/test/cli.js", "test", "-x"]
        environment = {**os.environ, "CHROMIUM": ensure_chromium()}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    passing = run_tests()
    assert passing.returncode == 0 and " passed" in passing.stdout, passing.stdout + passing.stderr
    replace_in(next((tmp_path / "dist").rglob("Counter*.js")), "+=1", "+=2")
    failing = run_tests()
    assert failing.returncode == 1 and "Count: 2" in failing.stdout
