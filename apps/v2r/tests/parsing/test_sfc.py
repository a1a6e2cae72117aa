import pytest

from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.markup import Block, Interpolation
from v2r.lang_vue2.parse.sfc import parse_sfc
from v2r.lang_vue2.parse.source_text import MAX_FILE_BYTES, read_source
from v2r.lang_vue2.parse.template_parser import parse_block

COMPONENT = """<!-- <script>old</script> -->
<template>
  <p>你好</p>
</template>
<script>
const tag = '<template>'
</script>
<script setup lang="ts"></script>
<style
  lang="sass" scoped>
  p
    color: red
</style>
<style src="./a.css" />
<docs><b>bold</docs>
"""


def test_blocks_keep_their_attributes_and_lines():
    file = parse_sfc(COMPONENT)
    assert file.template == Block("template", {}, "\n<p>你好</p>\n", 2)
    assert file.script == Block("script", {}, "\nconst tag = '<template>'\n", 5)
    assert file.script_setup == Block("script", {"setup": "", "lang": "ts"}, "", 8)
    assert file.styles == [
        Block("style", {"lang": "sass", "scoped": ""}, "\np\n  color: red\n", 10),
        Block("style", {"src": "./a.css"}, "", 14),
    ]
    assert file.custom == [Block("docs", {}, "<b>bold", 15)]


@pytest.mark.parametrize("text", ["\n<template><p></p>", "\n<script>let a", "<script></script>\n<script></script>"])
def test_an_open_or_repeated_block_raises(text):
    with pytest.raises(TranslationError) as error:
        parse_sfc(text)
    assert (error.value.code, error.value.line) == ("syntax", 2)


def test_a_byte_order_mark_and_crlf_change_nothing(tmp_path):
    (tmp_path / "a b.vue").write_text(COMPONENT, "utf-8-sig", newline="\r\n")
    assert read_source(tmp_path / "a b.vue") == COMPONENT


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        (COMPONENT.encode("gbk"), "file-encoding", 3),
        ("<p/>".encode("utf-16-le"), "file-encoding", 1),
        (b" " * (MAX_FILE_BYTES + 1), "file-limit", 1),
    ],
    ids=["gbk", "utf-16", "huge"],
)
def test_a_file_that_is_unreadable_raises_with_a_code_and_line(tmp_path, content, code, line):
    (tmp_path / "a.vue").write_bytes(content)
    with pytest.raises(TranslationError) as error:
        read_source(tmp_path / "a.vue")
    assert (error.value.code, error.value.line) == (code, line)


PUG = """
<template lang="pug">
  .card#main
    //- unseen
    button(
      v-if="a < b && c"
      @click="go('x')"
    ) Save
    p(v-else)
      | Hello
      | {{ name }}
</template>
"""


def test_pug_gives_the_same_nodes_with_its_own_lines():
    [card] = parse_block(parse_sfc(PUG).template)
    button, paragraph = card.children
    assert [(a.name, a.value) for a in card.attrs] == [("class", "card"), ("id", "main")]
    assert [(a.name, a.value, a.line) for a in button.attrs] == [("v-if", "a < b && c", 6), ("@click", "go('x')", 7)]
    assert [(node.line, node.end_line) for node in (card, button, paragraph)] == [(3, 11), (5, 8), (9, 11)]
    assert paragraph.attrs[0].value is None
    assert paragraph.children[0].parts == ["Hello ", Interpolation("name")]


@pytest.mark.parametrize(
    ("source", "message"),
    [("\np(a='1'", "no closing bracket"), ("\ninclude other.pug", "other.pug"), ("p= process.env.HOME", "env")],
)
def test_invalid_pug_or_external_access_raises(source, message):
    with pytest.raises(TranslationError) as error:
        parse_block(Block("template", {"lang": "pug"}, source, 1))
    assert error.value.code == "syntax"
    assert message in error.value.subject


def test_an_unknown_template_language_raises():
    with pytest.raises(TranslationError, match="block-language"):
        parse_block(Block("template", {"lang": "haml"}, "%p", 1))
