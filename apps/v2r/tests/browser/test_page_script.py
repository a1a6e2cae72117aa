"""The bundle of the page modules, and its cache."""

import shutil
import subprocess

import pytest

from v2r.browser.page import bundle
from v2r.core.errors import UserError
from v2r.core.executables import find_executable


@pytest.fixture
def page_directory(tmp_path, monkeypatch):
    """A copy of the page modules, with an empty bundle cache."""
    directory = shutil.copytree(bundle.PAGE_DIRECTORY, tmp_path / "page")
    (tmp_path / "cache").mkdir()
    monkeypatch.setattr(bundle, "PAGE_DIRECTORY", directory)
    monkeypatch.setattr(bundle, "get_cache_directory", lambda _: tmp_path / "cache")
    return directory


def test_the_script_does_nothing_in_an_iframe():
    program = f"const window = {{ top: {{}}, name: 'frame' }}\n{bundle.load_page_script()}\nconsole.log(window.name)"
    command = [find_executable("node"), "--input-type=commonjs"]
    result = subprocess.run(command, input=program, capture_output=True, encoding="utf-8")
    assert (result.stdout, result.stderr) == ("frame\n", "")


def test_the_script_is_readable_and_independent_of_the_installation_directory(page_directory):
    script = bundle.bundle_script(page_directory / "main.ts")
    assert "async function waitForIdle() {\n" in script
    assert str(page_directory.parent) not in script
    assert "// scheduling/activity.ts\n" in script


def test_a_cached_bundle_starts_no_process(page_directory, monkeypatch):
    script = bundle.bundle_script(page_directory / "main.ts")
    monkeypatch.setenv("PATH", "")
    assert bundle.bundle_script(page_directory / "main.ts") == script


def test_a_change_to_an_imported_module_invalidates_the_cache(page_directory):
    assert "addedLater" not in bundle.bundle_script(page_directory / "main.ts")
    with (page_directory / "core/text.ts").open("a") as module:
        module.write("console.log('addedLater')\n")
    assert "addedLater" in bundle.bundle_script(page_directory / "main.ts")


def test_a_failed_bundle_names_the_module_and_is_not_cached(page_directory, tmp_path):
    (page_directory / "core/text.ts").write_text("export const = ")
    with pytest.raises(UserError, match=r"core/text\.ts"):
        bundle.bundle_script(page_directory / "main.ts")
    assert list((tmp_path / "cache").iterdir()) == []
