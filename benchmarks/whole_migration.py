"""A whole `v2r migrate` of the plain case, beside building each side and running its checks once. And `v2r --help`.

Installs are cached on both sides. Builds and recordings are not.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path

from v2r.toolchain.node_tools import install_manifest

CASES = Path(__file__).resolve().parents[1] / "tests/cases"
V2R = [sys.executable, "-m", "v2r.cli"]
EMPTY_APP = "import typer; app = typer.Typer(); app.command('a')(lambda: 0); app.command('b')(lambda: 0); app()"


def measure_command(*command: object, cwd: Path | None = None) -> tuple[float, str]:
    start = time.perf_counter()
    result = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True, check=True)
    return time.perf_counter() - start, result.stdout


def measure_migration(source: Path, target: Path, *options: str) -> tuple[float, int]:
    """Return the elapsed seconds and the number of verified pages."""
    backend = [sys.executable, str(CASES / "backend.py"), str(CASES / "plain")]
    with subprocess.Popen(backend, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout is not None
        arguments = ["--home", f"{target}-home", "--api", server.stdout.readline().strip(), "--allow-writes", "--yes"]
        try:
            seconds, output = measure_command(*V2R, "migrate", source, "--to", target, *arguments, "--json", *options)
        finally:
            server.terminate()
    return seconds, sum(page["status"] == "verified" for page in json.loads(output)["pages"])


def build_and_check(app: Path) -> float:
    (app / "node_modules").symlink_to(install_manifest((app / "package.json").read_text("utf-8")) / "node_modules")
    built = measure_command(app / "node_modules/.bin/vite", "build", cwd=app)[0]
    return built + measure_command(sys.executable, CASES / "check.py", CASES / "plain", app / "dist")[0]


def main(directory: Path) -> None:
    ours, empty = (
        min(measure_command(*command, "--help")[0] for _ in range(9))
        for command in (V2R, [sys.executable, "-c", EMPTY_APP])
    )
    print(f"v2r --help {ours:.3f} s, an empty typer app {empty:.3f} s: {ours / empty:.2f} times")

    source = Path(shutil.copytree(CASES / "plain", directory / "source"))
    measure_migration(source, directory / "warm-up", "--page", "/stock-counter")
    # Change the content, so that no cached build or recording matches.
    with (source / "src/main.js").open("a") as entry:
        entry.write(f"// {uuid.uuid4()}\n")
    seconds, verified = measure_migration(source, directory / "target")
    baseline = build_and_check(source) + build_and_check(directory / "target")
    print(f"migrate {seconds:.1f} s, {verified} routes verified; build and check of both sides {baseline:.1f} s")
    print(f"{seconds / baseline:.2f} times")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
