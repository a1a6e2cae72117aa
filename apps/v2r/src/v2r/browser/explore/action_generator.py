"""Generate the candidate actions for the controls of a page."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from v2r.browser.driver.step_outcome import InteractiveControl
from v2r.browser.explore.page_analysis import PageAnalysis
from v2r.browser.explore.values import list_boundary_values, list_likely_values
from v2r.browser.original.probes import TemplateSite
from v2r.browser.recording import Action, ActionKind, Control

_KEYS = {
    "enter": "Enter", "esc": "Escape", "tab": "Tab", "space": "Space", "delete": "Backspace", "up": "ArrowUp",
    "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight", "page-down": "PageDown", "page-up": "PageUp",
    "home": "Home", "end": "End", "escape": "Escape", "backspace": "Backspace", " ": "Space",
    "#8": "Backspace", "#9": "Tab", "#13": "Enter", "#27": "Escape", "#32": "Space", "#37": "ArrowLeft",
    "#38": "ArrowUp", "#39": "ArrowRight", "#40": "ArrowDown", "#46": "Delete",
}  # fmt: skip
_NAMED_KEY = re.compile(r"[!-*,-~]|F[1-9]|Key[A-Z]|Digit\d|Arrow(Up|Down|Left|Right)|Page(Up|Down)|Delete")
_MODIFIER_KEYS = {"ctrl": "Control", "shift": "Shift", "alt": "Alt", "meta": "Meta"}
_POINTER_ACTIONS: dict[str, ActionKind] = {
    "dblclick": "double_click",
    "contextmenu": "right_click",
    "mouseenter": "hover",
    "mouseover": "hover",
    "mouseleave": "hover",
    "mouseout": "hover",
    "scroll": "scroll",
}
_UNDO_LABEL = re.compile(
    r"\b(cancel|close|reset|clear|delete|remove|drop|back|discard|keep|not now|start over|done|stop|lock)\b"
    r"|(sign|log) ?out|取\s*消|关\s*闭|重\s*置|删\s*除|返\s*回|清\s*空|退出",
    re.IGNORECASE,
)
_EXCLUSIVE_ROLES = frozenset({"radio", "tab", "page"})
_SELECTED_STATES = frozenset({"checked", "current", "selected"})
_MAX_PER_NAME = 2
_MAX_PER_GROUP = 5
_TIMER_MARGIN_MS = 600
_MAX_WAIT_MS = 3_600_000


@dataclass(frozen=True)
class CandidateAction:
    action: Action
    element: InteractiveControl | None = None
    is_essential: bool = True
    """Whether to try it even if coverage does not grow."""

    @property
    def group(self) -> tuple[int, str]:
        """Equal for all instances of a control that a list repeats."""
        return (
            (next(iter(self.element.sites), -1), self.element.control.role) if self.element else (-1, self.action.kind)
        )

    @property
    def is_layered(self) -> bool:
        return self.element is not None and self.element.layered

    @property
    def leaves_page(self) -> bool:
        return self.element is not None and (bool(self.element.address) or self.element.control.role == "menu item")

    @property
    def keeps_selection(self) -> bool:
        """Whether it selects the radio button, tab, page number or option that is already selected."""
        if (element := self.element) is None:
            return False
        if self.action.kind == "choose":
            return self.action.value == element.value
        is_selected = element.value == "true" or not _SELECTED_STATES.isdisjoint(element.states)
        return self.action.kind == "click" and element.control.role in _EXCLUSIVE_ROLES and is_selected

    @property
    def undoes_progress(self) -> bool:
        control = self.action.control
        return control is not None and (control.role == "close" or bool(_UNDO_LABEL.search(control.name)))


def get_playwright_key(name: str) -> str | None:
    """Return Playwright's key name for a Vue modifier, a `KeyboardEvent.key`, or `#` followed by a key code."""
    if re.fullmatch(r"#(4[89]|5[0-7]|6[5-9]|[78]\d|90)", name):
        return chr(int(name[1:])).lower()
    return _KEYS.get(name.lower()) or (name if _NAMED_KEY.fullmatch(name) else None)


