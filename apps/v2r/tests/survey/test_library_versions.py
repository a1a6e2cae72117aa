from pathlib import Path

import pytest

from v2r.lang_vue2.project.app import SourceApp
from v2r.stacks.load import load_mappings
from v2r.stacks.releases import RELEASE_FILE, apply_library_releases, list_release_notes

STACK = "vue2→react-antd"


@pytest.mark.parametrize(
    ("version_range", "locked", "release", "topics"),
    [
        ("^1.2.8", None, "1.2.8", ["Element 2."]),
        ("^2.3.7", "2.3.7", "2.3.7", ["pager", "cascader"]),
        ("^2.3.7", None, "2.15.14", []),
        ("~2.4.6", None, "2.4.6", ["cascader"]),
        ("2.13.2", None, "2.13.2", []),
        ("2.x", None, "2.15.14", []),
        ("latest", None, "2.15.14", []),
    ],
)
def test_the_adapters_and_the_notes_follow_the_apps_release(version_range, locked, release, topics):
    app = SourceApp(Path(), dependencies={"element-ui": version_range}, locked={"element-ui": locked} if locked else {})
    assert f"RELEASE = '{release}'" in apply_library_releases(load_mappings(STACK), app.versions).support[RELEASE_FILE]
    for note, topic in zip(list_release_notes(STACK, app.versions), topics, strict=True):
        assert f"element-ui {release}." in note and topic in note
