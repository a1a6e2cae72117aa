import subprocess
import sys
from pathlib import Path

import pytest
from tools.genericity import check_packages

TOOL = Path(__file__).parents[1] / "tools" / "genericity.py"


def create_workspace(root, code="", dependencies="", name="core.py"):
    package = root / "packages" / "box"
    (package / "src" / "box").mkdir(parents=True)
    (package / "src" / "box" / name).write_text(code)
    (package / "pyproject.toml").write_text(f'[project]\nname = "box"\ndependencies = [\n{dependencies}\n]\n')
    return root


def list_violations(root):
    return [(violation.path.name, violation.line, violation.message) for violation in check_packages(root)]


@pytest.mark.parametrize(
    ("code", "line", "message"),
    [
        ("x = 1\ndef parse_vue_file(): ...", 2, "'vue' in an identifier"),
        ("class ReactView: ...", 1, "'react' in an identifier"),
        ("class SFCParser: ...", 1, "'sfc' in an identifier"),
        ("isVue2 = True", 1, "'vue' in an identifier"),
        ("V2R_HOME = 1", 1, "'v2r' in an identifier"),
        ("import os\nfrom v2r.core.gaps import Gap", 2, "'v2r' in an import"),
        ("ending = '.vue'", 1, "'vue' in a string"),
        ("text = 'first\\nreact'", 1, "'react' in a string"),
        ("name = f'{1} for antd'", 1, "'antd' in a string"),
        ('"""Plain.\n\nBut for element-ui."""', 3, "'element ui' in a string"),
        ("def broken(:", 1, "the file does not parse"),
    ],
)
def test_a_domain_word_is_named_with_its_file_and_line(tmp_path, code, line, message):
    assert list_violations(create_workspace(tmp_path, code)) == [("core.py", line, message)]


def test_words_that_only_contain_a_domain_word_pass(tmp_path):
    assert list_violations(create_workspace(tmp_path, "reaction = revue = Reactor = 'preview of an element'")) == []


def test_dependencies_and_file_names_count(tmp_path):
    root = create_workspace(tmp_path, dependencies='"anyio",\n"vue-parser>=1",', name="to_react.py")
    assert list_violations(root) == [
        ("pyproject.toml", 5, "'vue' in a dependency"),
        ("to_react.py", 1, "'react' in the file's name"),
    ]


def test_a_projects_name_is_a_domain_word(tmp_path):
    (tmp_path / "projects" / "acme-shop").mkdir(parents=True)
    (tmp_path / "projects" / "acme-shop" / "profile.yaml").touch()
    assert list_violations(create_workspace(tmp_path, "shop = AcmeShop = 1")) == [
        ("core.py", 1, "'acme shop' in an identifier")
    ]


def test_the_command_fails_and_prints_the_location(tmp_path):
    result = subprocess.run(
        [sys.executable, TOOL, create_workspace(tmp_path, "\nvue = 1")], capture_output=True, text=True
    )
    assert result.returncode == 1
    assert result.stdout.startswith("packages/box/src/box/core.py:2: 'vue' in an identifier")
