"""Record many pages of the original in one browser. Each recording is cached by a hash of its inputs."""

import asyncio
import hashlib
import shutil
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from anyio import TaskHandle

from v2r.browser.driver.chromium import ensure_chromium
from v2r.browser.driver.task_group import open_task_group
from v2r.browser.explore.page_analysis import is_first_in_layout, list_related_pages
from v2r.browser.explore.user_scenarios import load_scenarios
from v2r.browser.network.backend import Access
from v2r.browser.original.build import digest_configuration, digest_files
from v2r.browser.original.build_notes import save_build_notes
from v2r.browser.record.page_recorder import record_page
from v2r.browser.record.running_original import RecordingProject, run_original
from v2r.browser.recording import RECORDING_FILE, Recording, load_recording
from v2r.config.browser_settings import BrowserSettings
from v2r.core.cache_keys import get_cache_key
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.routes.page import Page
from v2r.toolchain.node_tools import get_cache_directory

type RecordedCallback = Callable[[str, Path], None]


def record_pages(
    app: SourceApp,
    pages: Sequence[Page],
    directories: Mapping[str, Path],
    settings: BrowserSettings,
    access: Access,
    *,
    scenario_dir: Path | None = None,
    maps_components: bool = False,
    hosted_packages: Sequence[str] = (),
    jobs: int = 2,
    ignore_cache: bool = False,
    on_done: Callable[[str, Recording], object] = lambda *_: None,
) -> dict[str, Recording]:
    """Record each route of `directories` into its directory. `pages` must be all pages of `app`."""
    user_scenarios = load_scenarios(settings, scenario_dir, [page.route for page in pages])
    project = RecordingProject.from_app(app, pages, settings, access, user_scenarios, maps_components, hosted_packages)
    cache_directories = _get_cache_directories(project)
    recordings: dict[str, Recording] = {}

    def deliver_recording(route: str, source_directory: Path) -> None:
        if route in directories and route not in recordings:
            shutil.copytree(source_directory, directories[route], dirs_exist_ok=True)
            recordings[route] = load_recording(directories[route])
            on_done(route, recordings[route])

    for route in directories:
        if ignore_cache:
            shutil.rmtree(cache_directories[route], ignore_errors=True)
        if (cache_directories[route] / RECORDING_FILE).exists():
            deliver_recording(route, cache_directories[route])
    if missing := [page for page in pages if page.route in directories and page.route not in recordings]:
        access.check_backend()
        asyncio.run(
            _record_all(project, ensure_chromium(), jobs, missing, cache_directories, deliver_recording, ignore_cache)
        )
    return {route: recordings[route] for route in directories}


async def _record_all(
    project: RecordingProject,
    chromium: str,
    jobs: int,
    pages: Sequence[Page],
    cache_directories: Mapping[str, Path],
    on_recorded: RecordedCallback,
    ignore_cache: bool,
) -> None:
    handles: dict[str, TaskHandle[Recording]] = {}

    def get_recording(page: Page) -> TaskHandle[Recording]:
        """Start at most one task for `page`. A page without a direct URL also awaits the tasks of its referrers."""
        if page.route not in handles:
            handles[page.route] = tasks.create_task(load_or_record(page))
        return handles[page.route]

    async def load_or_record(page: Page) -> Recording:
        cache_entry = cache_directories[page.route]
        if (cache_entry / RECORDING_FILE).exists():
            on_recorded(page.route, cache_entry)
            return load_recording(cache_entry)
        with TemporaryDirectory(dir=cache_entry.parent) as temporary:
            directory = Path(temporary, "recording")
            directory.mkdir()
            recording = await record_page(original, page, get_recording, directory)
            recording.save_to(directory)
            save_build_notes(directory, original.notes)
            if _is_cacheable(recording, project):
                # A concurrent run may have created the entry already.
                with suppress(OSError):
                    directory = directory.rename(cache_entry)
            on_recorded(page.route, directory)
            return recording

    async with run_original(project, chromium, jobs, retry_build=ignore_cache) as original, open_task_group() as tasks:
        for page in pages:
            get_recording(page)


def _is_cacheable(recording: Recording, project: RecordingProject) -> bool:
    """A problem may be caused by the backend or the sign-in, and so be transient."""
    has_unanswered_request = project.access.api and "none" in recording.exchange_sources
    return not (recording.problem or project.settings.original.url or has_unanswered_request)


def _get_cache_directories(project: RecordingProject) -> dict[str, Path]:
    app, units, settings = project.app, project.units, project.settings
    input_files = [path for path in (settings.har, settings.sign_in.storage_state) if path and path.is_file()]
    public = {file for file in app.files if app.public_dir and file.startswith(f"{app.public_dir}/")}
    pages = {entry.html for entry in app.entries if entry.html}
    shared = [
        get_cache_key("recording"),
        digest_configuration(app),
        digest_files(app.root, (units.shell | public | pages) & app.files),
        [digest_files(path.parent, [path.name]) for path in input_files],
        settings.model_dump(exclude={"scenarios", "commit_recordings"}),
        (project.access.api, project.access.allow_writes, project.projection, project.pages),
    ]
    common = hashlib.sha256(repr(shared).encode())
    directories = {}
    for page in project.pages:
        files = frozenset().union(*(units.closures[member.route] for member in list_related_pages(page, project.pages)))
        scenarios = [scenario for scenario in project.user_scenarios if scenario.page == page.route]
        page_inputs = [
            page.route,
            digest_files(app.root, files & app.files - units.shell),
            sorted(units.page_files[page.route]),
            scenarios,
        ]
        key = common.copy()
        key.update(repr([page_inputs, is_first_in_layout(page, project.pages)]).encode())
        directories[page.route] = get_cache_directory("recordings") / key.hexdigest()[:24]
    return directories
