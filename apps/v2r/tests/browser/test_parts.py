"""The parts of G3 that need no browser."""

import json
import subprocess
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from tests.support.parity_desk import serve_backend
from tests.support.workspace import Workspace

from v2r.browser.compare.screenshots import find_changed_area
from v2r.browser.explore.route_urls import create_url_pattern, expand_url_template, matches_any_pattern
from v2r.browser.explore.user_scenarios import load_scenarios
from v2r.browser.network.backend import Access, Backend, InterceptedRequest
from v2r.browser.network.credential_masking import CredentialMasker
from v2r.browser.network.har import Har
from v2r.browser.network.site import ORIGIN, SiteServer
from v2r.browser.original.probes import Probes
from v2r.browser.original.script_probes import instrument_script
from v2r.browser.original.template_probes import instrument_template
from v2r.config.browser_settings import BrowserSettings
from v2r.core.errors import UserError
from v2r.core.executables import find_executable
from v2r.lang_vue2.parse import syntax

SCRIPT = """\
function grade(n) {
  'use strict'
  const 名 = x => ({ x })
  if (n < 0) return 'none'
  else if (n < 2) n++
  else n--
  for (const step of [1, 2]) n += step
  switch (n) { case 4: return 名('四').x; default: }
  return n > 5 ? 'high' : 'low'
}
"""


def run_node(code):
    return json.loads(
        subprocess.run([find_executable("node"), "-"], input=code, capture_output=True, text=True, check=True).stdout
    )


def test_probes_change_neither_what_a_script_does_nor_its_line_numbers():
    probes = Probes()
    probed = instrument_script(SCRIPT, syntax.parse_script(SCRIPT), "a.js", 1, probes)
    run = "const hits = new Set(); Math.v2r = n => hits.add(n)\n%s\n"
    run += "console.log(JSON.stringify([%s.map(grade), [...hits]]))"
    assert probed.count("\n") == SCRIPT.count("\n")
    assert run_node(run % (probed, [-1, 0, 1, 2, 9]))[0] == run_node(run % (SCRIPT, [-1, 0, 1, 2, 9]))[0]
    hits = run_node(run % (probed, [-1]))[1]
    assert sorted({probes.probes[hit].line for hit in hits}) == [3, 4]
    assert "make grade() run while (n < 2) is false" in [probe.how for probe in probes.probes]


def test_a_template_gets_a_probe_for_each_branch_and_handler_but_none_under_v_pre():
    markup = '<div>\n<a v-if="a"\n @click.stop="go">x</a>\n<b v-else />\n'
    markup += '<p v-pre><i v-if="b" /></p>\n<i v-for="n in 3" /></div>'
    probes = Probes()
    probed = instrument_template(markup, "A.vue", 1, probes)
    counted = [(probe.line, probe.kind) for probe in probes.probes if probe.kind != "guide"]
    assert counted == [(1, "branch"), (2, "branch"), (3, "handler"), (4, "branch"), (6, "branch")]
    assert '<p v-pre><i v-if="b" /></p>' in probed and probed.count("\n") == markup.count("\n")


@given(
    st.text("abcXYZ0189+/=_-", min_size=16, max_size=40),
    st.sampled_from(["token", "access_token", "sessionId", "apiKey"]),
)
def test_a_secret_is_masked_wherever_it_is_and_restored_for_the_backend(secret, name):
    masker = CredentialMasker()
    text = json.dumps({"greeting": f"hello {secret}", "data": [{name: secret}]})
    masked = masker.mask_text(text)
    assert secret not in masked and masker.unmask_text(masked) == text


def test_a_json_web_token_keeps_the_part_that_apps_read():
    masked = CredentialMasker().mask_text('{"data": "eyJhbGciOiJIUzI1NiJ9.eyJuYW1lIjoiYW5uIn0.c2lnbmF0dXJl"}')
    assert ".eyJuYW1lIjoiYW5uIn0.masked-" in masked and "c2lnbmF0dXJl" not in masked


