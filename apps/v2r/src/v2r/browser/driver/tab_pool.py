"""Share a fixed number of tabs between tasks."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import anyio
from playwright.async_api import Browser

from v2r.browser.driver.tab import Tab
from v2r.browser.network.site import SiteServer


class TabPool:
    """At most `size` tabs on `site`. A tab opens on first use, so the most recently released one is reused first."""

    def __init__(self, browser: Browser, site: SiteServer, size: int) -> None:
        self._idle_tabs = [Tab(browser, site) for _ in range(size)]
        self._semaphore = anyio.Semaphore(size)

    @asynccontextmanager
    async def acquire_tab(self) -> AsyncIterator[Tab]:
        async with self._semaphore:
            tab = self._idle_tabs.pop()
            try:
                yield tab
            finally:
                self._idle_tabs.append(tab)
