"""Explore one page of the original in several walks, until coverage stops growing."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from v2r.browser.driver.step_outcome import StepOutcome
from v2r.browser.explore.action_generator import ActionGenerator
from v2r.browser.explore.action_selector import ActionSelector, Strategy
from v2r.browser.explore.form_filler import FIELD_ACTS
from v2r.browser.explore.page_analysis import PageAnalysis
from v2r.browser.explore.state import ExplorationState
from v2r.browser.explore.walk import Session, Walk, WalkContext
from v2r.browser.recording import Action

_MAX_WALK_STEPS = 60
_MAX_IDLE_STEPS = 10
"""A walk ends after this many consecutive steps without a new action or a new probe hit."""
_MAX_UNPRODUCTIVE_WALKS = 2
_STEPS_AFTER_RETURN = 3
_REPEATED_CLICK_COUNT = 4
_RETRY_STRATEGIES: tuple[Strategy, ...] = ("click-first", "fill-first")
_ROLES = ("button", "textbox", "link", "checkbox", "select", "field", "disabled", "false", "true")
LAYOUT_WALK = "the controls around the page"
_SCENARIO_NAMES: dict[Strategy, str] = {
    "click-first": "every control",
    "fill-first": "forms filled in",
    "backend-failure": "a failing backend",
    "random": "in random order",
    "layout": LAYOUT_WALK,
}


@dataclass(frozen=True)
class EntryPath:
    """The actions that reach a page. The first one opens a URL."""

    session: Session
    actions: Sequence[Action]


def is_page_rendered(analysis: PageAnalysis, walk: Walk) -> bool:
    return (
        not walk.last_outcome.away
        and not walk.has_ended
        and (not analysis.render_probes or bool(analysis.render_probes & walk.hits))
    )


async def enter_page(context: WalkContext, entry_path: EntryPath, name: str) -> Walk:
    walk = Walk(context, name, entry_path.session)
    for action in entry_path.actions:
        if not walk.has_ended:
            await walk.perform_action(action)
    return walk


class Explorer:
    def __init__(self, context: WalkContext, analysis: PageAnalysis, entry_path: EntryPath, max_steps: int) -> None:
        self.walks: list[Walk] = []
        self._context, self._analysis, self._entry_path = context, analysis, entry_path
        self._steps_left = max_steps
        self._reached: set[int] = set()
        seed = f"{analysis.setting.seed} {analysis.page.route}"
        self._state = ExplorationState(ActionGenerator(analysis), seed)

    async def explore_page(self, first_walk: Walk) -> None:
        """`first_walk` has just entered the page."""
        state, opening = self._state, first_walk.last_outcome
        state.generator.search_term = _find_search_term(opening)
        await self._run_walk("click-first", first_walk)
        await self._leave_and_return(first_walk, self._analysis.exit_url)
        if self._has_unreached_teardown():
            await self._leave_and_return(first_walk, self._analysis.layout_exit_url)
        elements = (
            element
            for outcome in first_walk.outcomes
            for element in outcome.offers
            if state.generator.belongs_to_page(element)
        )
        if any(element.act in FIELD_ACTS or element.control.role == "checkbox" for element in elements):
            await self._run_walk("fill-first")
        for strategy in _RETRY_STRATEGIES:
            if self._needs_more_coverage() and any(map(state.is_untried, state.essential)):
                await self._run_walk(strategy)
        for url in self._list_query_urls():
            await self._run_walk("fill-first", await self._enter_page("with a query", Action(kind="open", value=url)))
        if state.requests and self._needs_more_coverage():
            await self._run_walk("backend-failure")
        if opening.exchanges and self._needs_more_coverage():
            failing = self._entry_path.actions[-1].model_copy(update={"fail": opening.exchanges[-1].key})
            await self._run_walk("click-first", await self._enter_page("a failing start", failing))
        if first_walk.is_exact:
            await self._test_boundaries(first_walk)
        unproductive_count = 0
        while state.essential and unproductive_count < _MAX_UNPRODUCTIVE_WALKS and self._steps_left > 0:
            unproductive_count = 0 if await self._run_walk("random") else unproductive_count + 1
            if not self._needs_more_coverage():
                break
        if opening.can_scroll:
            await self._use_controls_after_scrolling()
        if self._analysis.explores_layout:
            self._steps_left = max(self._steps_left, 0) + _MAX_WALK_STEPS // 2
            await self._run_walk("layout")

    def _needs_more_coverage(self) -> bool:
        return self._steps_left > 0 and not self._analysis.counted_probes <= self._reached

    def _has_unreached_teardown(self) -> bool:
        missed = (self._analysis.probes.probes[index] for index in self._analysis.counted_probes - self._reached)
        return any(re.match(r"make (beforeDestroy|destroyed)\(", probe.how) for probe in missed)

    async def _enter_page(self, name: str, last_action: Action | None = None) -> Walk:
        actions = [*self._entry_path.actions[:-1], last_action or self._entry_path.actions[-1]]
        return await enter_page(self._context, EntryPath(self._entry_path.session, actions), name)

    def _list_query_urls(self) -> list[str]:
        opening, hints = self._entry_path.actions[-1], self._analysis.hints
        if opening.kind != "open" or not self._needs_more_coverage():
            return []
        word = next(iter(hints.words), "1")
        names = [name for name in hints.query if not re.search(rf"[?&]{name}=", opening.value) and name != "redirect"]
        pairs = [f"{name}={'1' if re.search('id|page|no$', name, re.IGNORECASE) else word}" for name in names[:3]]
        return [f"{opening.value}{'&' if '?' in opening.value else '?'}{'&'.join(pairs)}"] if pairs else []

    async def _run_walk(self, strategy: Strategy, walk: Walk | None = None) -> bool:
        """Return whether the walk hit a new probe."""
        if walk is None and self._steps_left <= 0:
            return False
        walk = walk or await self._enter_page(_SCENARIO_NAMES[strategy])
        if not is_page_rendered(self._analysis, walk) or walk.last_outcome.thrown or walk.last_outcome.blank:
            return False
        initial_hit_count = len(self._reached)
        self._record_hits(walk.last_outcome, walk.hits)
        selector = ActionSelector(self._state, walk, strategy)
        max_idle_steps = (
            _MAX_IDLE_STEPS if strategy != "random" else min(4 + 2 * len(self._state.essential), 2 * _MAX_IDLE_STEPS)
        )
        idle_steps = 0
        while (
            idle_steps < max_idle_steps
            and len(walk.outcomes) < _MAX_WALK_STEPS
            and self._steps_left > 0
            and (choice := selector.select_next())
        ):
            self._steps_left -= 1
            outcome = await walk.perform_action(choice.candidate.action, choice.candidate.element)
            selector.record_outcome(choice, outcome)
            if walk.has_ended:
                break
            idle_steps = 0 if self._record_hits(outcome) or choice.is_new else idle_steps + 1
            if outcome.away:
                self._record_hits(await walk.perform_action(Action(kind="back")))
                if walk.last_outcome.away or walk.has_ended:
                    break
                selector.refresh_choices()
        if strategy == "random":
            await self._reload_if_stored(walk)
        if (
            len(walk.outcomes) > len(self._entry_path.actions)
            or len(self._reached) > initial_hit_count
            or not self.walks
            or walk.render_failure
        ):
            self.walks.append(walk)
        return len(self._reached) > initial_hit_count

    def _record_hits(self, outcome: StepOutcome, hits: set[int] | None = None) -> bool:
        new_hits = (hits or set(outcome.hits)) - self._reached
        self._reached |= new_hits
        return bool(new_hits)

    async def _test_boundaries(self, first_walk: Walk) -> None:
        """Probes do not show whether a limit was reached, so repeat clicks on a fresh page and type boundary values."""
        generator = self._state.generator
        elements = [
            element
            for element in first_walk.outcomes[len(self._entry_path.actions) - 1].offers
            if generator.belongs_to_page(element)
        ]
        candidates = [
            candidate
            for candidate in generator.list_candidates(elements)
            if not candidate.leaves_page and not candidate.undoes_progress
        ]
        clicks = [candidate for candidate in candidates if candidate.is_essential and candidate.group[1] == "button"]
        boundary_inputs = [
            candidate for candidate in candidates if candidate.action.kind == "fill" and not candidate.is_essential
        ]
        repeated_clicks = (
            [candidate for candidate in clicks[:4] for _ in range(_REPEATED_CLICK_COUNT)]
            if self._analysis.hints.numbers
            else []
        )
        self._state.random.shuffle(boundary_inputs)
        plan = [*repeated_clicks, *(candidate for fill in boundary_inputs[:5] for candidate in (fill, *clicks[:2]))][
            : max(self._steps_left, 0)
        ]
        if not plan:
            return
        self.walks.append(walk := await self._enter_page("limits and odd input"))
        for candidate in plan:
            if not walk.has_ended and not walk.last_outcome.away:
                self._steps_left -= 1
                self._record_hits(await walk.perform_action(candidate.action, candidate.element))

    async def _leave_and_return(self, walk: Walk, exit_url: str | None) -> None:
        """A leaked timer or listener fires while the page is away, or twice after it returns."""
        state = self._state
        if walk.has_ended or walk.last_outcome.away or not exit_url or len(self._analysis.counted_probes) < 2:
            return
        # Repeat the action that set the longest timer, so that the timer is pending when the page is left.
        timer_delays = [state.generator.get_longest_delay(outcome.timers) for outcome in walk.outcomes]
        timer_action = walk.scenario.steps[timer_delays.index(max(timer_delays))].action
        repeated_actions = [timer_action] if max(timer_delays) and timer_action.control else []
        waits = [Action(kind="wait", value=f"{max(timer_delays) + 2000:.0f}")] if max(timer_delays) else []
        background_actions = [*state.generator.list_shortcuts(), *waits]
        for action in [
            *repeated_actions,
            Action(kind="go", value=exit_url),
            *background_actions,
            Action(kind="back"),
            *background_actions,
        ]:
            if walk.has_ended or (action.kind == "back" and not walk.last_outcome.away):
                return
            self._record_hits(await walk.perform_action(action))
        selector = ActionSelector(state, walk, "random")
        for _ in range(_STEPS_AFTER_RETURN):
            if (
                walk.has_ended
                or walk.last_outcome.away
                or not state.essential
                or not (choice := selector.select_next())
            ):
                return
            selector.record_outcome(
                choice, await walk.perform_action(choice.candidate.action, choice.candidate.element)
            )
            self._record_hits(walk.last_outcome)

    async def _use_controls_after_scrolling(self) -> None:
        """A control such as a back-to-top button may belong to the layout but appear only on a long page."""
        walk = await self._enter_page("scrolled to the end")
        if not is_page_rendered(self._analysis, walk):
            return
        self.walks.append(walk)
        before = {element.control for element in walk.last_outcome.offers}
        self._record_hits(await walk.perform_action(Action(kind="scroll", value="content")))
        revealed = [
            element for element in walk.last_outcome.offers if element.control not in before and element.act == "click"
        ]
        if revealed and not walk.has_ended:
            self._record_hits(await walk.perform_action(Action(kind="click", control=revealed[0].control), revealed[0]))

    async def _reload_if_stored(self, walk: Walk) -> None:
        if (
            not walk.has_ended
            and not walk.last_outcome.away
            and any("storage" in outcome.frame for outcome in walk.outcomes[1:])
        ):
            self._record_hits(await walk.perform_action(Action(kind="reload")))


def _find_search_term(opening: StepOutcome) -> str:
    """A word that occurs in the response and rarely on the page is probably part of a listed row."""
    word_counts = Counter(re.findall(r"[^\W\d_]{2,}", " ".join(map(str, opening.frame.get("page", [])))))
    data = " ".join(re.findall(r':\s*"([^"]*)"', opening.exchanges[-1].body[:100_000])) if opening.exchanges else ""
    words = [word for word in word_counts if (len(word) > 3 or not word.isascii()) and word not in _ROLES]
    listed = [word for word in words if word in data or json.dumps(word)[1:-1] in data]
    return min(listed or words[len(words) // 2 :], key=word_counts.__getitem__, default="")[:12]
