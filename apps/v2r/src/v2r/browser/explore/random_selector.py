"""Repeat and reorder actions at random, to reach states that depend on order and count."""

from collections import Counter
from collections.abc import Sequence

from v2r.browser.explore.state import Choice, ExplorationState

_MAX_WRITE_REPEATS = 4
_REPEATS = (0, 0, 1, 3)


class RandomSelector:
    def __init__(self, state: ExplorationState, delays_responses: bool) -> None:
        """`delays_responses`: whether to act while a response is pending. Libraries differ in what they allow then."""
        self._state, self._delays_responses = state, delays_responses
        self._repeats = 0

    def select_next(self, choices: Sequence[Choice], previous: Choice | None) -> Choice | None:
        state = self._state
        usable = [choice for choice in choices if not self._is_exhausted(choice)]
        same = next((choice for choice in usable if previous and choice.key == previous.key), None)
        if self._repeats and same and same.candidate.element and same.candidate.action.kind == "click":
            self._repeats -= 1
            return same
        if not usable:
            return None
        self._repeats = state.random.choice(_REPEATS)
        per_control = Counter(choice.candidate.action.control for choice in usable)
        weights = [self._get_weight(choice) / per_control[choice.candidate.action.control] ** 0.7 for choice in usable]
        choice = state.random.choices(usable, weights)[0]
        state.random_counts[choice.key] += 1
        if self._delays_responses and choice.key in state.requests and choice.key not in state.delayed_keys:
            state.delayed_keys.add(choice.key)
            return choice.with_action_options(hold=True)
        return choice

    def _is_exhausted(self, choice: Choice) -> bool:
        """Repeated writes would exhaust the backend's data."""
        writes = not self._state.requests.get(choice.key, "GET").startswith("GET")
        return writes and self._state.attempt_counts[choice.key] >= _MAX_WRITE_REPEATS

    def _get_weight(self, choice: Choice) -> float:
        rarity = 1 / (1 + self._state.random_counts[choice.key]) ** 3
        return rarity * (0.15 if choice.candidate.leaves_page else 1) * (3 if self._state.is_untried(choice.key) else 1)