class ActionGenerator:
    def __init__(self, analysis: PageAnalysis) -> None:
        self._analysis = analysis
        self._hints = analysis.hints
        self._keys = [key for name in analysis.hints.keys if (key := get_playwright_key(name))][:5]
        self._first_fields: dict[tuple[str, int], Control] = {}
        self.search_term = ""
        """A word from the page's data, to type into search fields."""

    def get_sites(self, element: InteractiveControl) -> list[TemplateSite]:
        return [self._analysis.probes.sites[index] for index in element.sites]

    def belongs_to_page(self, element: InteractiveControl) -> bool:
        """An element without sites, such as a message box, was opened by the previous step and counts as the page's."""
        return not element.sites or any(
            site.file not in self._analysis.layout_files for site in self.get_sites(element)
        )

    def list_values(self, element: InteractiveControl) -> list[str]:
        model, is_number = self._get_model(element)
        return list_likely_values(
            element, model, is_number, self._hints, self.search_term, sum(element.sites[:1]) % 7 + element.control.nth
        )

    def list_candidates(self, elements: list[InteractiveControl]) -> list[CandidateAction]:
        name_counts: Counter[object] = Counter()
        group_counts: Counter[object] = Counter()
        candidates = []
        for element in elements:
            events = [event for site in self.get_sites(element) for event in site.events]
            if element.needs and not any(event.partition(".")[0] in element.needs for event in events):
                continue
            group = (*element.sites[:1], element.control.role)
            # Page numbers are interchangeable, like the rows of a list.
            name = "0" if element.control.role == "page" else element.control.name
            name_counts[group, name] += 1
            group_counts[group] += 1
            is_redundant = name_counts[group, name] > _MAX_PER_NAME or group_counts[group] > _MAX_PER_GROUP
            if group_counts[group] <= 2 * _MAX_PER_GROUP:
                candidates += [
                    CandidateAction(action, element, is_essential and not is_redundant)
                    for action, is_essential in self._iterate_actions(element)
                ]
        return candidates

    def list_page_candidates(self, timers: Sequence[float]) -> list[CandidateAction]:
        """A wait ends just before the last timer fires and the next step passes it, which detects a wrong delay."""
        actions = self.list_shortcuts()
        if delay := self.get_longest_delay(timers):
            actions.append(Action(kind="wait", value=f"{delay - _TIMER_MARGIN_MS:.0f}" if delay > 2000 else "0"))
        idle = [CandidateAction(Action(kind=kind), is_essential=False) for kind in ("click", "scroll")]
        return [*map(CandidateAction, actions), *idle]

    def list_shortcuts(self) -> list[Action]:
        """Return presses of the keys that the code tests for, and of one that it does not."""
        return [Action(kind="press", value=key) for key in [*self._keys, "q"]] if self._keys else []

    def get_longest_delay(self, timers: Sequence[float]) -> float:
        """Return 0 if the page's code sets no timers, because `timers` then belong to a library."""
        return max((delay for delay in timers if delay <= _MAX_WAIT_MS), default=0) if self._hints.has_timers else 0

    def _is_first_field(self, form: TemplateSite, element: InteractiveControl) -> bool:
        return self._first_fields.setdefault((form.file, form.line), element.control) == element.control

    def _get_model(self, element: InteractiveControl) -> tuple[str, bool]:
        bound = [site for site in self.get_sites(element)[:3] if site.model]
        return (bound[0].model, "number" in bound[0].model_modifiers) if bound else ("", False)

    def _iterate_actions(self, element: InteractiveControl) -> Iterator[tuple[Action, bool]]:
        control = element.control
        if element.act == "fill":
            yield Action(kind="fill", control=control, value=self.list_values(element)[0]), True
            changes_text = any(site.model_modifiers for site in self.get_sites(element)[:3])
            for value in list_boundary_values(element, self._get_model(element)[1], self._hints):
                tests_modifier = value in ("", " padded ") and changes_text
                yield Action(kind="fill", control=control, value=value), tests_modifier
        elif element.act == "choose":
            for index, value in enumerate(element.samples[:8]):
                yield Action(kind="choose", control=control, value=value), index < 3
        else:
            kinds: dict[str, ActionKind] = {"hover": "hover", "upload": "upload"}
            yield Action(kind=kinds.get(element.act, "click"), control=control), True
        yield from self._iterate_handler_actions(element)

    def _iterate_handler_actions(self, element: InteractiveControl) -> Iterator[tuple[Action, bool]]:
        """Yield actions for the events that the template sites around `element` handle."""
        control, is_field = element.control, element.act == "fill"
        for depth, site in enumerate(self.get_sites(element)):
            is_near = depth < element.own_sites + 2 * is_field
            for event in site.events:
                name, *modifiers = event.split(".")
                modifier_keys = tuple(_MODIFIER_KEYS[modifier] for modifier in modifiers if modifier in _MODIFIER_KEYS)
                if name in ("keydown", "keyup", "keypress") and (is_near or is_field):
                    named = [
                        key for word in modifiers if (key := get_playwright_key(f"#{word}" if word.isdigit() else word))
                    ]
                    # `q` checks that a handler for Control+Enter ignores Control with another key.
                    for key in [*(named or self._keys or ["a"]), *(["q"] if modifier_keys else [])]:
                        yield Action(kind="press", control=control, value="+".join([*modifier_keys, key])), True
                elif name == "submit" and is_field and element.kind != "textarea":
                    yield Action(kind="press", control=control, value="Enter"), self._is_first_field(site, element)
                elif (
                    name in ("blur", "change", "focusout")
                    and is_field
                    and is_near
                    and element.control.role == "textbox"
                ):
                    yield Action(kind="press", control=control, value="Tab"), False
                elif is_near and (
                    name in _POINTER_ACTIONS or (name == "click" and (modifier_keys or "right" in modifiers))
                ):
                    kind = _POINTER_ACTIONS.get(name, "right_click" if "right" in modifiers else "click")
                    yield Action(kind=kind, control=control, modifiers=modifier_keys), True
                elif name.endswith("-dblclick") and element.needs:
                    yield Action(kind="double_click", control=control), True
