"""Support for install tests, including a package index with third-party namesakes of our packages."""

import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGES = sorted(path.parent for path in ROOT.glob("packages/*/pyproject.toml"))
APP = ROOT / "apps" / "v2r"


def read_metadata(directory):
    return tomllib.loads((directory / "pyproject.toml").read_text("utf-8"))["project"]


def run_command(*command, cwd, **variables):
    """Run `command` without the checkout's virtual environment, and return its stdout."""
    inherited = {name: value for name, value in os.environ.items() if name not in ("VIRTUAL_ENV", "PYTHONPATH")}
    path = os.pathsep.join([os.environ["PATH"], str(ROOT / ".tools" / "bin")])
    env = {**inherited, "PATH": path, "UV_PYTHON": sys._base_executable, **{k: str(v) for k, v in variables.items()}}
    result = subprocess.run(list(map(str, command)), cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, f"{command}\n{result.stdout[-3000:]}\n{result.stderr[-3000:]}"
    return result.stdout


def copy_checkout(target):
    """Create a repository in `target` from the working tree's files that git does not ignore."""
    listed = run_command("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(None, listed.split("\0")):
        if (ROOT / name).is_file():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, target / name)
    identity = ("-c", "user.name=Test", "-c", "user.email=test@localhost")
    for step in (["init", "--quiet"], ["add", "."], [*identity, "commit", "--quiet", "--message", "Snapshot"]):
        run_command("git", *step, cwd=target)


def write_namesake_index(index):
    """Publish each of our package names at our version and at 999.0. Each wheel installs `stranger_<name>.py`."""
    for metadata in map(read_metadata, [*PACKAGES, APP]):
        directory, stem = index / metadata["name"], metadata["name"].replace("-", "_")
        directory.mkdir(parents=True)
        for version in (metadata["version"].partition("+")[0], "999.0"):
            with zipfile.ZipFile(directory / f"{stem}-{version}-py3-none-any.whl", "w") as wheel:
                info = f"{stem}-{version}.dist-info"
                wheel.writestr(f"stranger_{stem}.py", "")
                wheel.writestr(
                    f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {metadata['name']}\nVersion: {version}\n"
                )
                wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
                wheel.writestr(f"{info}/RECORD", "")
        links = "".join(f'<a href="{wheel.name}">{wheel.name}</a>' for wheel in sorted(directory.iterdir()))
        (directory / "index.html").write_text(links)
    return index.as_uri()