@pytest.mark.parametrize(
    ("template", "url", "matching", "other"),
    [
        ("/#/", "/#/", ["/", "/#/?a=1"], ["/#/a"]),
        (r"/#/user/:id(\d+)", "/#/user/1", ["/#/user/27/"], ["/#/user/ann", "/#/user/1/posts"]),
        ("/editor/:slug?", "/editor", ["/editor/a-b"], ["/editors"]),
        ("/@:name/likes", "/@1/likes", ["/@ann/likes"], ["/ann/likes"]),
    ],
)
def test_a_route_template_expands_to_a_url_that_its_pattern_matches(template, url, matching, other):
    assert expand_url_template(template, {}) == url
    patterns = [create_url_pattern(template)]
    assert [each for each in [url, *matching, *other] if matches_any_pattern(patterns, each)] == [url, *matching]


@pytest.mark.parametrize(
    "api", ["http://shop.invalid", "http://127.0.0.1.shop.invalid", "http://localhost.invalid:8080"]
)
def test_a_backend_beyond_loopback_is_refused_until_it_is_called_disposable(api):
    with pytest.raises(UserError, match="--disposable-backend"):
        Access(api, allow_writes=True).check_backend()
    assert not Access(api, disposable=True).needs_confirmation


@pytest.mark.anyio
async def test_a_get_that_deletes_is_held_back_like_any_write(tmp_path):
    with serve_backend() as server, SiteServer(tmp_path) as site:
        backend = Backend(Access(server.url), BrowserSettings(allow=["post /api/search*"]), site)
        requests = ["GET /api/brand/delete/3", "GET /api/deliveries", "POST /api/search/all", "POST /api/orders"]
        for method, path in map(str.split, requests):
            await backend.handle_request(InterceptedRequest(method=method, url=ORIGIN + path), {})
        await backend.aclose()
    assert server.requests == ["GET /api/deliveries", "POST /api/search/all"]


@pytest.mark.anyio
async def test_a_redirect_is_followed_only_within_the_backend(tmp_path):
    with serve_backend() as server, serve_backend() as other_server, SiteServer(tmp_path) as site:
        backend = Backend(Access(server.url), BrowserSettings(), site)
        for destination in ("/api/orders", other_server.url):
            await backend.handle_request(InterceptedRequest(method="GET", url=f"{ORIGIN}/moved?{destination}"), {})
        await backend.aclose()
    assert "GET /api/orders" in server.requests and other_server.requests == []


def test_a_site_serves_nothing_above_its_directory(tmp_path):
    (tmp_path / "dist").mkdir()
    (tmp_path / "private.txt").write_text("x")
    with SiteServer(tmp_path / "dist") as site:
        assert [site.find_file(path) for path in ("/../private.txt", "/%2e%2e%2fprivate.txt")] == [None, None]


def create_screenshot(left, colour):
    image, data = Image.new("RGB", (400, 200), "white"), BytesIO()
    ImageDraw.Draw(image).rectangle((left, 40, left + 80, 100), colour)
    image.save(data, "PNG")
    return data.getvalue()


def test_screenshots_may_shift_a_little_but_not_move_or_change_colour():
    assert find_changed_area(create_screenshot(40, "navy"), create_screenshot(42, "navy")) is None
    assert find_changed_area(create_screenshot(40, "navy"), create_screenshot(140, "navy")) is not None
    assert find_changed_area(create_screenshot(40, "navy"), create_screenshot(40, "red")) is not None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("scenarios:\n- page: /a\n  steps:\n  - clik: Save\n", r"(?s):4: .*Did you mean 'click'"),
        ("scenarios:\n- page: /a\n  steps:\n  - fill: Name\n", "needs either 'value' or 'env'"),
        ("scenarios:\n- page: /order\n  steps:\n  - click: Save\n", "Did you mean '/orders'"),
    ],
)
def test_a_wrong_scenario_is_an_error_that_names_the_cause(tmp_path, text, message):
    (tmp_path / "a.yaml").write_text(text)
    with pytest.raises(UserError, match=message):
        load_scenarios(BrowserSettings(), tmp_path, ["/a", "/orders"])


@pytest.mark.parametrize("content", [b"", b'{"log": {}}', b'{"log": {"entries": [{"request"', b"\xff\xfe{\x00"])
def test_a_damaged_har_file_is_an_error_that_names_it(tmp_path, content):
    (tmp_path / "a.har").write_bytes(content)
    with pytest.raises(UserError, match=r"a\.har is not"):
        Har(tmp_path / "a.har")


def test_record_refuses_a_page_that_the_app_does_not_have(tmp_path):
    _, errors = Workspace.from_case(tmp_path).run("record", "--page", "/countr", code=2)
    assert "/counter" in errors
