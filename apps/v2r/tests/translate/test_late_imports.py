import pytest

from v2r.compiler.layout import Layout
from v2r.compiler.translator import Translator
from v2r.lang_vue2.project.app import Entry, SourceApp
from v2r.stacks.mapping import ImportMapping, Mappings

MAPPINGS = Mappings(imports={"vue-kit/theme.css": ImportMapping(drop="The new kit has its own.")})


def translate_first_file(directory, files):
    for path, code in files.items():
        (directory / path).write_text(code, "utf-8")
    app = SourceApp(directory, entries=[Entry("main.js")])
    converted = Translator(app, MAPPINGS, files, Layout(files, "")).translate_file(next(iter(files)))
    return [gap.code for gap in converted.gaps], "".join(converted.outputs.values())


@pytest.mark.parametrize("load", ["import(X)", "require(X)", "if (window.dark) require(X)", "import(X).then(start)"])
def test_a_dropped_style_sheet_goes_however_it_is_loaded(tmp_path, load):
    gaps, code = translate_first_file(tmp_path, {"theme.js": load.replace("X", "'vue-kit/theme.css'")})
    assert gaps == []
    assert "vue-kit" not in code


def test_a_style_sheet_that_is_loaded_late_still_applies(tmp_path):
    code = translate_first_file(tmp_path, {"theme.js": "import('./dark.css')", "dark.css": "p { color: red }"})[1]
    assert "import('./dark.css')" in code


@pytest.mark.parametrize(("specifier", "gaps"), [("vue-kit/Spinner.vue", []), ("vue-kit", ["unmapped-tag"])])
def test_a_capitalised_html_tag_is_a_gap_only_where_a_plug_in_may_own_it(tmp_path, specifier, gaps):
    files = {"Page.vue": "<template><Button>Go</Button></template>", "main.js": f"import Kit from '{specifier}'"}
    assert translate_first_file(tmp_path, files)[0] == gaps
