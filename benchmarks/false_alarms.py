"""Measures G3's false positives on correct migrations. Every second run loads all cores."""

import os
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.support.fault_injection import APPS, MigratedApp


@contextmanager
def occupy_cores(cores: int) -> Iterator[None]:
    spinners = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(cores)]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("apps", nargs="*", choices=APPS)
    parser.add_argument("--runs", type=int, default=2)
    parser.add_argument("--spinners", type=int, default=os.cpu_count(), help="Busy processes in every second run.")
    options = parser.parse_args()
    for app in options.apps or APPS:
        print(app)
        report_runs(app, options.runs, options.spinners)


def report_runs(app: str, run_count: int, spinner_count: int) -> None:
    with TemporaryDirectory() as work:
        migrated = MigratedApp.from_case(app, Path(work))
        dist = migrated.build_with_faults()
        print(f"{'run':>4}{'cores':>7}{'verified':>10}{'seconds':>9}  refused")
        for run in range(1, run_count + 1):
            started = time.monotonic()
            spinners = 0 if run % 2 else spinner_count
            with occupy_cores(spinners):
                results = migrated.check_routes(dist, list(migrated.recordings))
            refused = [
                f"{route}: {page.verdict.findings[0].message}"
                for route, page in results.items()
                if not page.verdict.passed
            ]
            verified = f"{len(results) - len(refused)}/{len(results)}"
            cores, seconds = "busy" if spinners else "free", time.monotonic() - started
            print(f"{run:4}{cores:>7}{verified:>10}{seconds:9.0f}  {refused or ''}", flush=True)


if __name__ == "__main__":
    main()
