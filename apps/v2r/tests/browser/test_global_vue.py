import shutil
from pathlib import Path

from tests.support.parity_desk import record_routes

from v2r.browser.network.backend import Access

MAIN = """import Vue from 'vue'
import Vuex from 'vuex'
import App from './app'
new Vue({ store: new Vuex.Store({ state: { word: 'stored' } }), render: h => h(App) }).$mount('#app')
"""


def test_an_untitled_original_with_vue_from_a_script_tag_and_an_import_in_the_wrong_case_runs(tmp_path):
    source = tmp_path / "app"
    (source / "src").mkdir(parents=True)
    shutil.copy(Path(__file__).parent / "dialects" / "package.json", source)
    manifest = (source / "package.json").read_text().replace('"vite build"', '"vue-cli-service build"')
    (source / "package.json").write_text(manifest)
    (source / "vue.config.js").write_text("module.exports = { configureWebpack: { externals: { vue: 'Vue' } } }")
    (source / "src/main.js").write_text(MAIN)
    (source / "src/App.vue").write_text("<template><p>{{ $store.state.word }}</p></template>")
    recording = record_routes(source, tmp_path / "recorded", ["/"], Access())["/"]
    assert not recording.problem
    assert recording.scenarios[0].steps[0].frame["page"] == ["stored"]
