"""G3's usability checks on two pages whose markup differs. The class `lib` marks a library's elements."""

import asyncio

import pytest

from v2r.browser.driver.chromium import ensure_chromium
from v2r.browser.driver.launcher import launch_browser
from v2r.browser.driver.tab import Tab
from v2r.browser.driver.visit_settings import create_visit_settings
from v2r.browser.network.site import SiteServer
from v2r.browser.recording import Action, PageSetting, Storage

RULES = [{"match": ".lib", "library": True}, {"role": "menu", "match": ".popup", "container": True, "layer": True}]
ORIGINAL = """
<div class="lib" style="background: #123; color: #fff"><span class="lib">Balance</span></div>
<div class="lib"><button class="lib">Save</button><button class="lib">Cancel</button></div>
<p class="note" data-v2r-0="0">Due today</p>
<script>localStorage.draft = 'a b'</script>
<style>.note { padding: 4px; font-weight: bold }</style>
"""
COVER = '<i class="{}" style="position: absolute; inset: 0; background: #fff"></i>'
CHANGES = {
    "white text on white": (("background: #123;", ""), 'text "Balance" is hard to read: contrast 1,'),
    "faded text": (("color: #fff", "color: #fff; opacity: 0.1"), 'text "Balance" is hard to read'),
    "smaller text": (("color: #fff", "color: #fff; font-size: 12px"), "has font-size: 12px, expected 16px"),
    "another text color": (("color: #fff", "color: #ff0"), "has color: rgb(255,255,0), expected rgb(255,255,255)"),
    "clipped controls": (('"lib"><button', '"lib" style="height: 4px; overflow: hidden"><button'), "is clipped"),
    "a control left of the page": (('">Save', '" style="margin-left: -300px">Save'), 'button "Save" is clipped'),
    "covered controls": (("<style>", f"{COVER.format('lib')}<style>"), 'button "Save" is covered by <i'),
    "stacked controls": (('">Cancel', '" style="display: block">Cancel'), 'is no longer beside button "Save"'),
    "controls in a narrow pane": (
        ('"lib"><button', '"lib" style="width: 20px; white-space: nowrap; overflow: auto"><button'),
        "its pane shows",
    ),
    "a taller control": (('">Save', '" style="height: 40px">Save'), 'button "Save" is 40px high'),
    "a lost declaration": (("padding: 4px;", ""), '<p class="note"> has padding-top: unset, expected 4px'),
    "an added declaration": (("4px;", "4px; border: 1px solid;"), "has border-top: 1px solid"),
    "a lost class": (('class="note"', ""), '<p class="note"> is missing'),
    "stored text without its space": (("'a b'", "'ab'"), "local draft = ab"),
    "another wrapper": (('<span class="lib">Balance</span>', "<div><span>Bal<!---->ance</span></div>"), None),
    "a renamed class": (("note", "remark"), None),
    "a library's own padding and shade": (("color: #fff", "color: #eee; padding: 6px"), None),
    "controls to scroll to": (('"lib"><button', '"lib" style="height: 8px; overflow: auto"><button'), None),
    "an open popup": (("<style>", f"{COVER.format('popup')}<style>"), None),
}


@pytest.fixture(scope="module")
def differences(tmp_path_factory):
    directory = tmp_path_factory.mktemp("usability")

    async def observe_page(tab, name, body, **details):
        (directory / f"{name}.html").write_text(f"<!doctype html><body>{body}</body>")
        tab.prepare_visit(create_visit_settings(PageSetting(here=[".*"]), RULES, Storage()))
        return (await tab.run_step(Action(kind="open", value=f"/{name}.html"), **details)).frame

    async def compare_all():
        results = {}
        with SiteServer(directory) as site:
            async with launch_browser(ensure_chromium()) as browser:
                tab = Tab(browser, site)
                expected = await observe_page(tab, "original", ORIGINAL)
                for index, (name, ((old, new), _)) in enumerate(CHANGES.items()):
                    assert old in ORIGINAL
                    actual = await observe_page(tab, f"target-{index}", ORIGINAL.replace(old, new), expected=expected)
                    lines = [*actual.get("usability", []), *actual.get("storage", [])]
                    results[name] = [line for line in lines if line not in expected["usability"]]
        return results

    return asyncio.run(compare_all())


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_that_harms_the_look_is_named_and_a_harmless_one_passes(differences, change):
    if message := CHANGES[change][1]:
        assert any(message in line for line in differences[change]), differences[change]
    else:
        assert differences[change] == []
