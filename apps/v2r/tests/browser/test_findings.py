"""A finding's message follows the comparison kind of its channel. No browser is needed."""

import pytest

from v2r.browser.compare.comparison import Difference
from v2r.browser.compare.findings import create_finding
from v2r.browser.recording import Action, PageSetting, RecordedStep, Recording, Scenario


def create_finding_for(expected, actual):
    scenario = Scenario(name="test", steps=[RecordedStep(action=Action(kind="open", value="/"))])
    recording = Recording(route="/", file="A.vue", setting=PageSetting(old_rules=[]))
    return create_finding(Difference(scenario, expected, actual), recording, lambda _: None)


@pytest.mark.parametrize(
    ("channel", "expected", "actual", "message"),
    [
        ("storage", ["a b", "c"], ["ab", "d"], "the storage differs: expected a b | c, but got ab | d"),
        ("page", ["a b", "c"], ["ab", "d"], "the page differs: expected c, but got d"),
        ("motion", ["fade", "slide"], ["zoom", "fade"], "a transition is missing: expected slide, but got nothing"),
        ("usability", ["a fits", "b fits"], ["a fits", "b is clipped"], "the look differs: b is clipped"),
    ],
)
def test_the_message_has_only_the_lines_that_the_channel_rejects(channel, expected, actual, message):
    finding = create_finding_for({channel: expected}, {channel: actual})
    assert (finding.code, finding.message) == (f"parity-{channel}", f"After step 1 (open /), {message}.")


def test_a_cause_is_reported_before_its_effect():
    finding = create_finding_for({"page": ["a"], "requests": ["GET /a"]}, {"page": ["b"], "requests": ["GET /b"]})
    assert finding.code == "parity-requests"
    assert finding.details["actual"] == {"requests": ["GET /b"], "page": ["b"]}
