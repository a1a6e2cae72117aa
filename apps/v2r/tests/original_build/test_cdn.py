"""Scripts and style sheets on a public CDN are served from their npm packages."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from v2r.browser.network.cdn import CdnFile, CdnMirror, parse_cdn_url
from v2r.browser.network.site import SiteServer


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://unpkg.com/@scope/name@1.2.3/dist/a.js?x=1", CdnFile("@scope/name", "1.2.3", "dist/a.js")),
        ("//cdn.jsdelivr.net/npm/vue@2", CdnFile("vue", "2", "")),
        ("https://cdn.bootcss.com/Mock.js/1.0.1-beta3/mock-min.js", CdnFile("mockjs", "1.0.1-beta3", "mock-min.js")),
        ("https://cdnjs.cloudflare.com/ajax/libs/Chart.js/2.9.4/Chart.js", CdnFile("chart.js", "2.9.4", "Chart.js")),
        ("https://code.jquery.com/jquery-3.6.0.min.js", CdnFile("jquery", "3.6.0", "jquery.min.js")),
        ("https://unpkg.com.example/vue@2.7.16/dist/vue.js", None),
        ("https://unpkg.com/vue@file:..", None),
        ("https://unpkg.com/vue@local.tgz", None),
        ("https://cdn.jsdelivr.net/gh/user/repository@1/a.js", None),
    ],
)
def test_a_cdn_url_names_a_package(url, expected):
    assert parse_cdn_url(url) == expected


def test_a_page_gets_its_cdn_files_from_its_own_origin(tmp_path):
    (tmp_path / "index.html").write_text(
        '<link rel=stylesheet href=https://cdn.bootcss.com/nprogress/0.2.0/nprogress.min.css integrity="sha256-x">'
        '<script src="//unpkg.com/nprogress@0.2.0"></script><script src="https://fonts.example/icons.js"></script>'
        '<!-- <script src="https://old.example/a.js"></script> -->'
    )
    with SiteServer(tmp_path) as site:
        page = site.read_resource("/", "", is_page=True)[1].decode()
        style, script = re.findall(r"/v2r-cdn/[\w/.]+", page)
        assert "integrity" not in page
        assert b"#nprogress" in site.read_resource(style, "", is_page=False)[1]
        assert b"NProgress.version = '0.2.0'" in site.read_resource(script, "", is_page=False)[1]
        assert site.read_resource(script.replace("nprogress.js", "../.lock"), "", is_page=False) is None
        assert site.missing_urls == ["https://fonts.example/icons.js"]


@given(st.lists(st.sampled_from([b"<script", b"<link", b" src=", b'"', b">", b"/a.js", b"//a.example", b"\xff"])))
def test_a_page_without_cdn_tags_is_unchanged(parts):
    assert CdnMirror().rewrite_page(b"".join(parts)) == b"".join(parts)
