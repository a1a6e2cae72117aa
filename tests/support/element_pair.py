"""Runs one scene in two pages, with Element and with the adapters, using real mouse and keyboard input.

After each step, the events, the scene's data and the visible text must be equal. Each test also asserts the common
result, so that two pages that do nothing cannot pass.
"""

import difflib
import itertools
import json
import mimetypes
import shutil
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from v2r import stacks
from v2r.browser.compare.projection import Projection
from v2r.browser.driver.chromium import ensure_chromium
from v2r.browser.original.build import build_original, get_build_directory
from v2r.browser.page.bundle import bundle_script
from v2r.compiler.to_directory import convert_to_directory
from v2r.config.browser_settings import Original
from v2r.core.yaml_files import load_yaml
from v2r.lang_vue2.project.infer import infer_app
from v2r.toolchain.target_tools import ToolWorkspace

SCENES_DIRECTORY = Path(__file__).parents[2] / "apps/v2r/tests/element_antd/scenes"
PROJECTION_PATH = Path(stacks.__file__).with_name("element_antd") / "projection.yaml"
_navigation_ids = itertools.count()


def build_both_apps(scenes, directory):
    converted = convert_to_directory(scenes, directory / "target", jobs=1)
    assert [gap for file in converted.conversion.files for gap in file.gaps] == []
    with ToolWorkspace.copy_target(directory / "target", None) as workspace:
        assert workspace.check_types() + workspace.build_site(directory / "new") == []
    shutil.copytree(get_build_directory(build_original(infer_app(scenes), [], Original()).name), directory / "old")


@contextmanager
def launch_scene_opener(directory):
    """Yield a function that opens a scene in the builds `old` and `new` under `directory`."""
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=ensure_chromium()) as chromium:
        yield partial(PagePair, *(create_page(chromium, directory / side, side) for side in ("old", "new")))


def create_page(chromium, dist, side):
    page = chromium.new_page(timezone_id="UTC", viewport={"width": 1000, "height": 700})
    page.set_default_timeout(30_000)
    page.errors = []
    page.on("pageerror", lambda error: page.errors.append(error.stack))
    page.on("console", lambda line: line.type == "error" and page.errors.append(line.text))

    def serve_file(route):
        file = dist / (urlsplit(route.request.url).path.strip("/") or "index.html")
        route.fulfill(body=file.read_bytes() if file.exists() else b"", content_type=mimetypes.guess_type(file)[0])

    page.route("**/*", serve_file)
    settings = json.dumps({"rules": load_yaml(PROJECTION_PATH, Projection).get_rules(side)})
    script = bundle_script(Path(__file__).with_suffix(".ts"))
    page.add_init_script(f"window.name = {json.dumps(f'v2r:{settings}')}\n{script}")
    return page


class PagePair:
    """Runs each step in both pages, and asserts that their observations are equal."""

    def __init__(self, old, new, scene, query=""):
        self.old, self.new = old, new

        def load_scene(page):
            page.errors.clear()
            page.mouse.move(999, 699)
            # A distinct query forces a page load.
            page.goto(f"http://localhost/?{next(_navigation_ids)}&{query}#/{scene}")

        self.run_step(load_scene)

    def run_step(self, step):
        observations = []
        for page in (self.old, self.new):
            step(page)
            observations.append(page.evaluate("observeScene()"))
        old, new = observations
        assert self.new.errors == [], self.new.errors
        assert (new["events"], new["data"]) == (old["events"], old["data"])
        compact_texts = ["".join("".join(observation["lines"]).split()) for observation in observations]
        assert compact_texts[0] == compact_texts[1], "\n".join(
            difflib.unified_diff(old["lines"], new["lines"], lineterm="", n=1)
        )
        self.events, self.data, self.visible_text = new["events"], new["data"], "\n".join(new["lines"])

    def click_selector(self, old, new=None, hover=None):
        def perform_step(page):
            if hover:
                page.locator(hover).first.hover()
            page.locator(new if new and page is self.new else old).filter(visible=True).first.click()

        self.run_step(perform_step)

    def jump_to_page(self, number):
        self.run_step(lambda page: page.locator("[type=number]").first.fill(number) or page.keyboard.press("Enter"))

    def click_text(self, text):
        self.run_step(lambda page: page.get_by_text(text, exact=True).filter(visible=True).last.click(force=True))

    def type_into(self, placeholder, text):
        def perform_step(page):
            page.get_by_placeholder(placeholder, exact=True).press("End")
            page.keyboard.type(text)

        self.run_step(perform_step)

    def fill_input(self, placeholder, text, then=None):
        def perform_step(page):
            field = page.get_by_placeholder(placeholder, exact=True).filter(visible=True).first
            field.click()
            field.fill(text)
            if then:
                field.press(then)

        self.run_step(perform_step)

    def type_keys(self, text):
        self.run_step(lambda page: page.keyboard.type(text))

    def press_key(self, key):
        self.run_step(lambda page: page.keyboard.press(key))

    def run_script(self, code):
        """Run `code` in both pages, with `vm` bound to the scene's component."""
        self.run_step(lambda page: page.evaluate(f"() => {{ const vm = scene(); {code} }}"))

    def evaluate_in_both(self, expression, *expected):
        old, new = self.old.evaluate(expression), self.new.evaluate(expression)
        assert [new, *expected] == [old] * (1 + len(expected))
        return new
