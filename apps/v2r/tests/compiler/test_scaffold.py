import json

import pytest

from v2r.compiler.analyze.mount_markup import find_mount_markup
from v2r.compiler.layout import Layout
from v2r.compiler.pipeline import convert_app
from v2r.compiler.scaffold.known_globals import find_known_globals
from v2r.compiler.scaffold.node_globals import render_node_globals
from v2r.compiler.target.config import OutputConfig
from v2r.core.errors import UserError
from v2r.core.git import run_git
from v2r.lang_vue2.project.app import Entry, SourceApp
from v2r.lang_vue2.project.infer import infer_app
from v2r.stacks.mapping import Mappings
from v2r.toolchain.target_tools import typecheck_target
from v2r.toolchain.tool_output import parse_build_errors

MAIN = "import Vue from 'vue'\nimport App from '@/App.vue'\n{}\nnew Vue({{ render: (h) => h(App) }}).$mount('#app')\n"
VITE_APP = {
    "vite.config.js": "export default { base: '/shop/', resolve: { alias: { '@': '/src' } } }",
    "index.html": '<link rel="stylesheet" href="/src/page.css"><script type="module" src="/src/main.js"></script>',
    "src/page.css": "body { margin: 0 }",
    "src/App.vue": "<template><p>Hello</p></template>",
    "src/main.js": MAIN.format(""),
}


@pytest.fixture
def convert(tmp_path):
    def run_conversion(files, dependencies=(), **options):
        manifest = {"dependencies": {"vue": "2.7.16", **dict(dependencies)}, "devDependencies": {"vite": "5.0.0"}}
        for path, text in (VITE_APP | {"package.json": json.dumps(manifest)} | files).items():
            (tmp_path / "old" / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "old" / path).write_text(text)
        return convert_app(infer_app(tmp_path / "old"), Mappings(), polish=False, **options)

    return run_conversion


def test_the_page_keeps_its_base_and_its_linked_sheet_and_loads_the_new_entry(convert):
    contents = convert({}).get_contents()
    assert "base: '/shop/'" in contents["vite.config.mts"]
    assert 'src="/src/main.tsx"' in contents["index.html"] and "main.js" not in contents["index.html"]
    assert contents["src/page.css"] == "body { margin: 0 }"


def test_packages_get_their_locked_version_or_the_one_whose_files_are_imported(convert):
    lock = {"lockfileVersion": 3, "packages": {"node_modules/locked": {"version": "1.4.2"}}}
    files = {"src/main.js": MAIN.format("import 'locked'\nimport '../node_modules/ranged'\nimport 'entered/lib/part'")}
    ranges = dict.fromkeys(["locked", "ranged", "entered", "unused"], "^1.0.0")
    manifest = json.loads(convert(files | {"package-lock.json": json.dumps(lock)}, ranges).scaffold["package.json"])
    versions = [manifest["dependencies"].get(name) for name in ranges]
    assert versions == ["1.4.2", "^1.0.0", "1.0.0", None]


def test_the_pages_conditions_are_read_as_in_a_production_build(convert):
    page = "<% if (process.env.NODE_ENV !== 'production') { %>a<% } else { %>b<% for (x of y) { %>c<% } %>d<% } %>e"
    assert convert({"index.html": page + VITE_APP["index.html"]}).scaffold["index.html"].startswith("bde<link")


def test_variables_that_the_source_keeps_out_of_git_stay_out_of_it(convert, tmp_path):
    run_git(tmp_path, "init", "-q")
    files = {".env": "VITE_KEY=abc", "src/main.js": MAIN.format("alert(import.meta.env.VITE_KEY)")}
    assert convert(files).scaffold[".env.production"] == "VITE_KEY=abc\n"
    paths = [path for path, text in convert(files | {".gitignore": ".env"}).scaffold.items() if "=abc" in text]
    assert paths == [".env.development.local", ".env.production.local"]


def test_a_script_that_takes_the_whole_environment_gets_all_of_it(convert):
    files = {".env": "VITE_API=/api\nHIDDEN=1", "src/main.js": MAIN.format("const env = import.meta.env")}
    assert convert(files).scaffold[".env.production"] == "VITE_API=/api\n"


@pytest.mark.parametrize(
    ("template", "is_code"),
    [
        ("log('é', {})", True),
        ("log(`${{{}}}`)", True),
        ("// {}", False),
        ("/* {} */", False),
        ("log('{}')", False),
        ("log(`{}`)", False),
    ],
)
def test_only_code_counts_as_a_use_of_a_variable_or_a_define(convert, template, is_code):
    script = template.format("[import.meta.env.VITE_KEY, __BUILD__]")
    config = VITE_APP["vite.config.js"].replace("base:", "define: { __BUILD__: '7' }, base:")
    scaffold = convert({".env": "VITE_KEY=abc", "vite.config.js": config, "src/main.js": MAIN.format(script)}).scaffold
    assert (".env.production" in scaffold) == is_code
    assert ("__BUILD__" in scaffold["vite.config.mts"]) == is_code


