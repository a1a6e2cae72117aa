import json
import pickle

import pytest

from v2r.core.errors import UserError
from v2r.lang_vue2.project.app import Entry, Proxy, Sprite
from v2r.lang_vue2.project.infer import infer_app

CLI = {"@vue/cli-service": "^4.5.0"}
MOUNT = "import Vue from 'vue'\nnew Vue({ el: '#app' })"
PATHS = "const path = require('path')\nconst at = dir => path.join(__dirname, dir)\n"


@pytest.mark.parametrize(
    ("file", "text"),
    [
        (
            "vue.config.js",
            PATHS + "module.exports = { configureWebpack: { resolve: { alias: { ui: at('src/ui') } } } }",
        ),
        (
            "vue.config.js",
            PATHS + "module.exports = { chainWebpack(c) { c.resolve.alias.set('x', 'y').set('ui', at('src/ui')) } }",
        ),
        (
            "vue.config.js",
            PATHS + "module.exports = { configureWebpack: c => { c.resolve.alias['ui'] = at('src/ui') } }",
        ),
        (
            "vue.config.js",
            PATHS + "exports.configureWebpack = c => { Object.assign(c.resolve, { alias: { ui: at('src/ui') } }) }",
        ),
        ("vue.config.js", "module.exports = { configureWebpack: { resolve: { alias: { ui: '@/ui' } } } }"),
        (
            "vite.config.ts",
            "export default ({ mode }) => ({ resolve: { alias: [{ find: /^ui\\//, replacement: '/src/ui/' }] } })",
        ),
        (
            "vite.config.js",
            "import { resolve } from 'node:path'\n"
            "export default { resolve: { alias: { 'ui/': `${resolve('src', 'ui')}/` } } }",
        ),
        ("build/webpack.base.conf.js", PATHS + "module.exports = { resolve: { alias: { ui: at('../src/ui') } } }"),
        ("webpack.config.js", PATHS + "module.exports = { resolve: { modules: [at('src'), 'node_modules'] } }"),
        ("tsconfig.json", '\ufeff{ // saved by hand\r\n "compilerOptions": { "paths": { "ui/*": ["./src/ui/*"], } } }'),
        ("jsconfig.json", '{ "compilerOptions": { "baseUrl": "src" } }'),
    ],
)
def test_every_shape_of_alias_resolves(make_app, file, text):
    app = make_app({file: text, "src/ui/Button/index.vue": ""})
    assert app.resolve_import("src/main.js", "ui/Button") == "src/ui/Button/index.vue"
    assert app.resolve_import("src/main.js", "@/App") == "src/App.vue"
    assert app.resolve_import("src/main.js", "vue") is None
    assert app.notes == []


def test_configuration_is_never_run_and_what_it_would_compute_is_noted(make_app):
    config = """
    require('fs').writeFileSync(__dirname + '/ran', '')
    const forever = () => forever() + forever()
    const lib = require('child_process').execSync('touch ran')
    module.exports = { configureWebpack: { resolve: { alias: { lib } } }, other: forever() }
    """
    app = make_app({"vue.config.js": config})
    assert not (app.root / "ran").exists()
    assert "The alias lib can't be read" in app.notes[0]


def test_the_page_gets_only_public_variables_of_env_files(make_app, monkeypatch):
    monkeypatch.setenv("MY_KEY", "from the shell")
    files = {
        ".env": "\ufeffVUE_APP_TITLE = '商店'\r\nVUE_APP_KEY=${MY_KEY}\r\n",
        ".env.production": "HOST=shop.test\nVUE_APP_API=https://${HOST}/api",
        ".env.development": "// not a comment\nVUE_APP_API=/dev",
        ".env.local": "DATABASE_PASSWORD=mine",
        "vue.config.js": "process.env.VUE_APP_NAME = require('./package.json').name\n"
        "module.exports = { publicPath: '/shop' }",
    }
    app = make_app(files, CLI)
    shared = {"VUE_APP_TITLE": "商店", "VUE_APP_KEY": "", "VUE_APP_NAME": "shop", "BASE_URL": "/shop/"}
    assert app.env == shared | {"NODE_ENV": "production", "VUE_APP_API": "https://shop.test/api"}
    assert app.dev_env == shared | {"NODE_ENV": "development", "VUE_APP_API": "/dev"}


