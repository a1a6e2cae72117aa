"""Replay a recorded scenario with its recorded responses."""

from collections.abc import AsyncIterator

from pydantic import JsonValue

from v2r.browser.driver.step_outcome import StepOutcome
from v2r.browser.driver.tab import Tab
from v2r.browser.driver.visit_settings import create_visit_settings, read_scenario_secrets
from v2r.browser.recording import PageSetting, Scenario


async def replay_scenario(
    tab: Tab, scenario: Scenario, setting: PageSetting, rules: list[JsonValue] | None
) -> AsyncIterator[StepOutcome]:
    """Yield each step's outcome. Its `frame` has only the channels that differ from the recording."""
    tab.request_handler = None
    tab.prepare_visit(
        create_visit_settings(setting, rules, scenario.storage) | {"secrets": read_scenario_secrets(scenario)}
    )
    for step in scenario.steps:
        yield await tab.replay_step(step.action, step.exchanges, expected=step.frame)
