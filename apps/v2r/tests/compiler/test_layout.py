import posixpath

from hypothesis import given
from hypothesis import strategies as st

from v2r.compiler.layout import Layout

PATHS = st.builds(
    "{}{}{}".format,
    st.sampled_from(["src/", "src/a/", "a/", "", "src/.gen/", "src/project/"]),
    st.sampled_from(["a", "A", "index", "a.component", "a.script"]),
    st.sampled_from([".vue", ".js", ".ts", ".jsx"]),
)


@given(st.sets(PATHS, min_size=1), st.sampled_from([None, "index.tsx"]))
def test_no_two_scripts_share_a_name_and_all_are_under_src(files, page_file):
    layout = Layout(files, pages={file for file in files if file.endswith(".vue")}, page_file=page_file)
    stems = [posixpath.splitext(layout.get_output_path(file))[0].lower() for file in files]
    assert len(set(stems)) == len(files)
    assert all(stem.startswith("src/") and "/." not in stem for stem in stems)


def test_code_outside_src_keeps_its_directories():
    layout = Layout(["client/a/B.vue", "mock/index.js", "a/c.js", "package.json"], "client")
    assert list(map(layout.get_output_path, sorted(layout.files))) == [
        "src/project/a/c.js",
        "src/a/B.tsx",
        "src/mock/index.js",
        "src/package.info.json",
    ]


def test_specifiers_keep_their_style_and_stay_unambiguous():
    layout = Layout(["src/A.vue", "src/b/index.vue", "src/c/index.vue", "src/c/index.js"], aliases={"@": "src"})
    assert layout.get_specifier("src/A.vue", "src/b/index.vue", "@/b") == "@/b"
    assert layout.get_specifier("src/A.vue", "src/b/index.vue", "./b/index.vue") == "./b/index"
    assert layout.get_specifier("src/A.vue", "src/c/index.js", "@/c") == "@/c/index.js"
    assert layout.get_specifier("src/c/index.js", "src/c/index.vue", "./index.vue") == "./index.component"
    assert Layout(layout.files).get_specifier("src/b/index.vue", "src/A.vue", "@/A") == "../A"


def test_support_code_and_style_blocks_do_not_collide_with_app_files():
    layout = Layout(["src/ui/Button.vue", "src/ui/_Button.scss"])
    assert layout.get_support_specifier("src/ui/Button.vue", "ui/Button") == "../app-support/ui/Button"
    assert [layout.get_style_path("src/ui/Button.vue", index, ".scss") for index in (0, 1)] == [
        "src/ui/Button.styles.scss",
        "src/ui/Button.styles.2.scss",
    ]


def test_pages_get_the_targets_file_name_and_its_own_files_are_not_replaced():
    pages = ["src/pages/cart/App.vue", "src/pages/help.vue"]
    layout = Layout([*pages, "src/main.js"], pages=pages, page_file="page.tsx", reserved_paths=["src/main.tsx"])
    assert list(map(layout.get_output_path, pages)) == ["src/pages/cart/page.tsx", "src/pages/help/page.tsx"]
    assert layout.get_output_path("src/main.js", ".tsx") == "src/main.script.tsx"
