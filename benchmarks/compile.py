"""The compiler's speed on any directory, in files per CPU-second, with start-up and the Node tools apart.

    python benchmarks/compile.py [DIRECTORY] [--peer 'COMMAND {source} {target}']

DIRECTORY defaults to the bundled admin app. `--peer` runs another converter on the same components, in the same run.
"""

import argparse
import re
import resource
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from v2r.compiler.pipeline import convert_app
from v2r.compiler.postprocess.formatting import format_scripts
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.infer import infer_app
from v2r.stacks.load import choose_stack, load_mappings

ROUNDS = 3
SMALL = 100
"""The number of components in the smaller app of the scaling test. The larger has ten times as many."""


def get_cpu_seconds() -> float:
    return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def measure_minimum(
    job: Callable[[], object], clock: Callable[[], float] = get_cpu_seconds, rounds: int = ROUNDS
) -> float:
    times = []
    for _ in range(rounds):
        start = clock()
        job()
        times.append(clock() - start)
    return min(times)


def replicate_app(app: SourceApp, root: Path, copies: int) -> SourceApp:
    """Write `copies` copies of the code of `app` under `root`. Each copy's `@/` imports resolve within that copy."""
    code = app.list_files_under("" if app.source_dir == "." else f"{app.source_dir}/")
    for copy in range(copies):
        for path in code:
            file = root / "src" / f"part{copy}" / path.removeprefix(f"{app.source_dir}/")
            file.parent.mkdir(parents=True, exist_ok=True)
            content = (app.root / path).read_bytes()
            file.write_bytes(re.sub(rb"""(["'`~])@/""", rb"\1@/part%d/" % copy, content))
    return SourceApp(root, aliases={"@": "src"}, dependencies=app.dependencies, source_dir="src")


def measure_peer(command: str, app: SourceApp, components: list[str], scratch: Path) -> tuple[float, float]:
    """Return the CPU seconds of `command` on `components`, and on an empty directory, which measures its start-up."""
    for path in components:
        (scratch / "components" / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(app.root / path, scratch / "components" / path)
    (scratch / "empty").mkdir()

    def run_peer(source: str) -> None:
        target = Path(tempfile.mkdtemp(dir=scratch), "out")
        words = [word.format(source=scratch / source, target=target) for word in shlex.split(command)]
        subprocess.run(words, capture_output=True, check=True)

    return measure_minimum(lambda: run_peer("components")), measure_minimum(lambda: run_peer("empty"))


def main(directory: Path, peer: str | None) -> None:
    app = infer_app(directory)
    stack = choose_stack(app.dependencies)
    mappings = load_mappings(stack)

    def compile_once(source: SourceApp = app, jobs: int | None = 1) -> object:
        # `replace` drops the graph and the file list that the previous round cached.
        return convert_app(replace(source), mappings, jobs=jobs, polish=False)

    draft = convert_app(app, mappings, polish=False)
    components = [file.source for file in draft.files if file.source.endswith(".vue")]
    scripts = sum(file.source.endswith((".js", ".jsx", ".ts", ".tsx")) for file in draft.files)
    seconds = measure_minimum(compile_once)
    loading = f"from v2r.cli.convert import *; from v2r.stacks.load import *; load_mappings({stack!r})"
    start_up = measure_minimum(lambda: subprocess.run([sys.executable, "-c", loading], check=True))
    convert_app(app, mappings)  # Installs the tools.
    outputs = {path: text for file in draft.files for path, text in file.outputs.items()}
    print(f"{len(components)} components and {scripts} scripts            CPU s")
    print(f"graph, compiler and scaffold              {seconds:6.2f}")
    print(f"start-up                                  {start_up:6.2f}")
    print(f"formatter                                 {measure_minimum(lambda: format_scripts(outputs)):6.2f}")
    total_seconds = measure_minimum(lambda: convert_app(app, mappings), rounds=1)
    print(f"whole, with tsc and style compilers       {total_seconds:6.2f}")
    print(f"V2R: {(len(components) + scripts) / seconds:.0f} files per CPU-second", end=" ")
    print(f"({len(components) / seconds:.0f} if only components count)")
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary).resolve()
        if peer:
            whole, idle = measure_peer(peer, app, components, scratch)
            print(f"Peer: {len(components) / (whole - idle):.0f} files per CPU-second, and {idle:.2f} s of start-up")
        copies = -(-SMALL // max(len(components), 1))
        small, large = replicate_app(app, scratch / "one", copies), replicate_app(app, scratch / "ten", 10 * copies)
        start = time.perf_counter()
        large_seconds = measure_minimum(lambda: compile_once(large), rounds=1)
        alone = time.perf_counter() - start
        growth = large_seconds / measure_minimum(lambda: compile_once(small))
        together = measure_minimum(lambda: compile_once(large, None), time.perf_counter, rounds=1)
    print(f"Ten times the files: {growth:.1f} times the CPU")
    print(f"{10 * copies * len(components):,} components: {alone:.1f} s on one core, {together:.1f} s on all")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("directory", nargs="?", type=Path, default=Path(__file__).parents[1] / "tests/cases/admin")
    parser.add_argument("--peer", metavar="COMMAND")
    main(*vars(parser.parse_args()).values())
