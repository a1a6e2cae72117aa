"""Pages on the published builds of UI kits and plug-ins must behave the same after conversion as on real Vue."""

import re
from pathlib import Path

import pytest
from apps.v2r.tests.differential import harness

APP_DIRECTORY = Path(__file__).with_name("kits")
CASE_NAMES = ["plugins", "vuetify"]
INSTANCE_ID = re.compile(r"\b(input|list|list-item|radio)-\d+")
"""Vuetify derives element ids from `_uid`, whose values differ between the two runtimes."""


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    directory = tmp_path_factory.mktemp("kits")
    harness.build_vue(APP_DIRECTORY, directory / "vue")
    harness.build_react(harness.convert_vue_app(APP_DIRECTORY), directory / "react")
    steps_by_name = dict.fromkeys(CASE_NAMES, (APP_DIRECTORY / "steps.js").read_text("utf-8"))
    return [harness.run_cases(directory / side, steps_by_name) for side in ("vue", "react")]


def merge_animation_frames(run):
    """Keep each step's final page and all of its events, because ripples are timed by the real clock."""
    trace = []
    for entry in run["trace"]:
        page = INSTANCE_ID.sub(r"\1", entry["page"])
        if entry["step"] == "later":
            trace[-1] |= {"page": page, "events": trace[-1]["events"] + entry["events"]}
        else:
            trace.append(entry | {"page": page, "step": INSTANCE_ID.sub(r"\1", entry["step"])})
    return run | {"trace": trace}


@pytest.mark.parametrize("name", CASE_NAMES)
def test_the_converted_page_matches_vue_after_each_step(runs, name):
    expected, actual = (merge_animation_frames(side[name]) for side in runs)
    assert len({entry["page"] for entry in expected["trace"]}) > 15
    assert not [event for entry in expected["trace"] for event in entry["events"] if event.startswith("error:")]
    assert harness.describe_first_difference(expected, actual) is None


@pytest.mark.parametrize("name", CASE_NAMES)
def test_react_logs_no_warning_under_strict_mode(runs, name):
    assert runs[1][name]["warnings"] == []
