"""V2R's dependency graph beside dependency-cruiser's: CPU time of the whole process, and the edges found.

    python benchmarks/dependency_graph.py [APP]

The `src` directory of APP (default: the bundled admin app) is copied side by side until there are 2,000 files.
"""

import json
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.imports.graph import build_graph

# Lazy, because the measured process runs this file too.
lazy from v2r.core.executables import find_executable
lazy from v2r.toolchain.node_tools import install_toolset

FILES = 2000
ROUNDS = 3
EXTENSIONS = [".js", ".ts", ".jsx", ".tsx", ".vue", ".json"]


def replicate_app(app: Path, root: Path, min_file_count: int) -> int:
    """Copy `app` under `root` until it has `min_file_count` files. `@/` imports resolve within each copy."""
    count = copies = 0
    while count < min_file_count:
        copies += 1
        directory = shutil.copytree(app / "src", root / "src" / f"part{copies}")
        for path in directory.rglob("*"):
            if path.suffix in (*EXTENSIONS[:-1], ".scss") and path.is_file():
                path.write_text(re.sub(r"""(["'`~])@/""", rf"\1@/part{copies}/", path.read_text("utf-8")), "utf-8")
                count += path.suffix != ".scss"
    return count


def list_edges(root: Path) -> list[tuple[str, str, str]]:
    return [edge[:3] for edge in build_graph(SourceApp(root, aliases={"@": "src"})).all_edges]


def measure_command(command: list[str], directory: Path) -> tuple[float, str]:
    times = []
    for _ in range(ROUNDS):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        output = subprocess.run(command, cwd=directory, capture_output=True, text=True, check=True).stdout
        times.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
    return min(times), output


def measure_peer(root: Path) -> tuple[float, set[tuple[str, str]]]:
    resolve = {"resolve": {"alias": {"@": str(root / "src")}, "extensions": EXTENSIONS}}
    (root / "webpack.config.cjs").write_text(f"module.exports = {json.dumps(resolve)}")
    tool = install_toolset(Path(__file__).with_name("graph_peer")) / "node_modules/.bin/depcruise"
    options = ["--no-config", "--webpack-config", "webpack.config.cjs", "--output-type", "json"]
    seconds, output = measure_command([find_executable("node"), str(tool), "src", *options], root)
    modules = json.loads(output)["modules"]
    edges = {(module["source"], used["resolved"]) for module in modules for used in module["dependencies"]}
    return seconds, {edge for edge in edges if (root / edge[1]).is_file()}


def measure_in_process(root: Path) -> float:
    start = time.process_time()
    list_edges(root)
    return time.process_time() - start


def main(app: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        root, larger = Path(scratch, "one").resolve(), Path(scratch, "ten").resolve()
        count = replicate_app(app, root, FILES)
        replicate_app(app, larger, 10 * count)
        seconds, output = measure_command([sys.executable, str(Path(__file__).resolve()), "--edges"], root)
        peer_seconds, theirs = measure_peer(root)
        # Interleaved, so that both sizes see the same machine load. Ten small runs last as long as one large one.
        rounds = [
            (measure_in_process(larger), sum(measure_in_process(root) for _ in range(10)) / 10) for _ in range(ROUNDS)
        ]
        growth = min(large for large, _ in rounds) / min(small for _, small in rounds)
    ours = {(source, target): kind for source, target, kind in json.loads(output)}
    missing = sorted(theirs - ours.keys())
    print(f"{count:,} files          CPU s   edges")
    print(f"V2R                 {seconds:6.2f}  {len(ours):6,}")
    print(f"dependency-cruiser  {peer_seconds:6.2f}  {len(theirs):6,}")
    print(f"Share of the peer's CPU: {seconds / peer_seconds:.2f}")
    print(f"Edges that only the peer has: {len(missing)}", *missing[:5])
    print(f"Edges that only V2R has: {dict(Counter(kind for edge, kind in ours.items() if edge not in theirs))}")
    print(f"Ten times the files, without start-up: {growth:.1f} times the CPU")


if __name__ == "__main__":
    if sys.argv[1:] == ["--edges"]:
        print(json.dumps(list_edges(Path.cwd())))
    else:
        main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "tests/cases/admin")
