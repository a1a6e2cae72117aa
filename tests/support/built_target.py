"""Builds a target as it is on disk, and reads what its routes show in Chromium."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

from playwright.sync_api import sync_playwright

from v2r.browser.driver.chromium import ensure_chromium
from v2r.browser.network.site import ORIGIN, SiteServer
from v2r.toolchain.target_tools import ToolWorkspace

PLACEHOLDER = "This page is not migrated yet."


def read_routes(target: Path, urls: Iterable[str], selector: str = "p") -> dict[str, list[str]]:
    """Return the texts of the elements that match `selector` at each of `urls`, such as "/#/about"."""
    with tempfile.TemporaryDirectory() as output_directory:
        with ToolWorkspace.copy_target(target) as bench:
            assert bench.check_types() + bench.run_linter() + bench.build_site(Path(output_directory)) == []
        with (
            SiteServer(Path(output_directory)) as site,
            sync_playwright() as playwright,
            playwright.chromium.launch(executable_path=ensure_chromium(), proxy={"server": site.proxy_url}) as browser,
        ):
            page, errors, texts = browser.new_page(), [], {}
            page.on("pageerror", lambda error: errors.append(error))
            for url in urls:
                page.goto("about:blank")
                page.goto(ORIGIN + url)
                page.wait_for_selector(selector)
                texts[url] = page.locator(selector).all_inner_texts()
            assert errors == []
            return texts
