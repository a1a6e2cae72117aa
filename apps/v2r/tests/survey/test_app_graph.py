import shutil

from dep_analyzer import Edge
from v2r.lang_vue2.project.imports.case_links import link_case_mismatches
from v2r.lang_vue2.project.imports.graph import build_graph

COMPONENT = """<template>
  <p><img src="~@/a.png"><img :src="require('./b.png')"><img src="/served.png"><!-- <img src="./gone.png"> --></p>
</template>
<script lang="ts">
// import './gone'
import type { Row } from './rows'
export * from './rows'
const text = "import './gone'", row = <Row>other.require('./gone')
const lazy = () => import(/* chunk */ './Lazy')
const icons = require.context('./icons', false, /\\.svg$/)
const locale = require(`./locales/${name}.json`)
import _ from 'lodash/fp'
import './missing'
</script>
<style lang="scss">
// @import "gone";
@use "sass:math";
@import "./vars", "~bulma/bulma";
p { background: url(b.png?v=1), url("data:image/svg+xml,<svg a='b'/>"), url(#{$x}/c.png) }
</style>
<style src="./plain.css"></style>
"""
ASSETS = "a.png b.png rows.ts Lazy.vue icons/x.svg icons/deep/y.svg locales/zh.json _vars.scss plain.css"


def test_every_kind_of_file_reference_is_an_edge_and_comments_and_strings_are_not(make_app):
    graph = build_graph(make_app({f"src/{name}": "" for name in ASSETS.split()} | {"src/App.vue": COMPONENT}))
    assert [(edge.line, edge.kind, edge.target.removeprefix("src/")) for edge in graph.edges("src/App.vue")] == [
        (2, "url", "a.png"),
        (2, "require", "b.png"),
        (6, "type", "rows.ts"),
        (7, "import", "rows.ts"),
        (9, "lazy", "Lazy.vue"),
        (10, "context", "icons/x.svg"),
        (11, "pattern", "locales/zh.json"),
        (18, "style", "_vars.scss"),
        (19, "url", "b.png"),
        (21, "block", "plain.css"),
    ]
    assert {edge.target for edge in graph.external} == {"vue", "lodash", "bulma"}
    assert graph.unresolved == (Edge("src/App.vue", "./missing", "import", 13),)


def test_a_file_that_does_not_parse_is_recorded_and_analysis_continues(make_app):
    graph = build_graph(make_app({"src/App.vue": "<script>"}))
    assert graph.failures == {"src/App.vue": "The file does not parse: <script> is never closed."}
    assert graph.closure("src/main.js") == {"src/main.js", "src/App.vue"}


def test_an_import_in_the_wrong_case_finds_its_file_unless_it_is_ambiguous(make_app):
    names = ("Parts/Item.vue", "Menu.js", "menu.vue", "Twin.js", "TWIN.js", "_Vars.scss")
    app = make_app({f"src/{name}": "" for name in names})
    resolved = [app.resolve_import("src/main.js", specifier) for specifier in ("./parts/item", "./menu", "./twin")]
    assert resolved == ["src/Parts/Item.vue", "src/menu.vue", None]
    assert app.resolve_style("src/App.vue", "./vars") == "src/_Vars.scss"


def test_a_copy_of_the_app_gets_links_for_case_mismatches(make_app, tmp_path):
    app = make_app({"src/Parts/Item.vue": "", "src/list.js": "import './parts/item'\nimport './Parts/ITEM.vue'"})
    copy = shutil.copytree(app.root, tmp_path / "copy")
    link_case_mismatches(app, copy)
    assert (copy / "src/parts/item.vue").samefile(copy / "src/Parts/Item.vue")
    assert (copy / "src/Parts/ITEM.vue").samefile(copy / "src/Parts/Item.vue")
