"""Real Vue is the oracle: after each step, both apps must have the same DOM and have logged the same events.

Every test has the parameter `name`. The fixtures build one app with the cases of the selected tests, so `-k NAME`
builds only that case, and a whole run builds once.
"""

import re

import pytest
from apps.v2r.tests.differential import harness
from apps.v2r.tests.differential.generated import draw_cases, group_events_by_component, list_drawn_names

pytestmark = pytest.mark.slow

WRITTEN_NAMES = harness.list_written_cases()
DRAWN_NAMES = list_drawn_names(30)
REACT_PACKAGES = {"react18": harness.REACT_18, "react19": None}


@pytest.fixture(scope="module")
def selected_parameters(request):
    """The parameters of this module's tests that remain after deselection."""
    return [item.callspec.params for item in request.session.items if item.path == request.path]


@pytest.fixture(scope="module")
def selected_names(selected_parameters):
    return sorted({parameters["name"] for parameters in selected_parameters})


@pytest.fixture(scope="module")
def drawn_cases(selected_names):
    """Each case depends on the random choices before it, so all are drawn if any is selected."""
    names = [name for name in selected_names if name in DRAWN_NAMES]
    cases = draw_cases(len(DRAWN_NAMES)) if names else {}
    return {name: cases[name] for name in names}


@pytest.fixture(scope="module")
def app(tmp_path_factory, selected_names, drawn_cases):
    directory = tmp_path_factory.mktemp("differential") / "app"
    written_names = [name for name in selected_names if name not in drawn_cases]
    harness.write_app(directory, written_names, {name: files for name, (files, _) in drawn_cases.items()})
    return directory


@pytest.fixture(scope="module")
def conversion(app):
    return harness.convert_vue_app(app)


@pytest.fixture(scope="module")
def steps_by_name(selected_names, drawn_cases):
    return {
        name: drawn_cases[name][1] if name in drawn_cases else harness.read_steps_script(name)
        for name in selected_names
    }


@pytest.fixture(scope="module")
def vue_runs(app, steps_by_name):
    site = app.with_name("vue")
    harness.build_vue(app, site)
    return harness.run_cases(site, steps_by_name)


@pytest.fixture(scope="module")
def react_runs(app, conversion, steps_by_name, selected_parameters):
    """The runs by React version and case name, for the selected combinations."""
    runs = {}
    for version, packages in REACT_PACKAGES.items():
        if names := [parameters["name"] for parameters in selected_parameters if parameters.get("version") == version]:
            site = app.with_name(version)
            harness.build_react(conversion, site, packages)
            runs[version] = harness.run_cases(site, {name: steps_by_name[name] for name in names})
    return runs


def affects_case(path, name):
    """A file outside every case's directory, or a diagnostic without a file, affects all cases."""
    match = re.match(r"src/cases/([^/.]+)", path or "")
    return match is None or match[1] == name or match[1] not in [*WRITTEN_NAMES, *DRAWN_NAMES]


@pytest.mark.parametrize("name", [*WRITTEN_NAMES, *DRAWN_NAMES])
def test_a_case_converts_without_a_gap_or_a_type_error(conversion, name):
    assert [gap for file in conversion.files if affects_case(file.source, name) for gap in file.gaps] == []
    assert [error for error in conversion.type_errors if affects_case(error.file, name)] == []


@pytest.mark.parametrize("version", REACT_PACKAGES)
@pytest.mark.parametrize("name", WRITTEN_NAMES)
def test_a_written_case_behaves_as_in_vue_under_strict_mode(vue_runs, react_runs, name, version):
    assert harness.describe_first_difference(vue_runs[name], react_runs[version][name]) is None
    assert react_runs[version][name]["warnings"] == []


@pytest.mark.parametrize("version", ["react19"])
@pytest.mark.parametrize("name", DRAWN_NAMES)
def test_a_drawn_page_behaves_as_in_vue_under_strict_mode(vue_runs, react_runs, drawn_cases, name, version):
    expected, actual = vue_runs[name], react_runs[version][name]
    difference = harness.describe_first_difference(*map(group_events_by_component, (expected, actual)))
    files, _ = drawn_cases[name]
    assert difference is None, f"{difference}\n{files['index.vue']}"
    assert actual["warnings"] == []


@pytest.mark.parametrize("name", WRITTEN_NAMES)
def test_the_steps_of_a_written_case_have_an_effect_in_vue(vue_runs, name):
    trace = vue_runs[name]["trace"]
    assert len({step["page"] for step in trace}) > 1 or any(step["events"] for step in trace)


@pytest.mark.parametrize("part", ["page", "events", "url"])
@pytest.mark.parametrize("name", ["events"])
def test_an_injected_difference_is_reported(vue_runs, name, part):
    run = vue_runs[name]
    *earlier_steps, last_step = run["trace"]
    altered_run = run | {"trace": [*earlier_steps, last_step | {part: last_step[part][:-1]}]}
    assert part in harness.describe_first_difference(run, altered_run)
