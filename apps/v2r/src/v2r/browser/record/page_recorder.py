"""Record one page: enter it, explore it, play the user scenarios, and measure coverage."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from v2r.browser.driver.tab import PageUnresponsiveError
from v2r.browser.explore.explorer import LAYOUT_WALK, EntryPath, Explorer, enter_page, is_page_rendered
from v2r.browser.explore.page_analysis import PageAnalysis, analyze_page
from v2r.browser.explore.route_urls import create_url_pattern, get_route_url, get_url_template
from v2r.browser.explore.user_scenarios import StepError, play_steps, read_step_secrets
from v2r.browser.explore.walk import Walk, WalkContext
from v2r.browser.record.coverage import summarize_coverage
from v2r.browser.record.entry_paths import find_referrers, lacks_url, list_direct_entry_paths, list_referred_entry_paths
from v2r.browser.record.flake_filter import remove_flaky_observations
from v2r.browser.record.measurement import collect_hits, measure_coverage
from v2r.browser.record.missing_data import DataRequests, describe_missing_data, describe_requests
from v2r.browser.record.running_original import RunningOriginal
from v2r.browser.recording import Action, Problem, Recording
from v2r.config.browser_settings import WrittenScenario
from v2r.lang_vue2.project.routes.page import Page

_UNRESPONSIVE_FIX = "Run again. If it recurs, the original has an infinite loop at that step."
_NO_DATA_FIX = "If it needs data, pass --api or name a HAR file in browser.har."
_UNMEASURED_NOTE = "The original runs at browser.original.url without probes, so what was exercised can't be measured."


async def record_page(
    original: RunningOriginal, page: Page, get_recording: Callable[[Page], Awaitable[Recording]], directory: Path
) -> Recording:
    """Screenshots are written to `directory`."""
    project = original.project
    analysis = analyze_page(
        project.app, page, project.pages, project.units, original.probes, project.create_setting(page)
    )
    recording = Recording(route=page.route, file=page.file, setting=analysis.setting, original=original.name)
    recording.notes, recording.doubts = [*original.notes], [*original.doubts]
    if project.settings.original.url:
        analysis = replace(analysis, render_probes=frozenset())
        recording.notes.append(_UNMEASURED_NOTE)
    _store_coverage(original, recording, analysis, set())

    async def list_referred_paths() -> list[EntryPath]:
        referrers = [await get_recording(referrer) for referrer in find_referrers(project, page)]
        return list_referred_entry_paths(
            original, referrers, analysis.setting, create_url_pattern(get_url_template(project.app, page))
        )

    async def try_entry_paths(entry_paths: Sequence[EntryPath]) -> Problem | None:
        async with original.tabs.acquire_tab() as tab:
            context = WalkContext(tab, original.backend, analysis.setting, original.probes, analysis.clickable)
            try:
                return await _record_first_working_path(original, context, analysis, entry_paths, recording, directory)
            except PageUnresponsiveError as error:
                return Problem(
                    code="original-stuck", message=f"The original stopped responding: {error}.", fix=_UNRESPONSIVE_FIX
                )

    if lacks_url(project, page):
        problem = await try_entry_paths([*await list_referred_paths(), *list_direct_entry_paths(original, page)])
    elif (problem := await try_entry_paths(list_direct_entry_paths(original, page))) and (
        referred_paths := await list_referred_paths()
    ):
        problem = await try_entry_paths(referred_paths) and problem
    if problem:
        recording.problem = problem
        causes = [
            *original.sign_in_result.notes,
            *(f"Building the original: {error}" for error in original.build_errors[:3]),
        ]
        problem.fix = " ".join([*causes, problem.fix])
    return recording


async def _record_first_working_path(
    original: RunningOriginal,
    context: WalkContext,
    analysis: PageAnalysis,
    entry_paths: Sequence[EntryPath],
    recording: Recording,
    directory: Path,
) -> Problem | None:
    """Record through the first of `entry_paths` that renders the page, or else return the most specific problem."""
    problems = []
    for entry_path in entry_paths:
        first_walk = await enter_page(context, entry_path, "every control")
        if problem := _find_entry_problem(analysis, first_walk):
            problems.append(problem)
            continue
        explorer = Explorer(context, analysis, entry_path, original.project.settings.max_steps)
        await explorer.explore_page(first_walk)
        walks = explorer.walks + await _play_user_scenarios(original, context, analysis, entry_path, recording)
        await _store_repeatable_walks(context, walks, recording, directory)
        _store_coverage(original, recording, analysis, collect_hits(original.project, analysis, walks))
        if any(len(scenario.steps) >= len(entry_path.actions) for scenario in recording.scenarios):
            await _check_data(original, context, analysis, entry_path, walks, recording)
            return None
        message = f"The original's first step is not repeatable: {recording.ignored[0]}"
        return Problem(code="original-unsteady", message=message, fix="Find what changes between two loads.")
    return min(problems, key=lambda problem: problem.code == "original-redirects")


async def _check_data(
    original: RunningOriginal,
    context: WalkContext,
    analysis: PageAnalysis,
    entry_path: EntryPath,
    walks: Sequence[Walk],
    recording: Recording,
) -> None:
    requests = DataRequests.from_walks([walk for walk in walks if walk.scenario.name != LAYOUT_WALK], analysis)
    shell_requests: set[str] = set()
    if analysis.exit_url and requests.depends_on_shell():
        # Requests that another page also sends on load are attributed to the shell or the layout.
        opening = EntryPath(entry_path.session, [Action(kind="open", value=analysis.exit_url)])
        shell_requests = {
            each.key for each in (await enter_page(context, opening, "a neighbour")).last_outcome.exchanges
        }
    if failures := requests.find_failures(shell_requests):
        problem = describe_missing_data(failures, original.project.access.api)
        if original.project.access.api and any(failure.cause != "held" for failure in failures):
            # A recording with a problem is not cached, unlike one with a doubt, and the backend may recover.
            recording.problem = recording.problem or problem
        if recording.problem is not problem:
            recording.doubts.append(problem)


def _find_entry_problem(analysis: PageAnalysis, walk: Walk) -> Problem | None:
    failures = DataRequests.from_walks([walk], analysis).find_failures(set())
    data_advice = f"{_NO_DATA_FIX} Without data: {describe_requests(failures)}." if failures else _NO_DATA_FIX
    requested_url, actual_url = walk.scenario.steps[0].action.value, walk.frame["url"][0]
    if walk.last_outcome.away or walk.has_ended:
        effect = next(iter(walk.frame.get("effects", [])), None) if walk.has_ended else None
        fix = "Configure browser.sign_in, or set the page's URL in browser.urls."
        return Problem(
            code="original-redirects",
            message=f"At {requested_url} the original {effect or f'redirects to {actual_url}'}.",
            fix=fix,
        )
    if walk.last_outcome.thrown:
        message = f"The original throws at {requested_url}: {walk.frame['errors'][0]}"
        return Problem(
            code="original-throws",
            message=message,
            fix=f"If it also throws outside V2R, repair the original. {data_advice}",
        )
    if walk.last_outcome.blank or not is_page_rendered(analysis, walk):
        symptom = "is blank" if walk.last_outcome.blank else f"does not show {analysis.page.file}"
        message = f"At {requested_url} the original {symptom}."
        return Problem(
            code="original-blank", message=message, fix=f"Check browser.urls and browser.sign_in. {data_advice}"
        )
    return None


async def _play_user_scenarios(
    original: RunningOriginal, context: WalkContext, analysis: PageAnalysis, entry_path: EntryPath, recording: Recording
) -> list[Walk]:
    project, route, sign_in_result = original.project, analysis.page.route, original.sign_in_result
    scenarios = [scenario for scenario in project.user_scenarios if scenario.page == route]
    if route == sign_in_result.route and sign_in_result.session and sign_in_result.steps:
        scenarios.append(WrittenScenario(page=route, name="signing in", steps=list(sign_in_result.steps)))
    walks = []
    for scenario in scenarios:
        walks.append(walk := Walk(context, scenario.name, entry_path.session, read_step_secrets(scenario.steps)))
        for action in () if scenario.steps[0].open else entry_path.actions:
            await walk.perform_action(action)
        try:
            await play_steps(walk, scenario.steps, partial(get_route_url, project.app, analysis.page))
        except StepError as failure:
            message = f"The scenario '{scenario.name}' can't be played on the original, at {failure}"
            recording.problem = Problem(code="scenario-fails", message=message, fix="Correct the scenario.")
    return walks


async def _store_repeatable_walks(
    context: WalkContext, walks: Sequence[Walk], recording: Recording, directory: Path
) -> None:
    """Only steps that replay on the original are stored and count as exercised."""
    ignored = []
    for index, walk in enumerate(walks):
        ignored += await remove_flaky_observations(context.tab, walk.scenario, recording.setting, directory, index)
    recording.ignored = list(dict.fromkeys(ignored))
    recording.scenarios = [walk.scenario for walk in walks if walk.scenario.steps]
    recording.links = sorted({element.address for walk in walks for o in walk.outcomes for element in o.offers} - {""})
    recording.notes += _list_walk_notes(walks)


def _store_coverage(original: RunningOriginal, recording: Recording, analysis: PageAnalysis, hits: set[int]) -> None:
    recording.coverage = measure_coverage(original.project, analysis, hits)
    recording.exercised, recording.unreached = summarize_coverage(recording.coverage)
    if not recording.scenarios:
        recording.exercised = 0


def _list_walk_notes(walks: Sequence[Walk]) -> list[str]:
    notes = [
        f"The original fails to render at {walk.render_failure}. That step is not compared."
        for walk in walks
        if walk.render_failure
    ]
    exchanges = [exchange for walk in walks for step in walk.scenario.steps for exchange in step.exchanges]
    for source, text in (
        ("held", "Compared but not sent (a sign-out, or not permitted by --allow-writes or browser.allow)"),
        ("none", "No response from --api or browser.har"),
    ):
        if requests := sorted({each.request for each in exchanges if each.source == source}):
            notes.append(f"{text}: {', '.join(requests[:8])}.")
    return list(dict.fromkeys(notes))
