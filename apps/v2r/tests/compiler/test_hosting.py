"""Which packages are hosted, and what the compiler emits for them. The packages are published ones."""

import json

import pytest

from v2r.compiler.pipeline import convert_app
from v2r.compiler.target.config import OutputConfig
from v2r.lang_vue2.project.infer import infer_app
from v2r.stacks.catalog import BASE_STACK
from v2r.stacks.load import choose_stack
from v2r.stacks.mapping import ComponentMapping, Mappings

pytestmark = pytest.mark.slow

BUEFY = {"buefy": "0.9.29"}
USE_BUEFY = "import Buefy from 'buefy'\nVue.use(Buefy)"


@pytest.fixture
def convert(tmp_path):
    def run_conversion(dependencies, setup, template, script="export default {}", files=(), mappings=None, **options):
        sources = {
            "package.json": json.dumps({"dependencies": {"vue": "2.7.16", "vite": "5.0.0", **dependencies}}),
            "vite.config.js": "export default {}",
            "index.html": '<div id="app"></div><script type="module" src="/src/main.js"></script>',
            "src/main.js": f"import Vue from 'vue'\nimport App from './App.vue'\n{setup}\n"
            "new Vue({ render: (h) => h(App) }).$mount('#app')\n",
            "src/App.vue": f"<template><div>{template}</div></template><script>{script}</script>",
        }
        for path, text in (sources | dict(files)).items():
            (tmp_path / "old" / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "old" / path).write_text(text)
        return convert_app(infer_app(tmp_path / "old"), mappings or Mappings(), polish=False, **options)

    return run_conversion


def list_gaps(conversion):
    return sorted((gap.code, gap.subject) for file in conversion.files for gap in file.gaps)


def test_an_app_without_hosted_packages_gets_no_compat(convert):
    assert not [path for path in convert(BUEFY, "", "<p />").get_contents() if "compat" in path or "hosted" in path]


def test_a_tag_that_no_hosted_package_spells_is_a_gap(convert):
    conversion = convert(BUEFY, USE_BUEFY, "<b-button /><shipping-estimate />")
    assert list_gaps(conversion) == [("unmapped-tag", "shipping-estimate")]


def test_a_bare_attribute_is_true_only_for_a_boolean_prop(convert):
    code = convert(BUEFY, USE_BUEFY, "<b-button outlined download />").get_contents()["src/App.tsx"]
    assert '<BButton outlined download=""' in code


def test_a_mapping_or_a_drop_overrides_hosting_for_one_component(convert):
    mappings = Mappings(
        components={"b-tag": ComponentMapping(module="~/ui/Chip", export="Chip")},
        dropped={("unmapped-tag", "b-icon"): "Decoration."},
    )
    conversion = convert(BUEFY, USE_BUEFY, "<b-button /><b-tag /><b-icon />", mappings=mappings)
    assert "<Chip" in conversion.get_contents()["src/App.tsx"]
    assert [library.components for library in conversion.list_hosted_libraries()] == [["BButton"]]
    assert list_gaps(conversion) == []


def test_an_existing_target_gets_a_note_about_its_configuration(convert, tmp_path):
    (target := tmp_path / "new").mkdir()
    (target / "package.json").write_text('{"dependencies": {"react": "19.0.0"}}')
    conversion = convert(BUEFY, USE_BUEFY, "<b-button />", target=OutputConfig(target))
    notes = "\n".join(conversion.notes)
    assert "Add hostedPackages() from tooling/hosted-packages.mjs" in notes and "buefy@0.9.29" in notes
    assert "tooling/hosted-packages.mjs" in conversion.scaffold and "package.json" not in conversion.scaffold


def test_filters_and_directives_of_hosted_plugins_are_no_gaps_beside_an_unhosted_plugin(convert):
    packages = {"vue2-filters": "0.14.0", "v-click-outside": "3.2.0"}
    setup = "import a from 'vue2-filters'\nimport b from 'v-click-outside'\nimport c from 'vue-undeclared'\n"
    template = '<p v-click-outside="close" v-unheard-of>{{ name | capitalize | unheardOf }}</p>'
    conversion = convert(packages, setup + "Vue.use(a).use(b).use(c)", template)
    assert list_gaps(conversion) == [
        ("unmapped-directive", "unheard-of"),
        ("unmapped-filter", "unheardOf"),
        ("unmapped-import", "vue-undeclared"),
    ]


@pytest.mark.parametrize(
    ("package", "version", "specifier", "reason"),
    [
        ("vue-star-rating", "2.1.0", "vue-star-rating", "requires Vue 3"),
        ("vue-spinner", "1.0.4", "vue-spinner/src/PulseLoader.vue", "uncompiled .vue files"),
        ("vue-star-rating", "1.999.0", "vue-star-rating", "does not have the release"),
    ],
)
def test_a_package_that_cannot_be_hosted_is_a_gap_with_a_reason(convert, package, version, specifier, reason):
    script = f"import Widget from '{specifier}'\nexport default {{ components: {{ Widget }} }}"
    conversion = convert({package: version}, "", "<widget />", script)
    assert list_gaps(conversion) == [("unmapped-import", specifier)]
    assert [note for note in conversion.notes if note.startswith(f"{package} is not hosted") and reason in note]


def test_a_component_that_the_app_registers_globally_is_imported_by_the_generated_module(convert):
    setup = "import Stars from 'vue-star-rating'\nVue.component('user-rating', Stars)"
    contents = convert({"vue-star-rating": "1.7.0"}, setup, '<user-rating @hover:rating="show" />').get_contents()
    assert 'host(VueStarRatingDefinition, { events: ["hover:rating"] })' in contents["src/hosted/vue-star-rating.ts"]
    assert "<UserRating " in contents["src/App.tsx"]


def test_a_component_in_the_options_of_a_plugin_keeps_its_import(convert):
    setup = "import Buefy, { Button } from 'buefy'\nVue.use(Buefy, { components: { Button } })"
    assert 'import Buefy, { Button } from "buefy"' in convert(BUEFY, setup, "<p />").get_contents()["src/main.tsx"]


def test_the_style_imports_of_babel_plugin_import_are_written_out(convert):
    babel = {".babelrc": '{"plugins": [["import", {"libraryName": "vant", "libraryDirectory": "es", "style": true}]]}'}
    setup = "import { NavBar } from 'vant'\nVue.use(NavBar)"
    conversion = convert({"vant": "2.13.2"}, setup, "<van-nav-bar />", files=babel)
    assert 'import "vant/es/nav-bar/style";' in conversion.get_contents()["src/main.tsx"]
    assert list_gaps(conversion) == []


def test_what_vuetify_loader_imported_is_imported_by_name(convert):
    setup = "import Vuetify from 'vuetify/lib/framework'\nVue.use(Vuetify)"
    contents = convert({"vuetify": "2.7.2", "vuetify-loader": "1.9.2"}, setup, "<v-card v-ripple />").get_contents()
    assert "VCard as VCardDefinition } from 'vuetify/lib/components'" in contents["src/hosted/vuetify.ts"]
    assert 'import { Ripple } from "vuetify/lib/directives"' in contents["src/App.tsx"]
    assert "sass" in json.loads(contents["package.json"])["devDependencies"]


@pytest.mark.parametrize(("version", "stack"), [("^1.4.13", BASE_STACK), ("2.4.0", f"{BASE_STACK}-antd")])
def test_element_1_is_left_to_hosting(version, stack):
    assert choose_stack({"element-ui": version}) == stack
