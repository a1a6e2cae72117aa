"""Select the next action of a walk."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace
from typing import Literal

from v2r.browser.driver.step_outcome import InteractiveControl, StepOutcome
from v2r.browser.explore.action_generator import CandidateAction
from v2r.browser.explore.form_filler import FIELD_ACTS, FormFiller, is_form_complete
from v2r.browser.explore.random_selector import RandomSelector
from v2r.browser.explore.state import Choice, ExplorationState
from v2r.browser.explore.walk import Walk
from v2r.browser.recording import Action, Control

type Strategy = Literal["click-first", "fill-first", "backend-failure", "random", "layout"]
"""`click-first` clicks buttons before typing. `fill-first` completes a form first. `backend-failure` does too, and then
fails the request. `random` repeats and reorders actions. `layout` uses the controls outside the page.
"""

_MAX_REVISITS_PER_OPENER = 6


class ActionSelector:
    def __init__(self, state: ExplorationState, walk: Walk, strategy: Strategy) -> None:
        self._state, self._walk, self._strategy = state, walk, strategy
        self._filler, self._random_selector = FormFiller(state), RandomSelector(state, delays_responses=walk.is_exact)
        self._initial_controls = {element.control for element in walk.last_outcome.offers}
        self._first_seen_step: dict[Control | None, int] = dict.fromkeys(self._initial_controls, 0)
        """The step at which each current control appeared."""
        self._openers: dict[Control, Hashable] = {}
        self._previous: Choice | None = None
        self._last_press: Hashable = None
        self._choices = self._list_choices()

    def select_next(self) -> Choice | None:
        """Return None if the strategy has no action left in the page's current state."""
        if self._strategy == "random":
            return self._select_list_option() or self._random_selector.select_next(self._choices, self._previous)
        return (
            self._select_list_option()
            or self._select_form_input()
            or self._select_pending()
            or self._select_opener()
            or self._select_dismissal()
        )

    def record_outcome(self, choice: Choice, outcome: StepOutcome) -> None:
        self._state.record_outcome(choice, outcome)
        self._previous, candidate = choice, choice.candidate
        if candidate.action.kind != "fill" and candidate.element and candidate.element.act not in ("open", "pick"):
            self._last_press = candidate.group
        before = {choice.key for choice in self._choices}
        self.refresh_choices()
        self._state.revealed_keys[choice.key] |= {choice.key for choice in self._choices} - before - {choice.key}

    def refresh_choices(self) -> None:
        """Rebuild the choices from the walk's last outcome."""
        elements, step = self._walk.last_outcome.offers, len(self._walk.outcomes)
        for element in elements:
            is_new = element.control not in self._first_seen_step
            self._filler.observe_element(element, is_new)
            if is_new and self._previous:
                self._openers[element.control] = (
                    self._previous.candidate.group if element.act == "pick" else self._last_press
                )
        controls = (element.control for element in elements)
        self._first_seen_step = {
            control: self._first_seen_step.get(control, 0 if control in self._initial_controls else step)
            for control in controls
        }
        self._choices = self._list_choices()

    def _list_elements(self) -> list[InteractiveControl]:
        belongs_to_page = self._state.generator.belongs_to_page
        if self._strategy == "layout":
            return [
                element
                for element in self._walk.last_outcome.offers
                if not element.sites or not belongs_to_page(element)
            ]
        return [element for element in self._walk.last_outcome.offers if belongs_to_page(element)]

    def _list_choices(self) -> list[Choice]:
        state, elements = self._state, self._list_elements()
        candidates = state.generator.list_candidates(elements)
        if self._strategy != "layout" and not self._walk.last_outcome.away:
            candidates += state.generator.list_page_candidates(self._walk.last_outcome.timers)
        group_sizes = Counter(candidate.group for candidate in candidates if candidate.action.kind == "click")
        is_form_filled = is_form_complete(elements)
        choices = []
        for candidate in candidates:
            choice = Choice(
                candidate, self._get_key(candidate, is_form_filled, is_repeated=group_sizes[candidate.group] > 1)
            )
            choices.append(choice)
            if candidate.is_essential:
                state.essential[choice.key] = (candidate.group, candidate.action.kind, candidate.action.value[:8])
            if choice.key in state.dialog_keys:
                choices.append(replace(choice.with_action_options(dismiss=True), key=(choice.key, "dismiss")))
                state.essential[choices[-1].key] = (candidate.group, "dismiss")
        return choices

    def _get_key(self, candidate: CandidateAction, is_form_filled: bool, is_repeated: bool) -> Hashable:
        action, element = candidate.action, candidate.element
        if action.kind == "wait":
            return "wait", action.value == "0", self._last_press
        if candidate.keeps_selection:
            # A no-op must not share its key with the same action after the selection has changed.
            return "keep the selection", candidate.group
        may_submit = element and (action.kind == "press" or (element.control.role == "button" and not is_repeated))
        return (
            action,
            self._openers.get(element.control) if element and element.layered else None,
            is_form_filled and bool(may_submit),
        )

    def _is_pending(self, key: Hashable) -> bool:
        return (
            self._state.needs_failure_test(key) if self._strategy == "backend-failure" else self._state.is_untried(key)
        )

    def _reveals_pending(self, key: Hashable, depth: int) -> bool:
        if not depth or self._state.revisit_counts[key] >= _MAX_REVISITS_PER_OPENER:
            return False
        return any(
            self._is_pending(revealed_key) or self._reveals_pending(revealed_key, depth - 1)
            for revealed_key in self._state.revealed_keys.get(key, ())
        )

    def _get_priority(self, choice: Choice) -> tuple[bool, bool, int, bool]:
        """The newest controls sort first, and actions that undo progress or leave the page sort last."""
        candidate = choice.candidate
        age = -self._first_seen_step.get(candidate.action.control, -1)
        is_filter = candidate.element is not None and candidate.element.act in FIELD_ACTS
        return (
            candidate.leaves_page,
            candidate.undoes_progress and not candidate.is_layered,
            age,
            is_filter or candidate.undoes_progress,
        )

    def _select_list_option(self) -> Choice | None:
        """Pick an option of an open list, and then close the list, before any other action."""
        options = [
            choice for choice in self._choices if choice.candidate.element and choice.candidate.element.act == "pick"
        ]
        if not options or not self._previous or self._previous.candidate.element is None:
            return None
        new_options = [
            choice
            for choice in options
            if self._first_seen_step[choice.candidate.action.control] == len(self._walk.outcomes)
        ]
        if not new_options:
            return Choice(CandidateAction(Action(kind="click")), "close the list")
        choice = min(new_options, key=lambda choice: self._state.attempt_counts[choice.key])
        return replace(choice, is_new=self._state.is_untried(choice.key))

    def _select_form_input(self) -> Choice | None:
        if self._strategy not in ("fill-first", "backend-failure"):
            return None
        elements = self._list_elements()
        page_keys = (choice.key for choice in self._choices if not choice.candidate.is_layered)
        # Filling a filter form would hide the rows whose buttons still need a failure test.
        if self._strategy == "backend-failure" and any(
            self._is_pending(key) or self._reveals_pending(key, 1) for key in page_keys
        ):
            elements = [element for element in elements if element.layered]
        if (candidate := self._filler.select_next(elements)) is None:
            return None
        matching_keys = (choice.key for choice in self._choices if choice.candidate.action == candidate.action)
        return Choice(candidate, next(matching_keys, candidate.action), is_new=True)

    def _select_pending(self) -> Choice | None:
        choice = min(
            (choice for choice in self._choices if self._is_pending(choice.key)), key=self._get_priority, default=None
        )
        if choice is None:
            return None
        choice = replace(choice, is_new=True)
        return (
            choice.with_action_options(fail=self._state.requests[choice.key])
            if self._strategy == "backend-failure"
            else choice
        )

    def _select_opener(self) -> Choice | None:
        """Select an action that was performed before and that reveals a pending choice."""
        revisit_counts = self._state.revisit_counts
        openers = [choice for choice in self._choices if self._reveals_pending(choice.key, 2)]
        choice = min(openers, key=lambda choice: (revisit_counts[choice.key], self._get_priority(choice)), default=None)
        if choice:
            revisit_counts[choice.key] += 1
        return choice

    def _select_dismissal(self) -> Choice | None:
        return next(
            (choice for choice in self._choices if choice.candidate.is_layered and choice.candidate.undoes_progress),
            None,
        )
