"""Build and serve the original, launch a browser, and sign in."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from dataclasses import dataclass, replace
from typing import Self

import anyio

from v2r.browser.compare.projection import Projection, choose_projection
from v2r.browser.driver.launcher import launch_browser
from v2r.browser.driver.tab import PageUnresponsiveError
from v2r.browser.driver.tab_pool import TabPool
from v2r.browser.explore.page_analysis import create_page_setting
from v2r.browser.explore.sign_in import SignInResult, sign_in
from v2r.browser.explore.walk import WalkContext
from v2r.browser.network.backend import Access, Backend, check_reachable, is_loopback
from v2r.browser.network.site import SiteServer
from v2r.browser.original.build import BuildReport, build_original, get_build_directory
from v2r.browser.original.instrument import read_probes
from v2r.browser.original.probes import Probes
from v2r.browser.recording import PageSetting, Problem
from v2r.config.browser_settings import BrowserSettings, WrittenScenario
from v2r.core.errors import UserError
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.imports.graph import build_graph
from v2r.lang_vue2.project.routes.page import Page
from v2r.lang_vue2.project.routes.units import Units, split_units


@dataclass(frozen=True)
class RecordingProject:
    """The inputs of a recording run."""

    app: SourceApp
    pages: Sequence[Page]
    units: Units
    settings: BrowserSettings
    access: Access
    user_scenarios: Sequence[WrittenScenario]
    projection: Projection | None

    @classmethod
    def from_app(
        cls,
        app: SourceApp,
        pages: Sequence[Page],
        settings: BrowserSettings,
        access: Access,
        user_scenarios: Sequence[WrittenScenario] = (),
        maps_components: bool = False,
        hosted_packages: Sequence[str] = (),
    ) -> Self:
        projection = choose_projection(
            app.dependencies.keys() - set(hosted_packages), settings.projection, maps_components
        )
        return cls(app, pages, split_units(app, pages, build_graph(app)), settings, access, user_scenarios, projection)

    def create_setting(self, page: Page | None) -> PageSetting:
        setting = (
            create_page_setting(self.app, page, self.pages, self.settings)
            if page
            else PageSetting(seed=self.settings.seed)
        )
        if self.projection:
            setting.old_rules, setting.new_rules = self.projection.get_rules("old"), self.projection.get_rules("new")
        return setting


@dataclass(frozen=True)
class RunningOriginal:
    project: RecordingProject
    name: str
    """The name of the cached build, or the URL of a running original."""
    probes: Probes
    build_errors: list[str]
    tabs: TabPool
    backend: Backend
    sign_in_result: SignInResult
    notes: Sequence[str] = ()
    doubts: Sequence[Problem] = ()
    """Doubts about the build, which apply to every recording."""


@asynccontextmanager
async def run_original(
    project: RecordingProject, chromium: str, jobs: int, visible: bool = False, retry_build: bool = False
) -> AsyncIterator[RunningOriginal]:
    app, settings = project.app, project.settings
    used_files = project.units.graph.files - project.units.unused
    if name := settings.original.url:
        _check_original_url(name, project.access)
        site, probes, report = SiteServer(name), read_probes(app, used_files), BuildReport()
    else:
        build = await anyio.to_thread.run_sync(build_original, app, used_files, settings.original, retry_build)
        name, site, probes, report = build.name, SiteServer(get_build_directory(build.name)), build.probes, build.report
    async with AsyncExitStack() as stack:
        stack.enter_context(site)
        backend = await stack.enter_async_context(aclosing(Backend(project.access, settings, site, app.proxy)))
        tabs = TabPool(await stack.enter_async_context(launch_browser(chromium, visible)), site, jobs)
        missing = [f"The page loads {url}, which V2R cannot serve from an npm package." for url in site.missing_urls]
        errors, notes = [*report.errors, *missing], [*report.notes, *missing]
        original = RunningOriginal(project, name, probes, errors, tabs, backend, SignInResult(), notes, report.doubts)
        async with tabs.acquire_tab() as tab:
            try:
                context = WalkContext(tab, backend, project.create_setting(None), probes, [])
                sign_in_result = await sign_in(context, app, project.pages, settings.sign_in)
            except PageUnresponsiveError as error:
                sign_in_result = SignInResult(notes=[f"The sign-in page stopped responding: {error}."])
        backend.shares_session = sign_in_result.session is not None
        yield replace(original, sign_in_result=sign_in_result)


def _check_original_url(url: str, access: Access) -> None:
    """A running original may proxy requests to a backend, so a remote `url` needs the same confirmation."""
    if not is_loopback(url):
        Access(url, disposable=access.disposable).check_backend()
    try:
        check_reachable(url)
    except UserError as error:
        raise UserError(error.cause, "Start the original, or remove browser.original.url from the profile.") from None
