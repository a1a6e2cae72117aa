"""Load and play the scenarios that a user wrote or recorded."""

from collections.abc import Callable, Sequence
from pathlib import Path

from playwright.async_api import Error as BrowserError

from v2r.browser.explore.walk import Walk
from v2r.browser.network.credential_masking import read_secret
from v2r.browser.recording import Action, Control
from v2r.config.browser_settings import BrowserSettings, ScenarioFile, Step, WrittenScenario
from v2r.core.errors import UserError
from v2r.core.validation import suggest_match
from v2r.core.yaml_files import load_yaml

_ACTS = {"fill": ["fill"], "select": ["choose", "open"], "press": ["fill", "click", "choose", "open"]}
_POINTER_ACTS = ["click", "open", "pick", "hover"]


class StepError(Exception):
    """A step of a user scenario cannot be performed on the original."""


def load_scenarios(settings: BrowserSettings, directory: Path | None, routes: Sequence[str]) -> list[WrittenScenario]:
    files = sorted(file for file in directory.glob("*") if file.suffix in (".yaml", ".yml")) if directory else []
    scenarios = [*settings.scenarios, *(each for file in files for each in load_yaml(file, ScenarioFile).scenarios)]
    for route in [*(scenario.page for scenario in scenarios), *settings.urls]:
        if route not in routes:
            raise UserError(
                f"A scenario or browser.urls names the page {route}, which the app does not have.",
                suggest_match(route, routes) or "v2r survey lists the pages.",
            )
    return scenarios


def read_step_secrets(steps: Sequence[Step]) -> list[str]:
    return [read_secret(step.env) for step in steps if step.env]


async def play_steps(walk: Walk, steps: Sequence[Step], get_url: Callable[[str], str]) -> None:
    for number, step in enumerate(steps, 1):
        if walk.has_ended:
            return
        try:
            await _play_step(walk, step, get_url)
        except StepError as failure:
            raise StepError(f"step {number} ({step.verb}): {failure}") from None


async def _play_step(walk: Walk, step: Step, get_url: Callable[[str], str]) -> None:
    verb, value = step.verb, step.value or ""
    name = step.into if verb == "press" else None if verb in ("open", "wait", "back") else getattr(step, verb)
    control, act = (
        await resolve_control(walk, name, step, _ACTS.get(verb, _POINTER_ACTS)) if name is not None else (None, "")
    )
    if step.open:
        action = Action(kind="go" if walk.outcomes else "open", value=get_url(step.open))
    elif verb == "select" and act == "open":
        await _perform_action(walk, Action(kind="click", control=control))
        action = Action(kind="click", control=(await resolve_control(walk, value, Step(click=value), ["pick"]))[0])
    else:
        fields = {"kind": "choose" if verb == "select" else verb, "control": control, "env": step.env or ""}
        action = Action.model_validate(
            fields | {"value": str(step.press or step.wait or value), "keep_focus": verb == "press"}
        )
    await _perform_action(walk, action)


async def _perform_action(walk: Walk, action: Action) -> None:
    element = next(
        (element for outcome in walk.outcomes[-1:] for element in outcome.offers if element.control == action.control),
        None,
    )
    if obstacle := (await walk.perform_action(action, element)).obstacle:
        raise StepError(obstacle)


async def resolve_control(walk: Walk, name: str, step: Step, acts: list[str]) -> tuple[Control, str]:
    try:
        match = await walk.tab.call_script(
            "resolve", {"text": name, "role": step.role, "nth": step.nth - 1, "acts": list(acts)}
        )
    except BrowserError:
        raise StepError(f"{name} is not a valid selector") from None
    if not match:
        names = [
            element.control.name for element in walk.last_outcome.offers if element.act in acts and element.control.name
        ]
        hint = suggest_match(name, names) or f"It has: {', '.join(names[:12]) or 'none'}."
        raise StepError(f"{walk.frame['url'][0]} has no control called '{name}'. {hint}")
    return Control.model_validate(match), match["act"]
