import subprocess
import sys
from pathlib import Path

import pytest

HEADER = "import os, pytest\n@pytest.fixture(scope='module')\ndef shared(): ...\n"


@pytest.fixture
def run_pytest(tmp_path):
    def run_with_plugin(files, *options):
        for name, source in files.items():
            (tmp_path / name).write_text(HEADER + source)
        command = [sys.executable, "-m", "pytest", "-p", "tests.support.scheduling", "--rootdir", tmp_path, tmp_path]
        root = Path(__file__).parents[1]
        return subprocess.check_output([*command, *options], cwd=root, text=True).splitlines()

    return run_with_plugin


def test_a_shared_fixture_or_a_listed_path_makes_a_test_slow_and_listed_paths_start_first(run_pytest):
    files = {
        "test_a.py": "def test_fast(tmp_path): ...\ndef test_build(shared): ...",
        "test_company.py": "def test_all(): ...",
    }
    lines = run_pytest(files, "--collect-only", "-q", "-m", "slow")
    assert [line for line in lines if "::" in line] == ["test_company.py::test_all", "test_a.py::test_build"]


@pytest.mark.slow
def test_a_file_runs_on_one_worker_except_for_tests_that_name_a_group(run_pytest):
    source = "@pytest.mark.parametrize('index', range(8))\ndef test_default(index): ...\n"
    source += "@pytest.mark.xdist_group('other')\ndef test_named(): ..."
    lines = run_pytest({"test_a.py": source}, "-v", "-n", "2", "--dist", "loadgroup")
    default, named = (
        {line.split()[0] for line in lines if "PASSED" in line and name in line}
        for name in ("::test_default", "::test_named")
    )
    assert len(default) == len(named) == 1
    assert default != named
