"""Replay a scenario on the target, and minimize the steps that reproduce a difference."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from v2r.browser.compare.screenshots import find_changed_area
from v2r.browser.driver.replay import replay_scenario
from v2r.browser.driver.tab import PageUnresponsiveError, Tab
from v2r.browser.driver.visit_settings import create_visit_settings, read_scenario_secrets
from v2r.browser.recording import Frame, PageSetting, RecordedStep, Scenario, iterate_full_frames

_MAX_MINIMIZATION_TRIALS = 10


@dataclass(frozen=True)
class Difference:
    scenario: Scenario
    """Truncated after the step that differs."""
    expected: Frame
    actual: Frame
    """Only the channels that differ."""
    obstacle: str | None = None
    area: tuple[int, int, int, int] | None = None
    target_screenshot: bytes | None = None
    original_screenshot: bytes | None = None
    site_indexes: dict[str, list[int]] = field(default_factory=dict)
    """By channel, the template site that rendered each line of `expected`."""


async def compare_scenario(
    tab: Tab, scenario: Scenario, setting: PageSetting, recording_directory: Path | None, screenshots: dict[int, bytes]
) -> Difference | None:
    """Return the first difference. Adds to `screenshots` for each step that has one in `recording_directory`."""
    frames = list(iterate_full_frames(scenario.steps))
    index = 0

    def truncate_scenario() -> Scenario:
        return scenario.model_copy(update={"steps": scenario.steps[: index + 1]})

    try:
        async for outcome in replay_scenario(tab, scenario, setting, setting.new_rules):
            if outcome.obstacle or outcome.frame:
                return Difference(
                    truncate_scenario(),
                    frames[index],
                    outcome.frame,
                    outcome.obstacle,
                    None,
                    await tab.take_screenshot(),
                )
            if recording_directory and (name := scenario.steps[index].screenshot):
                original = (recording_directory / name).read_bytes()
                screenshots[index] = await tab.take_screenshot(from_top=index > 0)
                if setting.new_rules is None and (area := find_changed_area(original, screenshots[index])):
                    return Difference(truncate_scenario(), frames[index], {}, None, area, screenshots[index], original)
            index += 1
    except PageUnresponsiveError as error:
        return Difference(truncate_scenario(), frames[index], {}, f"the page stopped responding: {error}")
    return None


async def minimize_difference(difference: Difference, original: Tab, target: Tab, setting: PageSetting) -> Difference:
    """Remove the steps that `difference` does not need, and add the original's screenshot and `site_indexes`."""
    trials = _MAX_MINIMIZATION_TRIALS if difference.actual and not difference.obstacle else 0
    chunk_size = len(difference.scenario.steps) - 2
    while chunk_size > 0 and trials:
        start = 1
        while start < len(difference.scenario.steps) - 1 and trials:
            steps = difference.scenario.steps
            trials -= 1
            remaining_steps = [*steps[:start], *steps[min(start + chunk_size, len(steps) - 1) :]]
            if minimized := await _reproduce_difference(difference, remaining_steps, original, target, setting):
                difference = minimized
            else:
                start += chunk_size
        chunk_size = min(chunk_size // 2, len(difference.scenario.steps) - 2)
    try:
        _, site_indexes = await _record_steps(original, difference.scenario, difference.scenario.steps, setting)
        return replace(difference, original_screenshot=await original.take_screenshot(), site_indexes=site_indexes)
    except PageUnresponsiveError:
        return difference


async def _reproduce_difference(
    difference: Difference, steps: Sequence[RecordedStep], original: Tab, target: Tab, setting: PageSetting
) -> Difference | None:
    if any(None in lines for lines in difference.expected.values()):
        return None
    try:
        minimized, _ = await _record_steps(original, difference.scenario, steps, setting)
    except PageUnresponsiveError:
        return None
    reproduced = minimized and await compare_scenario(target, minimized, setting, None, {})
    return reproduced if reproduced and reproduced.actual.keys() & difference.actual.keys() else None


async def _record_steps(
    tab: Tab, scenario: Scenario, steps: Sequence[RecordedStep], setting: PageSetting
) -> tuple[Scenario | None, dict[str, list[int]]]:
    """Run `steps` on the original with any response of `scenario`. The new scenario is None if a step fails."""
    # Deduplicated by key, or each round of minimization would multiply the responses.
    responses = {exchange.key: exchange for step in reversed(scenario.steps) for exchange in step.exchanges}
    tab.prepare_visit(
        create_visit_settings(setting, setting.old_rules, scenario.storage)
        | {"secrets": read_scenario_secrets(scenario)}
    )
    observed, site_indexes = [], {}
    for step in steps:
        step_keys = {exchange.key for exchange in step.exchanges}
        exchanges = [*step.exchanges, *(exchange for key, exchange in responses.items() if key not in step_keys)]
        outcome = await tab.replay_step(step.action, exchanges, locate=True)
        if outcome.obstacle or outcome.unanswered:
            return None, {}
        observed.append(step.model_copy(update={"frame": outcome.frame, "exchanges": exchanges, "screenshot": None}))
        site_indexes = outcome.places
    return scenario.model_copy(update={"steps": observed}), site_indexes
