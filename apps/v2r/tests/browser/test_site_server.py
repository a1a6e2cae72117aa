"""The HTTP behaviour of the browser's proxy. No browser is needed."""

from contextlib import closing
from http.client import HTTPConnection

import pytest

from v2r.browser.network.site import ORIGIN, SiteServer


@pytest.fixture
def send_request(tmp_path):
    for name, text in {"index.html": "root", "admin.html": "admin", "a b.js": "import('./b.js')"}.items():
        (tmp_path / name).write_text(text)
    with SiteServer(tmp_path) as site, closing(HTTPConnection(site.proxy_url.removeprefix("http://"))) as connection:

        def send(target, method="GET", accept="*/*"):
            connection.request(method, target, headers={"Accept": accept})
            response = connection.getresponse()
            return response.status, response.read().decode(), response.headers

        yield send


@pytest.mark.parametrize(("path", "expected"), [("/", "root"), ("/orders/7?tab=1", "root"), ("/admin/users", "admin")])
def test_only_a_navigation_falls_back_to_the_nearest_html_page(send_request, path, expected):
    assert send_request(ORIGIN + path, accept="text/html")[:2] == (200, expected)
    assert send_request(ORIGIN + path)[:2] == (404, "")


def test_a_script_is_cacheable_and_its_dynamic_imports_are_tracked(send_request):
    status, body, headers = send_request(f"{ORIGIN}/prefix/a%20b.js?v=1")
    assert status == 200 and "v2r.track(import(path))" in body
    assert (headers["Content-Type"], headers["Cache-Control"]) == ("text/javascript; charset=utf-8", "max-age=86400")


@pytest.mark.parametrize("origin", ["", "http://other.invalid", f"{ORIGIN}.invalid", f"{ORIGIN}:81"])
def test_a_request_for_another_origin_is_not_found(send_request, origin):
    assert send_request(f"{origin}/index.html", accept="text/html")[:2] == (404, "")


@pytest.mark.parametrize(("method", "target"), [("POST", f"{ORIGIN}/index.html"), ("CONNECT", "other.invalid:443")])
def test_methods_other_than_get_are_rejected(send_request, method, target):
    assert send_request(target, method)[0] == 501
