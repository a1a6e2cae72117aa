"""Fill a form until no field is empty or invalid, so that the code after its validation is reached."""

from collections import Counter
from collections.abc import Sequence

from v2r.browser.driver.step_outcome import InteractiveControl
from v2r.browser.explore.action_generator import CandidateAction
from v2r.browser.explore.state import ExplorationState
from v2r.browser.recording import Action, Control

FIELD_ACTS = ("fill", "choose", "open")
_MAX_ATTEMPTS = {"fill": 6, "choose": 2, "open": 2, "click": 4}


def is_form_complete(elements: Sequence[InteractiveControl]) -> bool:
    return any(
        element.act in FIELD_ACTS or _is_checkbox(element) for element in elements
    ) and not _list_unfilled_fields(elements)


def _is_checkbox(element: InteractiveControl) -> bool:
    return element.control.role == "checkbox"


def _has_valid_value(element: InteractiveControl) -> bool:
    return bool(element.value) and "invalid" not in element.states


def _list_unfilled_fields(elements: Sequence[InteractiveControl]) -> list[InteractiveControl]:
    """One checked checkbox is enough to accept terms or to make a selection."""
    checkboxes = [element for element in elements if _is_checkbox(element)]
    is_checked = any("checked" in checkbox.states or checkbox.value == "true" for checkbox in checkboxes)
    return [element for element in elements if element.act in FIELD_ACTS and not _has_valid_value(element)] + (
        [] if is_checked else checkboxes[:1]
    )


class FormFiller:
    def __init__(self, state: ExplorationState) -> None:
        self._state = state
        self._attempts: Counter[Control] = Counter()

    def observe_element(self, element: InteractiveControl, is_new: bool) -> None:
        if is_new:
            self._attempts[element.control] = 0
        elif element.act == "fill" and _has_valid_value(element) and self._attempts[element.control] > 1:
            self._state.accepted_values.setdefault(element.control, element.value)

    def select_next(self, elements: Sequence[InteractiveControl]) -> CandidateAction | None:
        for element in _list_unfilled_fields(elements):
            if self._attempts[element.control] < _MAX_ATTEMPTS.get(element.act, 1):
                action = self._create_fill_action(element)
                self._attempts[element.control] += 1
                return CandidateAction(action, element)
        return None

    def _create_fill_action(self, element: InteractiveControl) -> Action:
        control = element.control
        if element.act == "choose":
            return Action(kind="choose", control=control, value=(element.samples or [""])[-1])
        if element.act != "fill":
            return Action(kind="click", control=control)
        values = self._state.generator.list_values(element)
        # Some fields clear an invalid value, so an empty field advances to the next value after two attempts.
        index = self._attempts[control] if element.value else self._attempts[control] // 2
        return Action(
            kind="fill", control=control, value=self._state.accepted_values.get(control) or values[index % len(values)]
        )
