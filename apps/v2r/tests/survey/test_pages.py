import pytest

from v2r.lang_vue2.project.imports.graph import build_graph
from v2r.lang_vue2.project.routes.pages import find_pages
from v2r.lang_vue2.project.routes.units import split_units

MAIN = "import Vue from 'vue'\nimport App from './App'\nimport router from './router'\nnew Vue({ router, el: '#app' })"
HEAD = "import Router from 'vue-router'\n"


def format_imports(*specifiers):
    return "<script>" + "\n".join(f"import '{specifier}'" for specifier in specifiers) + "</script>"


def create_router_files(routes, before="", options=""):
    router = f"{HEAD}{before}\nexport default new Router({{ {options} routes: {routes} }})"
    return {"src/main.js": MAIN, "src/router.js": router, "src/views/A.vue": "", "src/views/B.vue": ""}


def get_page_files(app):
    return {page.route: page.file.removeprefix("src/views/") for page in find_pages(app)}


@pytest.mark.parametrize(
    ("component", "before"),
    [
        ("A", "import A from '@/views/A'"),
        ("views.A", "import * as views from './views'"),
        ("() => import(/* webpackChunkName: 'a' */ './views/A.vue')", ""),
        ("async () => (await import('./views/A')).default", ""),
        ("() => import('./views').then(all => all.A)", ""),
        ("resolve => require(['./views/A'], resolve)", ""),
        ("done => require.ensure([], () => done(require('./views/A')), 'a')", ""),
        ("require('./views/A').default", ""),
        ("() => ({ component: import('./views/A'), loading: B })", "import B from './views/B'"),
        ("view('A')", "function view(name) { return () => import(`@/views/${name}.vue`) }"),
        ("load('A')", "const load = require('./load-' + process.env.NODE_ENV)"),
        ("all['./views/A.vue']", "const all = import.meta.glob('./views/*.vue')"),
        ("wrap(() => import('./views/A'))", "import wrap from 'some-package'"),
    ],
)
def test_every_spelling_of_a_route_component_leads_to_its_file(make_app, component, before):
    files = create_router_files(f"[{{ path: '/a', component: {component} }}]", before) | {
        "src/views/index.js": "export { default as A } from './A'",
        "src/load-production.js": "module.exports = name => () => import('@/views/' + name + '.vue')",
    }
    assert get_page_files(make_app(files)) == {"/a": "A.vue"}


def test_nested_routes_give_full_paths_and_layouts(make_app):
    routes = """[
      { path: '/shop/', component: Frame, children: [
        { path: '', component: A },
        { path: ':id', components: { default: B, side: A } },
        { path: '/top', component: { render: h => h('router-view') }, children: [{ path: 'x', component: A }] },
        { path: 'old', redirect: '/shop' }] },
      { path: '/shop', component: B },
      { path: '*', component: B }]"""
    before = "import A from './views/A'; import B from './views/B'; import Frame from './Frame'"
    pages = find_pages(
        make_app(create_router_files(routes, before, "mode: 'history', base: '/app',") | {"src/Frame.vue": ""})
    )
    assert [(page.route, page.file, page.layouts) for page in pages] == [
        ("/shop", "src/views/A.vue", ("src/Frame.vue",)),
        ("/shop/:id", "src/views/B.vue", ("src/Frame.vue", "src/views/A.vue")),
        ("/top/x", "src/views/A.vue", ("src/Frame.vue",)),
        ("*", "src/views/B.vue", ()),
    ]
    assert (pages[1].url, pages[1].declared_in, pages[1].line) == ("/app/shop/:id", "src/router.js", 6)


def test_routes_are_gathered_from_modules_loops_and_add_routes(make_app):
    before = """const found = require.context('./routes', false, /\\.js$/)
    let routes = found.keys().reduce((all, key) => [...all, ...found(key).default], [])
    for (const name of ['B'])
      routes.push({ path: `/${name.toLowerCase()}`, component: () => import(`./views/${name}`) })
    export const later = [{ path: '/admin', component: () => import('./views/B') }]
    export const byName = { b: { path: 'relative', component: () => import('./views/B') } }
    export function signIn(router) {
      router.addRoutes(later)
      router.addRoute({ path: '/me', component: () => import('./views/A') })
    }"""
    files = create_router_files("routes.map(route => ({ ...route, path: '/v2' + route.path }))", before)
    files["src/routes/one.js"] = "export default [{ path: '/one', component: () => import('../views/A') }]"
    assert get_page_files(make_app(files)) == {"/v2/one": "A.vue", "/v2/b": "B.vue", "/admin": "B.vue", "/me": "A.vue"}


def test_views_that_the_server_names_are_pages_and_their_subcomponents_are_not(make_app):
    before = """export function addMenu(router, menu) {
      router.addRoutes(menu.map(item => ({ path: item.path, component: () => import(`@/views/${item.view}`) })))
    }"""
    files = create_router_files("[{ path: '/login', component: () => import('./views/A') }]", before) | {
        "src/views/system/user/index.vue": format_imports("./Form"),
        "src/views/system/user/Form.vue": "",
        "src/App.vue": "<script>export default { methods: { open: name => import(`@/views/${name}`) } }</script>",
    }
    app = make_app(files)
    pages = find_pages(app)
    assert [(page.route, page.origin) for page in pages] == [
        ("/login", "router"),
        ("/B", "server"),
        ("/system/user", "server"),
    ]
    units = split_units(app, pages, build_graph(app))
    assert units.page_files["/system/user"] == {"src/views/system/user/index.vue", "src/views/system/user/Form.vue"}


def test_generated_entries_in_a_hidden_directory_are_pages_without_a_router(make_app):
    entry = "import Vue from 'vue'\nimport Page from '@/pages/{}/index.vue'\nnew Vue({{ render: h => h(Page) }})"
    files = {f".entries/{name}/main.js": entry.format(name) for name in ("cart", "orders")}
    files |= {"src/pages/cart/index.vue": "", "src/pages/orders/index.vue": "", "src/pages/help/_topic.vue": ""}
    pages = find_pages(make_app(files, entry_glob=".entries/**/*.js", pages_dir="src/pages"))
    assert [(page.route, page.file, page.url) for page in pages] == [
        ("/cart", "src/pages/cart/index.vue", "/cart.html"),
        ("/orders", "src/pages/orders/index.vue", "/orders.html"),
        ("/help/:topic", "src/pages/help/_topic.vue", None),
    ]


def test_an_app_without_a_router_is_one_page(make_app):
    assert get_page_files(make_app({})) == {"/": "src/App.vue"}


def test_a_page_that_imports_the_router_does_not_depend_on_the_other_pages(make_app):
    routes = "[{ path: '/a', component: A }, { path: '/b', component: () => import('./views/B') }]"
    files = create_router_files(routes, "import A from './views/A'") | {
        "src/views/A.vue": format_imports("@/router", "@/Table", "@/chart"),
        "src/views/B.vue": format_imports("@/Table"),
        "src/Table.vue": "",
        "src/chart.js": "",
        "src/Old.vue": "",
    }
    app = make_app(files)
    units = split_units(app, find_pages(app), build_graph(app))
    assert units.shell == {"src/main.js", "src/App.vue", "src/router.js"}
    assert units.page_files == {"/a": {"src/views/A.vue", "src/chart.js"}, "/b": {"src/views/B.vue"}}
    assert units.shared == {"src/Table.vue": {"/a", "/b"}}
    assert (units.unused, units.boundary) == ({"src/Old.vue"}, {"src/views/A.vue", "src/views/B.vue"})
