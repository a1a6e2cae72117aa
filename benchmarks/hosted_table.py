"""Main-thread CPU of a Vuetify table of 500 rows: on Vue, and hosted in the converted app.

Usage: hosted_table.py [ROUNDS], with 15 by default. The table is hidden, so layout and paint are not counted.
"""

import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, Page

sys.path.insert(0, str(Path(__file__).parents[1]))

from apps.v2r.tests.differential import harness

APP_DIRECTORY = Path(__file__).parent / "support/hosted_table"
OPERATIONS = ("mount", "update", "reverse", "unmount")
SIDES = ("vue", "react")
WARM_UP_ROUNDS = 2
CLICK_AND_WAIT = "id => { document.getElementById(id).click(); return new Promise(done => setTimeout(done)) }"


def open_site(browser: Browser, site: Path) -> tuple[Page, CDPSession]:
    page = browser.new_page()
    page.route("**/*", lambda route: route.fulfill(path=site / (route.request.url.split("/", 3)[3] or "index.html")))
    page.goto("http://localhost/")
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    return page, session


def read_thread_milliseconds(session: CDPSession) -> float:
    metrics = session.send("Performance.getMetrics")["metrics"]
    return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")


def measure_sites(directory: Path, round_count: int) -> dict[tuple[str, str], float]:
    """Return the median milliseconds by operation and side. The sides alternate, so that load affects both."""
    samples = defaultdict(list)
    with harness.launch_chromium() as browser:
        pages = {side: open_site(browser, directory / side) for side in SIDES}
        for operation in OPERATIONS * (WARM_UP_ROUNDS + round_count):
            texts = set()
            for side, (page, session) in pages.items():
                start = read_thread_milliseconds(session)
                page.evaluate(CLICK_AND_WAIT, operation)
                samples[operation, side].append(read_thread_milliseconds(session) - start)
                texts.add(page.evaluate("document.querySelector('tbody')?.textContent"))
            assert len(texts) == 1 and (None in texts) == (operation == "unmount"), f"Wrong rows after {operation}."
    return {key: statistics.median(values[WARM_UP_ROUNDS:]) for key, values in samples.items()}


def print_results(medians: dict[tuple[str, str], float]) -> None:
    print(f"{'':10}{'Vue ms':>9}{'hosted ms':>11}{'ratio':>8}")
    for operation in OPERATIONS:
        vue, hosted = (medians[operation, side] for side in SIDES)
        print(f"{operation:10}{vue:9.1f}{hosted:11.1f}{hosted / vue:8.2f}")


def main(round_count: int = 15) -> None:
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        harness.build_vue(APP_DIRECTORY, directory / "vue")
        harness.build_react(harness.convert_vue_app(APP_DIRECTORY), directory / "react", mode="production")
        print_results(measure_sites(directory, round_count))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
