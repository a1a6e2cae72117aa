"""Record a user's interaction with the original as a scenario."""

from collections.abc import Awaitable, Callable
from pathlib import Path

import yaml
from playwright.async_api import Page as Window
from pydantic import JsonValue

from v2r.browser.driver.chromium import ensure_chromium
from v2r.browser.driver.visit_settings import create_visit_settings
from v2r.browser.explore.walk import Walk, WalkContext
from v2r.browser.network.site import ORIGIN
from v2r.browser.record.entry_paths import list_direct_entry_paths
from v2r.browser.record.running_original import RecordingProject, run_original
from v2r.config.browser_settings import ScenarioFile, Step, WrittenScenario
from v2r.lang_vue2.project.routes.page import Page


async def record_user_session(
    project: RecordingProject, page: Page, wait_for_user: Callable[[Window], Awaitable[object]], visible: bool = True
) -> list[Step]:
    """Open `page` with an exploration's session and request guards, and record steps until `wait_for_user` returns."""
    steps: list[Step] = []

    def record_step(step_data: dict[str, JsonValue]) -> None:
        _append_step(steps, Step.model_validate(step_data))

    async with run_original(project, ensure_chromium(), 1, visible) as original, original.tabs.acquire_tab() as tab:
        setting, entry_path = project.create_setting(page), list_direct_entry_paths(original, page)[0]
        Walk(WalkContext(tab, original.backend, setting, original.probes, []), "recorded", entry_path.session)
        window = await tab.get_page()
        await window.expose_function("v2rDid", record_step)
        settings = create_visit_settings(setting, setting.old_rules, entry_path.session.storage) | {"person": True}
        await tab.load_url(ORIGIN + entry_path.actions[0].value, settings)
        await wait_for_user(window)
    return steps


def _append_step(steps: list[Step], step: Step) -> None:
    """Merge `step` with the previous ones: each keystroke, and each click of a double click, is reported separately."""

    def is_same_control(earlier: Step, verb: str) -> bool:
        return (getattr(earlier, verb), earlier.role, earlier.nth) == (getattr(step, step.verb), step.role, step.nth)

    if step.fill is not None and steps and is_same_control(steps[-1], "fill"):
        steps.pop()
    elif step.double_click is not None and len(steps) > 1 and is_same_control(steps[-1], "click"):
        del steps[-2:]
    steps.append(step)


def save_scenario(scenario: WrittenScenario, path: Path) -> None:
    data = {"version": 1} | ScenarioFile(scenarios=[scenario]).model_dump(exclude_defaults=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        yaml.safe_dump(data, file, allow_unicode=True, sort_keys=False)
