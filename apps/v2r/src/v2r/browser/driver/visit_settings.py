"""The settings with which the page script starts a visit."""

from typing import Any

from pydantic import JsonValue

from v2r.browser.network.credential_masking import read_secret
from v2r.browser.network.credential_names import PATTERNS
from v2r.browser.recording import PageSetting, Scenario, Storage

START_TIME_MS = 1_715_767_200_000
"""Every visit starts on 15 May 2024 at 10:00 UTC."""


def create_visit_settings(setting: PageSetting, rules: list[JsonValue] | None, storage: Storage) -> dict[str, Any]:
    shared = setting.model_dump(include={"here", "elsewhere", "seed"})
    return shared | {"rules": rules, "storage": storage.model_dump(), "time": START_TIME_MS, "patterns": PATTERNS}


def read_scenario_secrets(scenario: Scenario) -> list[str]:
    return [read_secret(step.action.env) for step in scenario.steps if step.action.env]
