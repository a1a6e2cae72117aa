"""List the entry paths of a page: its URL, or the actions by which a referring page reached it."""

from collections.abc import Sequence

from v2r.browser.explore.explorer import EntryPath
from v2r.browser.explore.route_urls import (
    expand_url_template,
    get_route_url,
    get_url_template,
    has_unknown_parameters,
    matches_any_pattern,
)
from v2r.browser.explore.walk import Session
from v2r.browser.record.running_original import RecordingProject, RunningOriginal
from v2r.browser.recording import Action, PageSetting, Recording, iterate_full_frames
from v2r.lang_vue2.project.routes.page import Page

_MAX_REFERRERS = 3


def lacks_url(project: RecordingProject, page: Page) -> bool:
    return page.route not in project.settings.urls and has_unknown_parameters(
        get_url_template(project.app, page), project.settings.params
    )


def list_url_entry_paths(original: RunningOriginal, url: str) -> list[EntryPath]:
    """The signed-in session is first. Some pages, such as the sign-in form, render only without a session."""
    sessions = [session for session in (original.sign_in_result.session, Session()) if session]
    return [EntryPath(session, [Action(kind="open", value=url)]) for session in sessions]


def list_direct_entry_paths(original: RunningOriginal, page: Page) -> list[EntryPath]:
    app, settings = original.project.app, original.project.settings
    configured_url = settings.urls.get(page.route)
    entry_paths = list_url_entry_paths(
        original,
        get_route_url(app, page, configured_url)
        if configured_url
        else expand_url_template(get_url_template(app, page), settings.params),
    )
    return entry_paths[::-1] if page.route == original.sign_in_result.route else entry_paths


def find_referrers(project: RecordingProject, page: Page) -> list[Page]:
    """Return pages whose code mentions `page`. They precede it in a total order, so their tasks cannot deadlock."""

    def get_rank(other: Page) -> tuple[bool, int, int]:
        return lacks_url(project, other), other.route.count("/"), project.pages.index(other)

    words = [part for part in page.route.split("/") if part and not part.startswith((":", "*"))][-1:]
    words = [word.partition(":")[0] for word in [*words, page.name or ""] if word]

    def mentions_page(other: Page) -> bool:
        files = [file for file in project.units.closures[other.route] if file.endswith(".vue")]
        texts = ((project.app.root / file).read_text("utf-8", "replace") for file in files)
        return any(word in text for text in texts for word in words)

    earlier = sorted((other for other in project.pages if get_rank(other) < get_rank(page)), key=get_rank)
    parents = [other for other in earlier if other.file in page.layouts]
    return [*parents, *(other for other in earlier if other not in parents and mentions_page(other))][:_MAX_REFERRERS]


def list_referred_entry_paths(
    original: RunningOriginal, referrers: Sequence[Recording], setting: PageSetting, page_pattern: str
) -> list[EntryPath]:
    """Return entry paths for the matching URLs that `referrers` saw, and then for their shortest action sequences."""

    def is_page_url(url: str) -> bool:
        return matches_any_pattern([page_pattern], url) and not matches_any_pattern(setting.elsewhere, url)

    urls, action_sequences = [], []
    for scenario in (scenario for referrer in referrers for scenario in referrer.scenarios):
        actions = [step.action for step in scenario.steps]
        for length, frame in enumerate(iterate_full_frames(scenario.steps), 1):
            if is_page_url(url := str(frame["url"][0])):
                urls.append(url)
                action_sequences.append(actions[:length])
    urls += [link for referrer in referrers for link in referrer.links if is_page_url(link)]
    by_url = [list_url_entry_paths(original, url)[0] for url in list(dict.fromkeys(urls))[:2]]
    session = original.sign_in_result.session or Session()
    return [*by_url, *(EntryPath(session, actions) for actions in sorted(action_sequences, key=len)[:2])]