def test_a_webpack_template_gives_its_defines_proxy_sprites_and_static_directory(make_app):
    base = """module.exports = { entry: { app: ['babel-polyfill', './src/main.js'] }, module: { rules: [
      { loader: 'svg-sprite-loader', include: [at('../src/icons')], options: { symbolId: 'i-[name]' } }] } }"""
    prod = """const webpack = require('webpack')
    module.exports = require('webpack-merge')(require('./webpack.base.conf'), { plugins: [
      new webpack.DefinePlugin({ 'process.env': require('../config/prod.env'), BUILD: JSON.stringify('7') }),
      new webpack.ProvidePlugin({ $: 'jquery' })] })"""
    config = "exports.dev = { proxyTable: { '/api': { target: 'http://127.0.0.1:1', pathRewrite: { '^/api': '' } } } }"
    app = make_app(
        {
            "build/webpack.base.conf.js": PATHS + base,
            "build/webpack.prod.conf.js": prod,
            "config/index.js": config,
            "config/prod.env.js": "module.exports = { API: '\"/v1\"' }",
            "static/a.txt": "",
            "index.html": "",
        }
    )
    assert app.entries == [Entry("src/main.js", "app", "index.html")]
    assert (app.env["API"], app.defines, app.provided) == ("/v1", {"BUILD": '"7"'}, {"$": "jquery"})
    assert app.proxy == [Proxy("/api", "http://127.0.0.1:1", (("^/api", ""),))]
    assert app.sprites == [Sprite("src/icons", "i-[name]")]
    assert (app.public_dir, app.public_prefix, app.whitespace) == ("static", "static", "preserve")


def test_vite_gives_its_inputs_proxy_and_injected_styles(make_app):
    config = """import { defineConfig } from 'vite'
    export default defineConfig({
      define: { __DEBUG__: false },
      build: { rollupOptions: { input: { shop: 'index.html', desk: 'desk/index.html' } } },
      server: { proxy: { '/api': { target: 'http://127.0.0.1:1', rewrite: path => path.replace(/^\\/api/, '/v1') } } },
      css: { preprocessorOptions: { scss: { additionalData: '@use "@/vars" as *;' } } },
    })"""
    files = {
        "vite.config.js": config,
        "index.html": '<script type="module" src="/src/main.js"></script>',
        "desk/index.html": '<script src="./start.ts" type="module"></script>',
        "desk/start.ts": MOUNT,
    }
    app = make_app(files)
    assert [(entry.file, entry.output) for entry in app.entries] == [
        ("src/main.js", "index.html"),
        ("desk/start.ts", "desk/index.html"),
    ]
    assert app.proxy == [Proxy("/api", "http://127.0.0.1:1", (("^/api", "/v1"),))]
    assert (app.defines, app.style_prelude) == ({"__DEBUG__": "false"}, {"scss": '@use "@/vars" as *;'})


def test_pages_that_the_configuration_globs_are_entries(make_app):
    config = """const pages = {}
    require('glob').sync('./src/pages/*/main.js').forEach(file => {
      const name = file.split('/').slice(-2)[0]
      pages[name] = { entry: file, filename: `${name}/index.html` }
    })
    module.exports = { pages }"""
    app = make_app({"vue.config.js": config, "src/pages/a/main.js": MOUNT, "src/pages/b/main.js": MOUNT})
    assert [(entry.name, entry.output) for entry in app.entries] == [("a", "a/index.html"), ("b", "b/index.html")]


@pytest.mark.parametrize(
    ("service", "option", "mode"),
    [
        ("^3.0.0", "", "drop"),
        ("^3.0.0", "o.compilerOptions.preserveWhitespace = true", "preserve"),
        ("^4.0.0", "o.compilerOptions.preserveWhitespace = true", "condense"),
        ("^5.0.0", "o.compilerOptions = { whitespace: 'preserve' }", "preserve"),
    ],
)
def test_whitespace_follows_the_version_of_vue_cli_and_its_options(make_app, service, option, mode):
    config = f"exports.chainWebpack = c => c.module.rule('vue').use('vue-loader').tap(o => {{ {option}; return o }})"
    assert make_app({"vue.config.js": config}, {"@vue/cli-service": service}).whitespace == mode


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "yarn.lock",
            'grid@^0.1:\n  version "0.1.0"\n\n"grid@^1.0.0":\n  version "1.2.3"\n  dependencies:\n    vue "^2"\n',
        ),
        ("pnpm-lock.yaml", "packages:\n  grid@1.2.3:\n    peerDependencies:\n      vue: ^2\n"),
        (
            "package-lock.json",
            json.dumps({"packages": {"node_modules/grid": {"version": "1.2.3", "peerDependencies": {"vue": "2"}}}}),
        ),
    ],
)
def test_a_lock_file_tells_versions_and_which_packages_need_vue(make_app, name, text):
    app = make_app({name: text}, {"grid": "^1.0.0"})
    assert app.locked["grid"] == "1.2.3"
    assert [app.is_vue_only(name) for name in ("grid/lib/x", "vuedraggable", "axios", "revue-x")] == [
        True,
        True,
        False,
        False,
    ]


