"""`v2r migrate` on generated apps of two sizes, and again with nothing changed.

Usage: many_pages.py [SMALL LARGE], with 5 and 50 pages by default.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

TINY = Path(__file__).resolve().parents[1] / "tests/cases/tiny"


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def generate_app(source: Path, pages: int) -> None:
    """A random salt prevents cache hits on the recordings of earlier runs."""
    shutil.copytree(TINY, source)
    counter, salt, routes = (source / "src/pages/Counter.vue").read_text("utf-8"), uuid.uuid4().hex[:8], []
    shutil.rmtree(source / "src/pages")
    (source / "src/pages").mkdir()
    for n in range(pages):
        page = counter.replace('"Counter"', f'"Counter {n} {salt}"').replace("count", f"count{n}")
        (source / f"src/pages/Page{n}.vue").write_text(page.replace("+= 1", f"+= {n + 1}"), "utf-8")
        routes.append(f"    {{ path: '/page-{n}', component: () => import('./pages/Page{n}.vue') }},\n")
    lines = (source / "src/router.js").read_text("utf-8").splitlines(keepends=True)
    router = "".join(line for line in lines if "path:" not in line).replace("[\n", "[\n" + "".join(routes))
    (source / "src/router.js").write_text(router, "utf-8")


def measure_memory_without_browser(root: psutil.Process) -> int:
    total = 0
    with suppress(psutil.Error):
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.Error):
                total += 0 if "chrom" in process.name() else process.memory_info().rss
    return total


def measure_migration(directory: Path, pages: int) -> Cost:
    command = [sys.executable, "-m", "v2r.cli", "migrate", "old", "--to", "new", "--home", "home", "--yes", "--json"]
    cpu, wall, peak = sum(os.times()[2:4]), time.perf_counter(), 0
    with (directory / "result.json").open("w") as out:
        process = psutil.Popen(command, cwd=directory, stdout=out, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            peak = max(peak, measure_memory_without_browser(process))
            with suppress(psutil.TimeoutExpired):
                process.wait(0.25)
    cost = Cost(time.perf_counter() - wall, sum(os.times()[2:4]) - cpu, peak / 2**20)
    result = json.loads((directory / "result.json").read_text("utf-8"))
    assert sum(page["delivered"] for page in result.get("pages", [])) == pages, str(result)[:2000]
    return cost


def main(sizes: list[int]) -> None:
    print(f"{'pages':>6}{'wall s':>9}{'CPU s':>9}{'peak MB':>9}{'again, wall s':>15}{'of first':>10}")
    firsts = []
    for pages in sizes:
        with tempfile.TemporaryDirectory() as name:
            generate_app(Path(name, "old"), pages)
            first, again = measure_migration(Path(name), pages), measure_migration(Path(name), pages)
        firsts.append(first)
        shares = f"{again.wall:>15.2f}{again.wall / first.wall:>10.1%}"
        print(f"{pages:>6}{first.wall:>9.1f}{first.cpu:>9.1f}{first.megabytes:>9.0f}{shares}", flush=True)
    print(f"{'ratio':>6}{firsts[-1].wall / firsts[0].wall:>9.1f}{firsts[-1].cpu / firsts[0].cpu:>9.1f}")


if __name__ == "__main__":
    main([int(word) for word in sys.argv[1:]] or [5, 50])
