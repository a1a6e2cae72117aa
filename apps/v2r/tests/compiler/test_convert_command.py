import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from v2r.compiler import batch_translation
from v2r.compiler.layout import Layout
from v2r.compiler.pipeline import convert_app
from v2r.compiler.placeholders import render_placeholder
from v2r.compiler.postprocess.formatting import format_scripts
from v2r.compiler.postprocess.quarantine import quarantine_scripts
from v2r.compiler.target.writer import TargetWriter
from v2r.core.conversion import ConvertedFile
from v2r.core.gaps import load_gap_codes
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.infer import infer_app
from v2r.stacks.mapping import Mappings

ROOT = Path(__file__).parents[4]
PLAIN = ROOT / "tests" / "cases" / "plain"
GREETING = (
    "<template>\n  <p>你好 {{ name }}</p>\n</template>\n<script>\nexport default { props: ['name'] }\n</script>\n"
)


def write_files(root, files):
    for path, content in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def run_convert(source, target, seed="0"):
    command = [Path(sys.executable).with_name("v2r"), "convert", source, "--to", target, "--json"]
    home = str(next(parent for parent in target.parents if parent.name.startswith("test_")) / "home")
    result = subprocess.run(command, capture_output=True, env=os.environ | {"V2R_HOME": home, "PYTHONHASHSEED": seed})
    assert b"Traceback" not in result.stderr
    return result.returncode, json.loads(result.stdout)


def read_tree(root):
    return {path.relative_to(root): path.read_bytes() for path in root.rglob("*") if path.is_file()}


def test_an_mts_module_is_translated_as_typescript(tmp_path):
    code = "import Vue from 'vue'\nexport const state = Vue.observable({ count: <number>1 })\n"
    page = GREETING.replace("export default", "import './state.mts'\nexport default")
    status, _ = run_convert(write_files(tmp_path / "old", {"state.mts": code, "A.vue": page}), tmp_path / "new")
    assert status == 0
    assert "'vue'" not in (tmp_path / "new/src/state.ts").read_text()
    assert "import './state'" in (tmp_path / "new/src/A.tsx").read_text()


def test_bad_files_get_gaps_and_the_others_are_converted(tmp_path):
    files = {
        "Good.vue": GREETING,
        "Old.vue": GREETING.encode("gbk"),
        "Broken.vue": "<script>\nexport default {{\n</script>",
    }
    files["Saved.vue"] = b"\xef\xbb\xbf" + GREETING.replace("\n", "\r\n").encode()
    code, report = run_convert(write_files(tmp_path / "old parts", files), tmp_path / "new")
    gaps = {
        file["source"]: [(gap["code"], gap["kind"], gap["line"]) for gap in file["gaps"]] for file in report["files"]
    }
    assert code == 1
    assert gaps == {
        "Broken.vue": [("syntax", "language", 2)],
        "Good.vue": [],
        "Old.vue": [("file-encoding", "language", 2)],
        "Saved.vue": [],
    }
    text = {file["source"]: (tmp_path / "new" / file["outputs"][0]).read_text("utf-8") for file in report["files"]}
    assert text["Saved.vue"].replace("Saved", "Good") == text["Good.vue"]
    assert "TODO(not migrated)" in text["Old.vue"]


def test_one_file_is_converted_without_its_sibling_files(tmp_path):
    page = "<template><Other/></template><script>\nimport Other from './Other'\n"
    page += "export default { components: { Other } }</script>"
    source = write_files(tmp_path / "old", {"Page.vue": page, "Other.vue": GREETING})
    _, report = run_convert(source / "Page.vue", tmp_path / "new")
    [file] = report["files"]
    assert (file["source"], file["outputs"]) == ("Page.vue", ["src/Page.tsx"])
    assert [(gap["code"], gap["kind"]) for gap in file["gaps"]] == [("unresolved-import", "library")]


def test_the_output_is_deterministic(tmp_path):
    assert [run_convert(PLAIN, tmp_path / seed, seed)[0] for seed in "12"] == [0, 0]
    assert read_tree(tmp_path / "1") == read_tree(tmp_path / "2")


def test_parallel_translation_equals_serial_translation(monkeypatch):
    app = infer_app(PLAIN)
    serial = convert_app(app, Mappings(), jobs=1, polish=False)
    monkeypatch.setattr(batch_translation, "FILES_PER_PROCESS", 10)
    monkeypatch.setattr(batch_translation, "STARTUP_FILE_COUNT", 0)
    assert convert_app(app, Mappings(), jobs=2, polish=False).files == serial.files


