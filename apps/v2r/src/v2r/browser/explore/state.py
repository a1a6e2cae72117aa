"""The exploration state that all walks of one page share."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from v2r.browser.driver.step_outcome import StepOutcome
from v2r.browser.explore.action_generator import ActionGenerator, CandidateAction
from v2r.browser.recording import Control

_MAX_ATTEMPTS_PER_GROUP = 7


@dataclass(frozen=True)
class Choice:
    candidate: CandidateAction
    key: Hashable
    """Identifies the choice across steps: the action, the opener of its dialog, and whether the form is complete."""
    is_new: bool = False

    def with_action_options(self, **changes: object) -> Self:
        return replace(self, candidate=replace(self.candidate, action=self.candidate.action.model_copy(update=changes)))


class ExplorationState:
    """The collections are indexed by `Choice.key`."""

    def __init__(self, generator: ActionGenerator, seed: str) -> None:
        self.generator = generator
        self.random = Random(seed)
        self.essential: dict[Hashable, Hashable] = {}
        """The group of each essential choice seen so far."""
        self.attempt_counts: Counter[Hashable] = Counter()
        self.revealed_keys: dict[Hashable, set[Hashable]] = defaultdict(set)
        """The choices that appeared after each choice."""
        self.revisit_counts: Counter[Hashable] = Counter()
        """How often each choice was repeated to reach its `revealed_keys`."""
        self.random_counts: Counter[Hashable] = Counter()
        self.requests: dict[Hashable, str] = {}
        """The endpoint that each choice requested. A write takes precedence."""
        self.delayed_keys: set[Hashable] = set()
        self.dialog_keys: set[Hashable] = set()
        """Choices that opened a native `confirm` or `prompt` dialog."""
        self.accepted_values: dict[Control, str] = {}
        """The value that each field accepted after rejecting others."""
        self._tried_in_group: Counter[Hashable] = Counter()
        self._failed_groups: set[Hashable] = set()

    def is_untried(self, key: Hashable) -> bool:
        group = self.essential.get(key)
        return (
            group is not None and not self.attempt_counts[key] and self._tried_in_group[group] < _MAX_ATTEMPTS_PER_GROUP
        )

    def needs_failure_test(self, key: Hashable) -> bool:
        return key in self.requests and self.essential.get(key, key) not in self._failed_groups

    def record_outcome(self, choice: Choice, outcome: StepOutcome) -> None:
        key, group = choice.key, self.essential.get(choice.key, choice.key)
        if choice.candidate.action.fail:
            self._failed_groups.add(group)
            return
        self._tried_in_group[group] += not self.attempt_counts[key]
        self.attempt_counts[key] += 1
        endpoints = [exchange.endpoint for exchange in outcome.exchanges]
        writes = [endpoint for endpoint in endpoints if not endpoint.startswith("GET")]
        # Reads after a navigation belong to the destination page.
        if page_endpoints := writes or ([] if outcome.away else endpoints):
            self.requests.setdefault(key, page_endpoints[0])
        if any(str(effect).startswith("asks") for effect in outcome.frame.get("effects", [])):
            self.dialog_keys.add(key)
