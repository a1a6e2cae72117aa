"""Launch Chromium so that the proxy of a tab is its only route to the network."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playwright.async_api import Browser, async_playwright
from playwright.async_api import Error as BrowserError

from v2r.core.errors import UserError

_DISABLED_FEATURES = (
    # `--disable-features` overrides Playwright's list, so the relevant entries are repeated.
    "AvoidUnnecessaryBeforeUnloadCheckSync,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,MediaRouter,"
    "OptimizationHints,LensOverlay,AimEnabled,Translate,"
    # Even in headless mode, the toolbar is rendered by WebUI pages that use more CPU than the app.
    "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "PreloadTopChromeWebUI,RenderDocument,SpareRendererForSitePerProcess"
)
_ARGUMENTS = [
    f"--disable-features={_DISABLED_FEATURES}",
    # DNS and WebRTC would otherwise bypass the proxy.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--disable-gpu",
    "--disable-smooth-scrolling",
]


@asynccontextmanager
async def launch_browser(chromium: str, visible: bool = False) -> AsyncIterator[Browser]:
    async with async_playwright() as playwright:
        try:
            browser = await playwright.chromium.launch(executable_path=chromium, args=_ARGUMENTS, headless=not visible)
        except BrowserError as error:
            cause = f"{chromium} failed to launch: {error.message.splitlines()[0]}"
            raise UserError(
                cause, "A visible browser requires a display." if visible else "Set V2R_CHROMIUM to another executable."
            ) from None
        try:
            yield browser
        finally:
            await browser.close()
