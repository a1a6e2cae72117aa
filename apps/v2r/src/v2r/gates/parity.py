"""G3: replays the original's recordings against a built target, and checks their coverage of the original."""

import shutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal

import anyio
from playwright.async_api import Browser
from pydantic import BaseModel, ValidationError

from flow_core import write_durably
from v2r.browser.compare.comparison import Difference, compare_scenario, minimize_difference
from v2r.browser.compare.findings import create_finding
from v2r.browser.driver.chromium import ensure_chromium
from v2r.browser.driver.launcher import launch_browser
from v2r.browser.driver.tab import Tab
from v2r.browser.driver.tab_pool import TabPool
from v2r.browser.driver.task_group import open_task_group
from v2r.browser.network.site import SiteServer
from v2r.browser.original.build import get_build_directory, load_probes
from v2r.browser.record.coverage import OtherPage, summarize_coverage
from v2r.browser.recording import FileCoverage, Recording, Scenario, SourceLocation, UnreachedLine, load_recording
from v2r.core.conversion import Link
from v2r.core.findings import Finding, Verdict

PARITY_FILE = "parity.json"
_MAX_FINDINGS = 3
_LOW_COVERAGE = "too-little-exercised"


class StepReport(BaseModel):
    action: str
    equal: bool | None = None
    """None for a step that was not replayed."""
    original: str | None = None
    target: str | None = None
    """File names of screenshots."""


class ScenarioReport(BaseModel):
    name: str
    steps: list[StepReport]


class PageParity(BaseModel):
    version: Literal[1] = 1
    route: str
    status: Literal["verified", "unproven", "failed"]
    verdict: Verdict
    exercised: float
    unreached: list[UnreachedLine] = []
    ignored: list[str] = []
    notes: list[str] = []
    scenarios: list[ScenarioReport] = []
    coverage: list[FileCoverage] = []
    """Coverage by this page's steps only. `exercised` and `unreached` include other pages' coverage."""
    is_measured: bool = False
    """False if the original's recording is unusable as a reference, in which case coverage can't change the verdict."""
    target_digests: dict[str, str] = {}
    """By source file, the digest of its target outputs at the time of the comparison."""

    def save_to(self, directory: Path) -> None:
        write_durably(directory / PARITY_FILE, self.model_dump_json().encode())


def load_parity(directory: Path) -> PageParity | None:
    """Return the result stored in `directory`, or None if it is missing or invalid."""
    try:
        return PageParity.model_validate_json((directory / PARITY_FILE).read_bytes())
    except OSError, ValidationError:
        return None


def apply_coverage(parity: PageParity, others: Iterable[PageParity], min_exercised: float) -> PageParity:
    """Return `parity` re-evaluated against `min_exercised`, counting the coverage of shared files by `others`."""
    result = parity.model_copy()
    if parity.coverage and parity.scenarios:
        other_pages = [_get_comparable_coverage(other, parity) for other in others if other.route != parity.route]
        result.exercised, result.unreached = summarize_coverage(parity.coverage, other_pages)
    if parity.status == "failed" or not parity.is_measured:
        return result
    findings = [finding for finding in parity.verdict.findings if finding.code != _LOW_COVERAGE]
    if result.exercised < min_exercised:
        findings.append(_describe_low_coverage(result, min_exercised))
    result.status = "unproven" if findings else "verified"
    result.verdict = Verdict(gate="G3", passed=not findings, findings=findings)
    return result


def _get_comparable_coverage(other: PageParity, parity: PageParity) -> OtherPage:
    files = [
        each for each in other.coverage if other.target_digests.get(each.file) == parity.target_digests.get(each.file)
    ]
    return OtherPage(other.route, files, has_difference=other.status == "failed")


def _describe_low_coverage(parity: PageParity, min_exercised: float) -> Finding:
    first = next(iter(parity.unreached), None)
    triggers = "; ".join(f"{line.file}:{line.line}: {line.how}" for line in parity.unreached[:5])
    return Finding(
        gate="G3",
        code=_LOW_COVERAGE,
        message=f"No difference was seen, but only {parity.exercised:g}% of the page was exercised; "
        f"{min_exercised:g}% is asked for.",
        fix=" ".join([*parity.notes, f"Add a scenario, with v2r record or in YAML, that reaches {triggers}."]),
        source_file=first.file if first else None,
        source_line=first.line if first else None,
        details={"unreached": [line.model_dump() for line in parity.unreached]},
    )


