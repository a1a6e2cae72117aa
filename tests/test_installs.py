"""Runs the documented installs outside the checkout, while an index offers third-party namesakes of our packages."""

import json
import re
import shutil
import zipfile

import pytest
from tests.support.installs import APP, PACKAGES, ROOT, copy_checkout, read_metadata, run_command, write_namesake_index

MANUAL = (ROOT / "docs" / "installing.md").read_text("utf-8")
NAMES = [read_metadata(directory)["name"] for directory in [*PACKAGES, APP]]


def find_code_blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    directory = tmp_path_factory.mktemp("checkout")
    copy_checkout(directory)
    return directory


@pytest.fixture(scope="module")
def wheels(checkout, tmp_path_factory):
    directory = tmp_path_factory.mktemp("wheels")
    run_command("uv", "build", "--all-packages", "--wheel", "--out-dir", directory, cwd=checkout)
    return {name: next(directory.glob(f"{name.replace('-', '_')}-*.whl")) for name in NAMES}


@pytest.fixture(scope="module")
def namesake_index(tmp_path_factory):
    return write_namesake_index(tmp_path_factory.mktemp("namesakes"))


@pytest.mark.parametrize("package", PACKAGES, ids=lambda directory: directory.name)
def test_a_package_installs_alone_and_its_readme_examples_run(package, wheels, tmp_path):
    metadata = read_metadata(package)
    extras = ",".join(metadata.get("optional-dependencies", ()))
    python = tmp_path / "environment" / "bin" / "python"
    install = ("uv", "pip", "install", "--python", python)
    run_command("uv", "venv", "environment", cwd=tmp_path)
    run_command(*install, wheels[metadata["name"]], cwd=tmp_path)
    [module] = (path.parent.name for path in package.glob("src/*/__init__.py"))
    run_command(python, "-I", "-c", f"from {module} import *", cwd=tmp_path)
    if extras:
        run_command(*install, f"{wheels[metadata['name']]}[{extras}]", cwd=tmp_path)

    installed = json.loads(run_command("uv", "pip", "list", "--python", python, "--format", "json", cwd=tmp_path))
    assert {entry["name"] for entry in installed} & set(NAMES) == {metadata["name"]}
    examples = find_code_blocks((package / "README.md").read_text("utf-8"), "python")
    assert examples
    for number, example in enumerate(examples):
        directory = tmp_path / f"example-{number}"
        directory.mkdir()
        (directory / "example.py").write_text(example, "utf-8")
        run_command(python, "-I", "example.py", cwd=directory)


@pytest.mark.parametrize("directory", [*PACKAGES, APP], ids=lambda directory: directory.name)
def test_a_wheel_holds_every_source_and_data_file_and_the_licence(directory, checkout, wheels):
    with zipfile.ZipFile(wheels[read_metadata(directory)["name"]]) as wheel:
        wheel_files = set(wheel.namelist())
    tracked = set(
        run_command("git", "ls-files", "-z", cwd=checkout / directory.relative_to(ROOT) / "src").split("\0")
    ) - {""}
    assert tracked - wheel_files == set()
    assert {"LICENSE", "py.typed"} <= {name.rpartition("/")[2] for name in wheel_files}


@pytest.mark.parametrize("way", ["./apps/v2r", "git+file", "--find-links"])
def test_the_app_installs_as_documented_with_no_namesake_and_converts_an_app(way, checkout, namesake_index, tmp_path):
    [commands] = (block for block in find_code_blocks(MANUAL, "sh") if way in block)
    copy = shutil.copytree(checkout, tmp_path / "checkout")
    variables = {"UV_TOOL_DIR": tmp_path / "tools", "UV_TOOL_BIN_DIR": tmp_path / "bin", "UV_INDEX": namesake_index}
    run_command("sh", "-ec", commands, cwd=copy, **variables)
    assert list(tmp_path.glob("tools/v2r/lib/*/site-packages/stranger_*")) == []
    shutil.move(copy / "tests/cases/admin", tmp_path / "old")
    shutil.rmtree(copy)

    convert = (tmp_path / "bin" / "v2r", "convert", "old", "--to", "new", "--json")
    files = json.loads(run_command(*convert, cwd=tmp_path, V2R_HOME=tmp_path / "home"))["files"]
    assert files and all((tmp_path / "new" / output).is_file() for file in files for output in file["outputs"])
    assert "antd" in json.loads((tmp_path / "new/package.json").read_text("utf-8"))["dependencies"]
    assert list((tmp_path / "new/src/runtime").iterdir()) and list((tmp_path / "new/src/ui").iterdir())


def test_with_a_wheel_missing_the_install_fails_and_takes_no_namesake(wheels, namesake_index, tmp_path):
    run_command("uv", "venv", cwd=tmp_path)
    remaining = [wheel for name, wheel in wheels.items() if name != "flow-core"]
    with pytest.raises(AssertionError, match=r"no version of\s+flow-core"):
        run_command(
            "uv", "pip", "install", "--python", ".venv", "--dry-run", *remaining, cwd=tmp_path, UV_INDEX=namesake_index
        )


def test_the_app_asks_for_each_library_at_a_version_that_the_public_index_cannot_hold():
    requirements = [re.sub(r"\[.*\]", "", requirement) for requirement in read_metadata(APP)["dependencies"]]
    for metadata in map(read_metadata, PACKAGES):
        assert "+" in metadata["version"]
        assert f"{metadata['name']}=={metadata['version']}" in requirements


def test_no_page_says_to_install_one_of_our_packages_by_its_bare_name():
    names = "|".join([*NAMES, *(directory.name for directory in PACKAGES)])
    by_name = re.compile(rf"""\b(?:pipx? install|uv tool install|uv add|uvx)\b[^\n`]*[ \t]["']?(?:{names})(?![\w/-])""")
    assert by_name.search("pip install --find-links dist 'v2r[cluster]'")
    texts = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("*/*/README.md"), *ROOT.glob("*/*/src/**/*.py")]
    assert [(path, match) for path in texts for match in by_name.findall(path.read_text("utf-8"))] == []
