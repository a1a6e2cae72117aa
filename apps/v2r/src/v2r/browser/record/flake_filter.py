"""Replay a new scenario on the original. Observations that differ are flaky, and are excluded from comparison."""

from pathlib import Path

from v2r.browser.channels import CHANNELS
from v2r.browser.driver.replay import replay_scenario
from v2r.browser.driver.tab import Tab
from v2r.browser.recording import Frame, PageSetting, Scenario, iterate_full_frames

_MAX_FLAKY_RATIO = 0.3
"""The fraction of a channel's lines that may be masked. Above it, the scenario is truncated before that step."""


async def remove_flaky_observations(
    tab: Tab, scenario: Scenario, setting: PageSetting, directory: Path, scenario_index: int
) -> list[str]:
    """Mask flaky lines, truncate `scenario` at its first unrepeatable step, and take screenshots.

    Returns a description of everything that was ignored.
    """
    frames = [dict(frame) for frame in iterate_full_frames(scenario.steps)]
    ignored: dict[str, None] = {}
    index = 0
    async for outcome in replay_scenario(tab, scenario, setting, setting.old_rules):
        step = scenario.steps[index]
        masked_frame = {
            channel: _mask_flaky_lines(channel, frames[index].get(channel, []), lines)
            for channel, lines in outcome.frame.items()
        }
        if outcome.obstacle or None in masked_frame.values():
            reason = outcome.obstacle or f"its {' and '.join(outcome.frame)} changed"
            ignored[f"'{scenario.name}' from step {index + 1} ({step.action}) on: when repeated, {reason}"] = None
            break
        for channel, lines in masked_frame.items():
            flaky_lines = (
                old for old, masked in zip(frames[index][channel], lines or [], strict=True) if masked is None
            )
            ignored |= dict.fromkeys(f"{channel}: {str(line)[:120]}" for line in flaky_lines)
            frames[index][channel] = lines or []
        is_last_step = index == len(scenario.steps) - 1
        if (is_last_step or (index, scenario_index) == (0, 0)) and not outcome.away and not masked_frame:
            step.screenshot = f"original-{scenario_index}-{index}.png"
            (directory / step.screenshot).write_bytes(await tab.take_screenshot(from_top=index > 0))
        index += 1
    del scenario.steps[index:]
    _store_changes(scenario, frames)
    return list(ignored)


def _mask_flaky_lines(channel: str, first: list[str | None], second: list[str | None]) -> list[str | None] | None:
    """Return `first` with None for each line that `second` does not repeat, or None if too many differ."""
    if CHANNELS[channel].has_independent_lines:
        return [line if line in second else None for line in first]
    if len(first) != len(second):
        return None
    masked = [line if line == other else None for line, other in zip(first, second, strict=True)]
    return masked if masked.count(None) <= max(2, _MAX_FLAKY_RATIO * len(masked)) else None


def _store_changes(scenario: Scenario, frames: list[Frame]) -> None:
    previous: Frame = {}
    for step, frame in zip(scenario.steps, frames, strict=False):
        previous = {} if step.action.kind == "reload" else previous
        step.frame = {channel: lines for channel, lines in frame.items() if lines != previous.get(channel, [])}
        previous = frame