def check_parity(
    recordings: Mapping[str, Path],
    dist: Path,
    out: Mapping[str, Path],
    *,
    min_exercised: float = 80,
    jobs: int = 2,
    links: Mapping[str, Sequence[Link]] | None = None,
    on_done: Callable[[str, PageParity], object] = lambda *_: None,
    explains: bool = True,
) -> dict[str, PageParity]:
    """Replay `recordings` against the site in `dist`, and write each route's screenshots to `out[route]`.

    If `explains` is false, a page stops at its first difference, which is not minimised. `on_done` receives each page's
    result with its own coverage only. The returned results include the coverage of shared files by other pages.
    """
    chromium = ensure_chromium()
    results: dict[str, PageParity] = {}

    async def check_route(checker: _PageChecker, tabs: TabPool, route: str) -> None:
        async with tabs.acquire_tab() as tab:
            results[route] = await checker.check_page(tab, recordings[route], out[route])
        results[route].save_to(out[route])
        on_done(route, results[route])

    async def check_routes() -> None:
        with ExitStack() as sites:
            async with launch_browser(chromium) as browser:
                checker = _PageChecker(browser, sites, min_exercised, links or {}, explains)
                tabs = TabPool(browser, sites.enter_context(SiteServer(dist)), jobs)
                async with open_task_group() as tasks:
                    for route in recordings:
                        tasks.start_soon(check_route, checker, tabs, route)

    anyio.run(check_routes)
    return {route: apply_coverage(results[route], results.values(), min_exercised) for route in recordings}


@dataclass
class _PageChecker:
    browser: Browser
    sites: ExitStack
    min_exercised: float
    links: Mapping[str, Sequence[Link]]
    explains: bool
    originals: dict[str, TabPool] = field(default_factory=dict)

    async def check_page(self, tab: Tab, recording_directory: Path, out: Path) -> PageParity:
        recording = load_recording(recording_directory)
        out.mkdir(parents=True, exist_ok=True)
        findings: list[Finding] = []
        reports = [_create_initial_report(scenario, recording_directory, out) for scenario in recording.scenarios]
        for number, (scenario, report) in enumerate(zip(recording.scenarios, reports, strict=True)):
            screenshots: dict[int, bytes] = {}
            difference = await compare_scenario(tab, scenario, recording.setting, recording_directory, screenshots)
            replayed_count = len(difference.scenario.steps) if difference else len(scenario.steps)
            for index, step in enumerate(report.steps[:replayed_count]):
                step.equal = difference is None or index < replayed_count - 1
                screenshot = screenshots.get(index) if step.equal or not difference else difference.target_screenshot
                step.target = _save_screenshot(screenshot, out / f"target-{number}-{index}.png")
            if difference is None:
                continue
            finding = await self._create_finding(difference, recording, tab, out, number)
            if all((finding.code, finding.source_line) != (other.code, other.source_line) for other in findings):
                findings.append(finding)
            # A difference in the first step would recur in every scenario.
            if (
                replayed_count == 1
                or not self.explains
                or sum(any(s.equal is False for s in r.steps) for r in reports) >= _MAX_FINDINGS
            ):
                break
        doubts = [
            Finding(gate="G3", source_file=recording.file, **problem.model_dump())
            for problem in filter(None, [recording.problem, *recording.doubts])
        ]
        parity = PageParity(
            status="failed" if findings else "unproven",
            verdict=Verdict(gate="G3", passed=False, findings=findings or doubts),
            scenarios=reports,
            is_measured=recording.problem is None,
            **recording.model_dump(include={"route", "exercised", "unreached", "coverage", "ignored", "notes"}),
        )
        return apply_coverage(parity, [], self.min_exercised)

    async def _create_finding(
        self, difference: Difference, recording: Recording, tab: Tab, out: Path, number: int
    ) -> Finding:
        if self.explains and (tabs := self._get_original_tabs(recording.original)):
            async with tabs.acquire_tab() as original:
                difference = await minimize_difference(difference, original, tab, recording.setting)
        finding = create_finding(
            difference, recording, lambda site: _find_source_location(recording.original or "", site)
        )
        finding.details["original_screenshot"] = _save_screenshot(
            difference.original_screenshot, out / f"expected-{number}.png"
        )
        finding.details["target_screenshot"] = _save_screenshot(
            difference.target_screenshot, out / f"actual-{number}.png"
        )
        line = finding.source_line or 1
        spans = [
            link
            for link in self.links.get(finding.source_file or "", ())
            if link.source_start <= line <= link.source_end
        ]
        if narrowest := min(spans, key=lambda link: link.source_end - link.source_start, default=None):
            finding.target_file, finding.target_line = narrowest.output, narrowest.target_start
        return finding

    def _get_original_tabs(self, name: str | None) -> TabPool | None:
        """Return tabs on the original build `name` if it is cached. Only minimising a difference needs them."""
        if name and name not in self.originals and "/" not in name and get_build_directory(name).is_dir():
            self.originals[name] = TabPool(
                self.browser, self.sites.enter_context(SiteServer(get_build_directory(name))), 2
            )
        return self.originals.get(name or "")


def _create_initial_report(scenario: Scenario, recording_directory: Path, out: Path) -> ScenarioReport:
    for name in filter(None, (step.screenshot for step in scenario.steps)):
        shutil.copyfile(recording_directory / name, out / name)
    steps = [StepReport(action=str(step.action), original=step.screenshot) for step in scenario.steps]
    return ScenarioReport(name=scenario.name, steps=steps)


def _save_screenshot(screenshot: bytes | None, path: Path) -> str | None:
    if screenshot is None:
        return None
    path.write_bytes(screenshot)
    return path.name


_load_cached_probes = cache(load_probes)


def _find_source_location(original: str, site: int) -> SourceLocation | None:
    probe = _load_cached_probes(original).sites[site] if site >= 0 else None
    return SourceLocation(file=probe.file, line=probe.line) if probe else None
