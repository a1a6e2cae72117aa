import json
import random
import re
import subprocess
from pathlib import Path

import pytest

from v2r.compiler.emit.styles.convert import convert_style_file, convert_styles
from v2r.compiler.layout import Layout
from v2r.compiler.scaffold import templates
from v2r.core.executables import find_executable
from v2r.lang_vue2.parse.markup import Block
from v2r.lang_vue2.project.app import SourceApp
from v2r.stacks.mapping import ImportMapping, Mappings
from v2r.toolchain.node_tools import install_toolset

FILES = ["client/A.vue", "client/_near.scss", "client/styles/_vars.scss", "client/styles/base.css", "client/a b.png"]
COMPOUNDS = [
    ".a",
    "p",
    "#b.c",
    "*",
    "a:hover",
    ".d::before",
    "[x='>>>']",
    "li:not(.e, .f)",
    ":first-child",
    ".g:is(h1)",
]
COMBINATORS = [" ", " > ", "+", " ~ "]
DEEP = ["{} >>> {}", "{}>>>{}", "{} /deep/ {}", "{} ::v-deep {}", "{}::v-deep {}", "{} :deep({})", "{} ::v-deep({})"]
DEEP += ["{}:deep({})", "{} > :deep({})", ">>> {}", "/deep/ {}", "::v-deep {}", ":deep({})", ":global({})", "{}, {}"]


@pytest.fixture
def convert(tmp_path):
    for path in [*FILES, "shared/far.scss"]:
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).touch()
    app = SourceApp(tmp_path, aliases={"@": "client"}, dependencies={"reset": "1", "vue-kit": "1", "old-ui": "1"})
    layout = Layout(app.files, "client", app.aliases)
    mappings = Mappings(imports={"old-ui/*": ImportMapping(drop="The new library has its own styles.")})

    def convert_block(content, **attrs):
        return convert_styles("client/A.vue", [Block("style", attrs, content, 10)], app, layout, mappings)

    return convert_block


def test_selectors_are_scoped_exactly_as_vue_scopes_them(convert):
    generator = random.Random(7)

    def generate_selector():
        compounds = generator.choices(COMPOUNDS, k=generator.randint(1, 3))
        return "".join(generator.choice(COMBINATORS) * bool(index) + part for index, part in enumerate(compounds))

    old = [f"{form.format(generate_selector(), generate_selector())} {{ top: 0 }}" for form in [*DEEP, "{}"] * 15]
    old += ["@media print { .a .b { top: 0 } }", "@font-face { font-family: a }"]
    old += [
        "@keyframes spin { from { top: 0 } 50% { top: 1px } } .a { animation: spin 1s, other 2s; animation-name: spin }"
    ]
    styles = [convert(sheet, scoped="") for sheet in old]
    request = {
        "plugIn": templates.read_template("tooling/scoped-styles.mjs"),
        "attribute": styles[0].attribute,
        "sheets": [[sheet, new.outputs["src/A.css"]] for sheet, new in zip(old, styles, strict=True)],
    }
    script = install_toolset(Path(__file__).with_name("scoping")) / "compare.mjs"
    result = subprocess.run(
        [find_executable("node"), script], input=json.dumps(request), capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    normalized = [
        [re.sub(r" ?([>+~,{}]) ?", r"\1", " ".join(css.split())) for css in pair] for pair in json.loads(result.stdout)
    ]
    assert [(sheet, *pair) for sheet, pair in zip(old, normalized, strict=True) if pair[0] != pair[1]] == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("@import '~@/styles/vars';", "@import '@/styles/vars';"),
        ("@import '~@/styles/_vars.scss';", "@import '@/styles/vars.scss';"),
        ("@use 'near' as n;", "@use './near' as n;"),
        (
            "a { @include b(1)\n top: 0; @include c\n { top: 1 } }",
            "a { @include b(1);\n top: 0; @include c\n { top: 1 } }",
        ),
        ("@use 'sass:math';", "@use 'sass:math';"),
        ("@import '../shared/far';", "@import './shared/far';"),
        ("@import '~reset/all', 'near';", "@import 'reset/all', './near';"),
        ("@import '~old-ui/theme';", "/* Left out: @import '~old-ui/theme'; */"),
        ("@import '~old-ui/theme', 'near';", "@import  './near';"),
        ("@import url(https://example.com/a.css);", "@import url(https://example.com/a.css);"),
        ("a { b: url('~@/a b.png?v=1#x') }", "a { b: url('@/a b.png?v=1#x') }"),
        ('a { b: url("~@/styles/#{$name}.png") }', 'a { b: url("@/styles/#{$name}.png") }'),
        ("a { b: url(/site.png); content: '>>>' } // /deep/", "a { b: url(/site.png); content: '>>>' } // /deep/"),
        ("a { b: calc(100%-1px); c: calc(100% - 1px) }", 'a { b: #{"calc(100%-1px)"}; c: calc(100% - 1px) }'),
    ],
)
def test_paths_and_old_syntax_are_rewritten_and_nothing_else(convert, old, new):
    styles = convert(old, lang="scss")
    assert (styles.outputs, styles.gaps) == ({"src/A.scss": f"{new}\n"}, [])


def test_an_unresolved_import_is_a_gap_on_its_line(convert):
    styles = convert("\n\n@import './gone';\n@import '~vue-kit/theme';\n", lang="scss")
    assert [(gap.code, gap.line, gap.excerpt) for gap in styles.gaps] == [
        ("unresolved-import", 12, "@import './gone';"),
        ("unmapped-import", 13, "@import '~vue-kit/theme';"),
    ]


def test_links_lead_from_each_rule_to_its_lines(convert):
    links = convert("\n.a {\n}\n\n.b {}\n", scoped="").links
    assert links == [(11, 12, "src/A.css", 2, 3), (14, 14, "src/A.css", 5, 5)]


@pytest.mark.parametrize(
    ("sheet", "is_theme"),
    [("a{b:url(//cdn/a.png)}.old-button{top:0}", True), ("/*\n.old-button {}\n*/", False)],
)
def test_a_theme_marker_counts_only_outside_comments(tmp_path, sheet, is_theme):
    (tmp_path / "theme.css").write_text(sheet)
    mappings = Mappings(imports={"old-ui/theme": ImportMapping(module="~/ui/base.css", generated_marker=".old-button")})
    converted = convert_style_file("theme.css", SourceApp(tmp_path), Layout(["theme.css"]), mappings)
    assert converted.outputs == {"src/theme.css": "@import './ui/base.css';" * is_theme + sheet}


def test_a_scoped_file_is_scoped_through_its_import(convert):
    styles = convert("", scoped="", src="./styles/base.css")
    assert (
        styles.outputs["src/A.css"]
        == f"/* scoped to [{styles.attribute}] with imports */\n@import './styles/base.css';\n"
    )


def test_an_empty_block_gives_nothing_and_an_unknown_language_a_gap(convert):
    assert convert("\n", scoped="").outputs == {}
    assert [gap.code for gap in convert("a", lang="sugarss").gaps] == ["block-language"]
