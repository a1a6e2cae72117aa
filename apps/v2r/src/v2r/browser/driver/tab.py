"""Drive one Chromium tab, with one round trip per step. The tab is reused between visits."""

import json
from base64 import b64decode
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack, suppress
from typing import Any

import anyio
from playwright.async_api import Browser, CDPSession, Page
from playwright.async_api import Error as BrowserError
from pydantic import JsonValue, TypeAdapter

from v2r.browser.driver.step_outcome import StepOutcome
from v2r.browser.network.backend import Backend, InterceptedRequest
from v2r.browser.network.credential_masking import CredentialMasker, read_secret
from v2r.browser.network.guarded_site import GuardedSiteServer
from v2r.browser.network.mutating_requests import Trigger
from v2r.browser.network.site import BLANK_PATH, ORIGIN, SiteServer
from v2r.browser.page.bundle import load_page_script
from v2r.browser.recording import Action, Exchange

STEP_TIMEOUT_SECONDS = 120
type RequestHandler = Callable[[InterceptedRequest], Awaitable[Exchange]]


class PageUnresponsiveError(Exception):
    """The page crashed, or a step exceeded `STEP_TIMEOUT_SECONDS`."""


class Tab:
    def __init__(self, browser: Browser, site: SiteServer) -> None:
        self.request_handler: RequestHandler | None = None
        """Handles the page's requests during recording. None during replay."""
        self.backend: Backend | None = None
        """Guards the resource loads of an original that runs at a URL, and provides `masker`."""
        self._browser, self._site = browser, site
        self._page: Page | None = None
        self._devtools: CDPSession | None = None
        self._settings: dict[str, Any] = {}
        self._guarded_site: GuardedSiteServer | None = None

    @property
    def masker(self) -> CredentialMasker:
        return self.backend.masker if self.backend else CredentialMasker()

    def prepare_visit(self, settings: dict[str, Any]) -> None:
        """Set the `settings` with which the next `open` action loads the page."""
        self._settings = settings

    async def run_step(self, action: Action, **details: object) -> StepOutcome:
        try:
            with anyio.fail_after(STEP_TIMEOUT_SECONDS):
                return StepOutcome.model_validate_json(await self._execute_step(action, details))
        except (BrowserError, TimeoutError) as error:
            await self.close()
            cause = str(error).partition("\n")[0] or f"no response within {STEP_TIMEOUT_SECONDS} seconds"
            raise PageUnresponsiveError(f"{cause}, after: {action}") from error

    async def replay_step(self, action: Action, exchanges: Sequence[Exchange], **details: object) -> StepOutcome:
        return await self.run_step(
            action, exchanges=[each.model_dump(exclude_defaults=True) for each in exchanges], **details
        )

    async def call_script(self, name: str, argument: JsonValue = None) -> Any:
        """Call the page script's function `name` with `argument`."""
        return await (await self.get_page()).evaluate("([name, argument]) => v2r[name](argument)", [name, argument])

    async def take_screenshot(self, from_top: bool = False) -> bytes:
        page = await self.get_page()
        if from_top:
            await self.call_script("scrollToTop")
        self._devtools = self._devtools or await page.context.new_cdp_session(page)
        return b64decode((await self._devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True}))["data"])

    async def close(self) -> None:
        page, self._page, self._devtools = self._page, None, None
        if page:
            with suppress(BrowserError):
                await page.context.close()

    async def get_page(self) -> Page:
        if self._page is None:
            cleanup = ExitStack()
            if isinstance(self._site.build, str):
                site = GuardedSiteServer(self._site, lambda: self.backend, self._read_triggers)
                self._guarded_site = cleanup.enter_context(site)
            context = await self._browser.new_context(
                proxy={"server": (self._guarded_site or self._site).proxy_url, "bypass": "<-loopback>"},
                viewport={"width": 1280, "height": 800},
                locale="en-US",
                timezone_id="UTC",
                accept_downloads=False,
            )
            context.set_default_timeout(0)
            await context.add_init_script(load_page_script())
            await context.expose_function("v2rAsk", self._handle_request)
            await context.expose_function("v2rMask", lambda text: self.masker.mask_text(text))
            await context.expose_function("v2rUnmask", lambda text: self.masker.unmask_text(text))
            context.on("close", lambda _: cleanup.close())
            self._page = await context.new_page()
            await self._page.goto(ORIGIN + BLANK_PATH)
        return self._page

    async def load_url(self, url: str, settings: dict[str, Any]) -> None:
        await self.call_script("release", json.dumps(settings))
        if self._guarded_site:
            self._guarded_site.document_url = url
        await (await self.get_page()).goto(url)

    async def _execute_step(self, action: Action, details: dict[str, object]) -> str:
        page = await self.get_page()
        if action.kind == "open":
            await self.load_url(ORIGIN + action.value, self._settings)
        elif action.kind == "reload":
            await self.load_url(await page.evaluate("location.href"), self._settings | {"storage": None})
        action_data = action.model_dump() | ({"value": read_secret(action.env)} if action.env else {})
        outcome: str | None = await self.call_script("begin", json.dumps({"action": action_data} | details))
        if outcome is None:
            await page.keyboard.press(action.value)
        return outcome or str(await self.call_script("finish"))

    async def _read_triggers(self) -> list[Trigger]:
        triggers = await self._page.evaluate("window.v2rTriggers?.() ?? []") if self._page else []
        return TypeAdapter(list[Trigger]).validate_python(triggers)

    async def _handle_request(self, request_json: str) -> str:
        if self.request_handler is None:
            return Exchange(status=0, source="none").model_dump_json()
        exchange = await self.request_handler(InterceptedRequest.model_validate_json(request_json))
        return exchange.model_dump_json()