def test_converting_again_updates_its_own_files_and_keeps_edited_ones(tmp_path):
    source, target = write_files(tmp_path / "old", {"A.vue": GREETING, "B.vue": GREETING}), tmp_path / "new"
    write_files(target, {"README.md": "mine"})
    assert run_convert(source, target)[1]["kept"] == ["README.md"]
    write_files(target, {"src/A.tsx": "edited"})
    write_files(source, dict.fromkeys(["A.vue", "B.vue"], GREETING.replace("你好", "Hello")))
    code, report = run_convert(source, target)
    assert (code, report["kept"]) == (1, ["README.md", "src/A.tsx"])
    assert [(target / path).read_text() for path in report["kept"]] == ["mine", "edited"]
    assert "Hello" in (target / "src/B.tsx").read_text()


def test_a_further_source_adds_its_files_and_leaves_the_configuration(tmp_path):
    script = GREETING.replace("export", "import tool from 'tool'\ntool()\nexport")
    source, target = write_files(tmp_path / "old", {"A.vue": script, "B.vue": GREETING}), tmp_path / "new"
    run_convert(source / "A.vue", target)
    before = read_tree(target)
    assert run_convert(source / "B.vue", target)[0] == 0
    assert dict(read_tree(target).items() - before.items()).keys() == {Path("src/B.tsx")}


def test_nothing_is_written_through_a_symlink(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / "src").symlink_to(tmp_path / "elsewhere")
    assert TargetWriter(tmp_path / "new").write_files({"src/a.ts": "a"}) == ["src/a.ts"]
    assert read_tree(tmp_path / "elsewhere") == {}


@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [
        ("gone", "new", "does not exist"),
        ("old", "old/new", "is inside"),
        ("old/notes.txt", "new", "is not a component"),
    ],
)
def test_invalid_arguments_exit_with_2_and_write_nothing(tmp_path, source, target, cause):
    write_files(tmp_path / "old", {"A.vue": GREETING, "notes.txt": ""})
    code, report = run_convert(tmp_path / source, tmp_path / target)
    assert code == 2 and cause in report["error"]
    assert not (tmp_path / target).exists()


def test_each_link_covers_the_same_code_after_formatting():
    app = infer_app(PLAIN)
    drafts, finished = (convert_app(app, Mappings(), polish=polish).files for polish in (False, True))

    def get_letters(file, link):
        lines = file.outputs[link.output].split("\n")[link.target_start - 1 : link.target_end]
        return re.sub(r"(as)?Untyped|declare", "", re.sub("[^A-Za-z]", "", "".join(lines)))

    pairs = [
        (get_letters(draft, old), get_letters(file, new))
        for draft, file in zip(drafts, finished, strict=True)
        for old, new in zip(draft.links, file.links, strict=True)
    ]
    assert len(pairs) > 500
    assert [pair for pair in pairs if pair[0] not in pair[1]] == []
    assert sum(len(new) for _, new in pairs) < 1.5 * sum(len(old) for old, _ in pairs)


def test_an_output_that_does_not_parse_becomes_a_gap_and_a_fallback_module(tmp_path):
    file = ConvertedFile("a.js", {"src/a.js": "\nexport const a = = 1\n"})
    app = SourceApp(write_files(tmp_path, {"a.js": "export const a = 1"}))
    quarantine_scripts([file], format_scripts(file.outputs)[1], app, Layout(["a.js"]))
    assert [gap.code for gap in file.gaps] == ["compiler-fault"]
    assert "export const a = notMigrated(" in file.outputs["src/a.js"]
    assert format_scripts(file.outputs)[1] == []


def test_a_placeholder_replaces_the_page_and_its_legacy_url_is_escaped():
    conversion = convert_app(infer_app(PLAIN), Mappings(), polish=False)
    path, text = render_placeholder(conversion, "src/pages/order-lines/index.vue", "/old'app/")
    assert path == "src/pages/order-lines/index.tsx"
    assert """const legacyUrl = "/old'app"\n""" in text
    assert format_scripts({path: text})[1] == []


def test_the_manual_lists_every_gap_code_with_its_kind_and_fix():
    rows = re.findall(
        r"^\| `([\w-]+)` \| (\w+) \| .* \| (.*) \|$", (ROOT / "docs" / "gaps.md").read_text("utf-8"), re.M
    )
    assert sorted(rows) == sorted((code, entry.kind, entry.fix) for code, entry in load_gap_codes().items())