def test_a_private_package_that_needs_vue_is_known_without_a_lock_file(make_app, tmp_path):
    for directory, name in (("linked", "any"), ("kit/packages/grid", "@shop/grid")):
        (tmp_path / directory).mkdir(parents=True)
        (tmp_path / directory / "package.json").write_text(json.dumps({"name": name, "peerDependencies": {"vue": "2"}}))
    app = make_app({}, {"@shop/ui": "file:../linked", "@shop/grid": "1"}, fact_sources=[tmp_path / "kit"])
    assert app.vue_peers == {"@shop/ui", "@shop/grid"}
    assert app.local_packages == {"@shop/ui": tmp_path / "linked", "@shop/grid": tmp_path / "kit/packages/grid"}


def test_an_app_named_like_its_dependency_does_not_resolve_to_itself(make_app, tmp_path):
    assert make_app({}, {"shop": "1"}, fact_sources=[tmp_path / "旧 app"]).local_packages == {}


@pytest.mark.parametrize(
    ("config", "is_global"),
    [
        ("configureWebpack: { externals: { vue: 'Vue' } }", True),
        ("configureWebpack(config) { config.externals = { vue: 'Vue' } }", True),
        ("chainWebpack(config) { config.externals({ vue: 'Vue' }) }", True),
        ("configureWebpack: { externals: { axios: 'axios' } }", False),
    ],
)
def test_vue_from_a_script_tag_is_noticed(make_app, config, is_global):
    assert make_app({"vue.config.js": f"module.exports = {{ {config} }}"}).vue_is_global == is_global


def test_an_app_in_a_larger_repository_has_paths_relative_to_the_root(make_app):
    files = {
        "package.json": '{"workspaces": ["*"]}',
        "src/main.js": None,
        "src/App.vue": None,
        "web/package.json": '{"dependencies": {"vue": "2.7.0", "@shop/kit": "*"}}',
        "web/src/main.js": MOUNT,
        "kit/package.json": '{"name": "@shop/kit", "main": "lib.js"}',
        "kit/lib.js": "",
    }
    app = pickle.loads(pickle.dumps(make_app(files)))
    assert (app.source_dir, app.entries[0].file) == ("web/src", "web/src/main.js")
    assert app.resolve_import("web/src/main.js", "@shop/kit") == "kit/lib.js"


def test_a_subdirectory_of_an_app_has_its_packages_and_no_entry(make_app):
    app = make_app({"src/ui/A.vue": "", "src/ui/B.vue": ""}, {"axios": "1"}, subdirectory="src/ui")
    assert (app.entries, app.dependencies["axios"]) == ([], "1")
    assert [app.resolve_import("A.vue", name) for name in ("./B", "@/App")] == ["B.vue", None]


def test_hidden_directories_are_listed_only_under_source_and_public_directories(make_app):
    listed = {"public/.well-known/a.txt", "src/.generated/routes.js"}
    app = make_app(dict.fromkeys([*listed, ".github/a.js", "src/lib/.git/config", "src/node_modules/a.js"], ""))
    assert app.files == {"package.json", "src/App.vue", "src/main.js", *listed}


def test_external_and_circular_symlinks_are_not_followed(make_app, tmp_path):
    root = make_app({}).root
    (tmp_path / "secret.js").write_text("")
    (root / "src/out.js").symlink_to(tmp_path / "secret.js")
    (root / "src/again").symlink_to(root / "src")
    assert infer_app(root).files == {"package.json", "src/App.vue", "src/main.js"}


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        ({"package.json": '{"dependencies": {"vue": "^3.4.0"}}'}, {}, "is a Vue 3 app"),
        ({"package.json": None, "src/main.js": "import { createApp } from 'vue'"}, {}, "is a Vue 3 app"),
        ({"package.json": "{}", "src/main.js": "", "src/App.vue": None}, {}, "contains no Vue app"),
        ({"package.json": '{"name": '}, {}, "package.json can't be read"),
        ({}, {"subdirectory": "typo"}, "does not exist"),
        ({}, {"subdirectory": "src/App.vue"}, "is a file"),
        ({}, {"entry_glob": "src/entries/*.js"}, "matches no script"),
        ({}, {"entries": ["src/mian.js"]}, "is not a file"),
        ({}, {"pages_dir": "src/pages"}, "is not a directory"),
    ],
)
def test_an_invalid_source_raises_with_a_cause_and_a_fix(make_app, files, options, message):
    with pytest.raises(UserError, match=message) as error:
        make_app(files, **options)
    assert error.value.fix
