import subprocess

import pytest
from tools.vocabulary import main

SCRIPT = "apps/shop/src/cart.ts"


@pytest.fixture
def check_files(tmp_path, capsys):
    def run_check(files):
        subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
        for path, source in files.items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_text(source)
        return main(tmp_path), capsys.readouterr().out

    return run_check


@pytest.mark.parametrize(("one_word_count", "exit_code"), [(3, 0), (4, 1)])
def test_at_most_15_percent_of_function_names_may_be_one_word(check_files, one_word_count, exit_code):
    names = ["_load"] * one_word_count + ["load_cart"] * (20 - one_word_count) + ["__init__"]
    code, output = check_files({"cart.py": "".join(f"def {name}(): ...\n" for name in names)})
    assert code == exit_code
    assert f"Python: {one_word_count} of 20 function names" in output


def test_script_functions_methods_and_arrow_functions_are_counted(check_files):
    source = "function load() {}\nconst addItem = () => 1\nconst total = 1\nclass Cart { constructor() {} toJSON() {} }"
    code, output = check_files({SCRIPT: source})
    assert code == 1
    assert "TypeScript: 1 of 3 function names" in output


@pytest.mark.parametrize(
    ("path", "source", "expected"),
    [
        ("cart.py", "\ndef load_cart(out_folder): ...", "cart.py:2: out_folder contains 'folder'"),
        ("cart.py", "cart.MAX_PATIENCE = 1", "cart.py:1: MAX_PATIENCE contains 'patience'"),
        ("folders.py", "", "folders.py:1: folders contains 'folders'"),
        (SCRIPT, "const wantedSize = 1", f"{SCRIPT}:1: wantedSize contains 'wanted'"),
    ],
)
def test_a_banned_word_is_reported_with_its_location(check_files, path, source, expected):
    code, output = check_files({path: source})
    assert code == 1
    assert expected in output


def test_strings_comments_and_fixture_apps_are_not_checked(check_files):
    files = {"cart.py": "scaffolder = 'folder'  # wanted", "tests/cases/shop/main.js": "function folder() {}"}
    assert check_files(files)[0] == 0
