"""The explorer returns to what was selected when the page opened."""

from tests.support.parity_desk import record_routes
from tests.support.workspace import Workspace

from v2r.browser.network.backend import Access
from v2r.browser.recording import iterate_full_frames

PAGE = """\
<template>
  <div>
    <label><input v-model="size" type="radio" value="small" /> Small</label>
    <label><input v-model="size" type="radio" value="large" /> Large</label>
    <select v-model="unit"><option>kg</option><option>lb</option></select>
    <p>size={{ size }} unit={{ unit }}</p>
  </div>
</template>
<script>
export default { data: () => ({ size: 'small', unit: 'kg' }) }
</script>
"""


def test_the_initial_radio_button_and_option_are_selected_again_after_another(tmp_path):
    source = Workspace.from_regression(tmp_path, "gates/no-data").source
    (source / "src/pages/orders.vue").write_text(PAGE)
    scenario = record_routes(source, tmp_path / "out", ["/orders"], Access(), max_steps=8)["/orders"].scenarios[0]
    texts = " ".join(str(frame["page"]) for frame in iterate_full_frames(scenario.steps))
    assert "size=small" in texts.partition("size=large")[2]
    assert "unit=kg" in texts.partition("unit=lb")[2]
