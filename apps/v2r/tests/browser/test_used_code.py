"""Which code counts towards a page's coverage."""

import json

import pytest

from v2r.browser.explore.page_analysis import analyze_page
from v2r.browser.original.instrument import read_probes
from v2r.browser.recording import PageSetting
from v2r.lang_vue2.project.imports.graph import build_graph
from v2r.lang_vue2.project.infer import infer_app
from v2r.lang_vue2.project.routes.pages import find_pages
from v2r.lang_vue2.project.routes.units import split_units

MAIN = """\
import Vue from 'vue'
import VueRouter from 'vue-router'
import Badge from './Badge.vue'
import store from './store'
import { listUsers } from './api/users'
Vue.component('app-badge', Badge)
const routes = [{ path: '/page', component: () => import('./Page.vue') }]
new Vue({ store, router: new VueRouter({ routes }), created() { listUsers() } }).$mount('#app')
"""
FILES = {
    "package.json": json.dumps({"dependencies": {"vue": "2.7.16", "vue-router": "3.6.5", "vuex": "3.6.2"}}),
    "src/main.js": MAIN,
    "src/store.js": "import Vuex from 'vuex'\nexport default new Vuex.Store({ actions: { load() { work() } } })",
    "src/Badge.vue": '<template><b v-if="on" /></template>',
    "src/api/index.js": "export * from './orders'\nexport * as users from './users'",
    "src/api/users.js": "export const listUsers = () => get()\nexport function find() { get() }",
    "src/api/orders.js": """\
function buildUrl() { return '/orders' }
export function listOrders() { return get(buildUrl()) }
export function deleteOrder() { return drop() }
export default { find() { get() }, listOrders, archive: () => post() }
""",
    "src/formats.js": """\
const table = { short() { return 1 }, long() { return 2 } }
export const format = (name) => table[name]()
export class Cart { constructor() { this.lines = [] } add() { work() } clear() { work() } }
""",
    "src/legacy.js": "exports.pad = function () { work() }\nexports.trim = function () { work() }",
    "src/useCart.js": "export function useCart() { return { checkOut() { work() } } }\nexport const useList = () => 1",
    "src/parts/index.js": "export { default as Card } from './Card.vue'\nexport { default as Grid } from './Grid.vue'",
    "src/parts/Card.vue": '<template><b v-if="on" /></template>',
    "src/parts/Grid.vue": '<template><b v-if="on" /></template>',
    "src/vendor/md5.js": "export function md5() { work() }",
}


@pytest.mark.parametrize(
    ("script", "template", "expected"),
    [
        (
            "import { listOrders } from './api'\nlistOrders()",
            "",
            {"api/orders.js listOrders", "api/orders.js buildUrl"},
        ),
        ("import { deleteOrder as drop, listOrders } from './api/orders'\ndrop()", "", {"api/orders.js deleteOrder"}),
        ("import * as api from './api'\napi.deleteOrder()", "", {"api/orders.js deleteOrder"}),
        ("import { users } from './api'\nusers.find()", "", {"api/users.js find"}),
        ("import api from './api/orders'", '<a @click="api.archive()" />', {"api/orders.js default.archive"}),
        ("import { useCart } from './useCart'\nuseCart()", "", {"useCart.js useCart"}),
        ("const { pad } = require('./legacy')", "", {"legacy.js pad"}),
        (
            "import { format } from './formats'\nformat(kind)",
            "",
            {"formats.js format", "formats.js table.short", "formats.js table.long"},
        ),
        (
            "import { Cart } from './formats'\nnew Cart().add()",
            "",
            {"formats.js Cart.constructor", "formats.js Cart.add"},
        ),
        ("import { Card } from './parts'", "<card />", {"parts/Card.vue"}),
        ("const Grid = () => import('./parts/Grid.vue')", "", {"parts/Grid.vue"}),
        ("", "<AppBadge />", {"Badge.vue"}),
        ("import store from './store'\nstore.dispatch('load')", "", set()),
        ("import { md5 } from './vendor/md5'\nmd5()", "", set()),
    ],
)
def test_a_page_is_charged_for_the_definitions_that_it_uses(tmp_path, script, template, expected):
    page_source = f"<template><div>{template}</div></template>\n<script setup>\n{script}\n</script>"
    for path, content in (FILES | {"src/Page.vue": page_source}).items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(content)
    app = infer_app(tmp_path)
    [page] = find_pages(app)
    probes = read_probes(app, app.files)
    subject = analyze_page(app, page, [page], split_units(app, [page], build_graph(app)), probes, PageSetting())
    counted = [probes.probes[number] for number in subject.counted_probes]
    names = {f"{probe.file.removeprefix('src/')} {probe.definition}".strip() for probe in counted}
    assert names - {"Page.vue"} == expected
