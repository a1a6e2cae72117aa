"""A control of the layout that shows only after scrolling is used."""

import shutil

from tests.support.parity_desk import compare_routes, record_routes
from tests.support.workspace import CASES, replace_in

from v2r.browser.network.backend import Access
from v2r.browser.original.build import get_build_directory

LAYOUT = """
<template>
  <div ref="pane" style="height: 700px; overflow: auto" @scroll="offset = $event.target.scrollTop">
    <div style="height: 3000px"><router-view /></div>
    <button v-show="offset > 100" style="position: fixed; bottom: 0" @click="scrollToTop">Top</button>
  </div>
</template>
<script>
export default { data: () => ({ offset: 0 }), methods: { scrollToTop() { this.$refs.pane.scrollTop = 0 } } }
</script>
"""


def test_a_back_to_top_button_that_does_nothing_fails_the_page(tmp_path):
    source = shutil.copytree(CASES / "tiny", tmp_path / "source")
    (source / "src/App.vue").write_text(LAYOUT)
    recording = record_routes(source, tmp_path, ["/about"], Access())["/about"]
    dist = shutil.copytree(get_build_directory(recording.original), tmp_path / "dist")
    assert compare_routes(tmp_path, ["/about"], dist)["/about"].status == "verified"
    [script] = [path for path in dist.rglob("*.js") if "pane.scrollTop = 0" in path.read_text("utf-8")]
    replace_in(script, "pane.scrollTop = 0", "pane.scrollLeft = 0")
    finding = compare_routes(tmp_path, ["/about"], dist)["/about"].verdict.findings[0]
    assert finding.details["steps"][-1] == 'click button "Top"'
    assert finding.details["expected"]["scroll"] == ["back at the top"]
