"""Runs the real `v2r serve`, and a browser page that records errors and external requests."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from v2r.browser.driver.chromium import ensure_chromium


@contextmanager
def serve_workbench(workspace, *arguments):
    """Yield the printed URL. The server must exit with status 0 on SIGTERM."""
    process = workspace.start("serve", "--port", "0", "--no-open", *arguments)
    try:
        yield process.stdout.readline().strip()
    finally:
        process.terminate()
        errors = process.communicate()[1]
    assert process.returncode == 0 and "Traceback" not in errors, errors


@contextmanager
def open_page(base_url):
    """Fail on a page error, a dialog, a CSP violation or a request outside `base_url`."""
    errors = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=ensure_chromium())
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(90_000)
        page.on("pageerror", errors.append)
        page.on("dialog", lambda dialog: (errors.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda message: "Security Policy" in message.text and errors.append(message.text))
        page.on("request", lambda sent: sent.url.startswith((base_url, "data:")) or errors.append(sent.url))
        yield page
        browser.close()
    assert errors == []
