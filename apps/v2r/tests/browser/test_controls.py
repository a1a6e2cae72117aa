"""How the page script identifies and operates controls, on plain pages that simulate two libraries."""

import asyncio

import pytest

from v2r.browser.driver.chromium import ensure_chromium
from v2r.browser.driver.launcher import launch_browser
from v2r.browser.driver.tab import Tab
from v2r.browser.driver.visit_settings import create_visit_settings
from v2r.browser.network.site import SiteServer
from v2r.browser.recording import Action, PageSetting, Storage


@pytest.fixture
def visit(tmp_path):
    def run_visit(body, run_steps, rules=()):
        async def open_and_run():
            (tmp_path / "index.html").write_text(f"<!doctype html><body>{body}</body>")
            with SiteServer(tmp_path) as site:
                async with launch_browser(ensure_chromium()) as browser:
                    tab = Tab(browser, site)
                    tab.prepare_visit(create_visit_settings(PageSetting(here=[".*"]), list(rules), Storage()))
                    await tab.run_step(Action(kind="open", value="/"))
                    return await run_steps(tab)

        return asyncio.run(open_and_run())

    return run_visit


async def find_control(tab, selector):
    return await tab.call_script("resolve", {"text": f"css={selector}", "nth": 0, "acts": ["click"]})


def test_a_bare_element_is_found_again_among_a_librarys_own(visit):
    eye = """<span id="eye" onclick="document.title = 'seen'"><img class="icon" width="9" height="9"></span>"""
    control = visit(f"<span><span></span></span>{eye}", lambda tab: find_control(tab, "#eye"))
    outcome = visit(eye, lambda tab: tab.run_step(Action(kind="click", control=control)))
    assert (outcome.obstacle, outcome.frame["title"]) == (None, ["seen"])


def test_a_revealed_password_stays_masked_in_a_field_that_is_made_anew(visit):
    reveal = """key.outerHTML = '<input id=key name=key value=' + key.value + '>'"""

    async def run_steps(tab):
        return await tab.run_step(Action(kind="click", control=await find_control(tab, "button")))

    page = f"""<input id="key" name="key" type="password" value="hunter22"><button onclick="{reveal}">Show</button>"""
    assert visit(page, run_steps).frame["page"][0].startswith('textbox "key" = "masked-')


@pytest.mark.parametrize(("rest", "order"), [(0, "click,timer,"), (400, "timer,click,")])
def test_the_pointer_rests_before_a_click_where_a_rule_asks_for_it(visit, rest, order):
    async def run_steps(tab):
        return await tab.run_step(Action(kind="click", control=await find_control(tab, "p")))

    handlers = (
        """onmouseenter="setTimeout(() => (document.title += 'timer,'), 250)" onclick="document.title += 'click,'" """
    )
    rule = {"role": "command", "match": "p", "act": "pick", "rest": rest}
    assert visit(f"<p {handlers}>Go</p>", run_steps, [rule]).frame["title"] == [order]


def test_the_focus_that_the_app_gives_back_to_a_field_is_recorded(visit):
    async def run_steps(tab):
        await tab.run_step(Action(kind="fill", control=await find_control(tab, "input"), value="text"))
        return await tab.run_step(Action(kind="click", control=await find_control(tab, "b")))

    page = """<input id="key" placeholder="Key"><b onclick="key.focus()">Show</b>"""
    assert visit(page, run_steps).frame["focus"] == ['textbox "Key"']