@pytest.mark.parametrize(
    "files",
    [
        {"src/main.js": MAIN.format("// import './a.js?script'")},
        {"src/main.js": MAIN.format("log(`\n:export`)")},
        {"src/page.css": "/*\n:export { a: 1 }\n*/"},
    ],
)
def test_a_comment_or_string_adds_no_build_plugin(convert, files):
    assert [path for path in convert(files).scaffold if path.startswith("tooling/")] == []


def test_node_globals_are_provided_only_for_code_that_uses_them(tmp_path):
    def render(script):
        return render_node_globals(SourceApp(tmp_path), Layout([]), Mappings(), {"src/a.tsx": script}, set())

    assert render("// Ends the process.\nlog('Buffer.from', <p>Buffer(s)</p>)") == {}
    assert "globalThis.Buffer" in render("Buffer.from('a')")["src/runtime/nodeGlobals.js"]
    assert "globalThis.process" in render("process.nextTick(run)")["src/runtime/nodeGlobals.js"]


def test_typescript_in_a_project_without_a_tsconfig_is_still_checked(tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "src" / "a.tsx").write_text("export const a: number = ''")
    (tmp_path / "package.json").write_text("{}")
    assert [diagnostic.code for diagnostic in typecheck_target(tmp_path)] == ["TS2322"]
    (tmp_path / "package.json").write_text('{"dependencies": ["react"]}')
    with pytest.raises(UserError, match="dependencies is not an object"):
        typecheck_target(tmp_path)


def test_a_glob_over_components_keeps_its_keys(convert):
    files = {"src/main.js": MAIN.format("window.parts = import.meta.glob('./parts/*.vue')")}
    contents = convert(files | {"src/parts/A.vue": VITE_APP["src/App.vue"]}).get_contents()
    assert "'./parts/A.vue': () => import('./parts/A')" in contents["src/main.tsx"]


def test_a_postcss_plug_in_that_is_not_carried_over_is_named(convert):
    assert any("postcss-pxtorem" in note for note in convert({}, {"postcss-pxtorem": "5.0.0"}).notes)


def test_an_existing_project_gets_an_install_note_and_no_configuration(convert, tmp_path):
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / "package.json").write_text('{"dependencies": {"react": "18.3.1", "react-dom": "18.3.1"}}')
    conversion = convert({}, target=OutputConfig(tmp_path / "new"))
    assert all(path.startswith("src/") for path in conversion.get_contents())
    assert "'@/" not in conversion.get_contents()["src/main.tsx"]
    assert [note.partition("npm install ")[2].partition("@")[0] for note in conversion.notes] == ["mobx"]


def test_a_global_is_known_only_if_the_source_defines_or_declares_it(tmp_path):
    page = '<script src="/settings.js"></script><script src="//cdn/jquery.min.js"></script><script>\nvar _hmt</script>'
    script = "/* global A, B:true */ window.C = D; if (typeof E !== 'undefined') window.Vue = F"
    scripts = {"src/a.js": script, "src/b.js": "// window.G = 1\nlog('window.H = 1')"}
    site = {"index.html": page, "public/settings.js": b"const SETTINGS = {}"}
    names = find_known_globals(SourceApp(tmp_path, bundler="vite"), scripts, site)
    assert names == {"A", "B", "C", "E", "SETTINGS", "$", "jQuery", "_hmt"}


def test_the_mount_markup_includes_nested_elements(tmp_path):
    element = '<div class="a" id="app"><div><router-view></router-view></div></div>'
    (tmp_path / "index.html").write_text(f'<!-- <div id="app"> --><div id="apple"></div>{element}<div></div>')
    app = SourceApp(tmp_path, entries=[Entry("main.js", html="index.html")])
    assert [find_mount_markup(app, "main.js", selector) for selector in ("#app", "#gone")] == [element, None]


def test_each_error_of_a_build_gets_its_own_file():
    stderr = """[plugin a] a warning in src/other.ts
error during build:
  Build failed with 2 errors:

  [plugin vite:css] src/a b.scss
  Error: [sass] Undefined variable.
    src/a b.scss 4:9  root stylesheet
      at handle (file:///x.js:1:1)

  [UNRESOLVED_IMPORT] Could not resolve './gone'
     ╭─[ src/b.tsx:7:8 ]
"""
    assert [diagnostic[:2] for diagnostic in parse_build_errors("", stderr)] == [("src/a b.scss", 4), ("src/b.tsx", 7)]
