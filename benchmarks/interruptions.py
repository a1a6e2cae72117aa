"""Interrupts a real migration, resumes it, and compares the target with an undisturbed run's.

Each trial is killed with SIGKILL up to five times before it may finish. With a DIRECTORY on a small file system of its
own, that file system is also filled up during further trials.

Usage: interruptions.py [KILLS [DIRECTORY]], with 10 kills by default.
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

TINY = Path(__file__).resolve().parents[1] / "tests/cases/tiny"
KILLS_PER_TRIAL = 5
FULL_DISK_TRIALS = 6
SMALL_DISK_BYTES = 200 * 2**20
MARKER_VARIABLE = "INTERRUPTED_MIGRATION"


def start_migration(directory: Path) -> subprocess.Popen[str]:
    if not (directory / "old").exists():
        shutil.copytree(TINY, directory / "old")
    command = [sys.executable, "-m", "v2r.cli", "migrate", "old", "--to", "new", "--home", "home", "--yes"]
    (directory / "tmp").mkdir(exist_ok=True)
    environment = {**os.environ, MARKER_VARIABLE: str(directory), "TMPDIR": str(directory / "tmp")}
    return subprocess.Popen(
        command, cwd=directory, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )


def count_finished_nodes(directory: Path) -> int:
    log = directory / "home/artifacts/old/events.jsonl"
    return log.read_bytes().count(b'"kind":"finished"') if log.exists() else 0


def wait_for_progress(process: subprocess.Popen[str], directory: Path, nodes: int, delay: float) -> bool:
    """Wait for `nodes` finished nodes, then `delay` seconds. A random time would nearly always fall in browser work."""
    while process.poll() is None and count_finished_nodes(directory) < nodes:
        time.sleep(0.005)
    time.sleep(delay)
    return process.poll() is None


def finish_migration(directory: Path) -> tuple[dict[str, bytes], bytes]:
    process = start_migration(directory)
    errors = process.communicate()[1]
    assert process.returncode == 0, errors
    target = directory / "new"
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=target) == b""
    files = [path for path in target.rglob("*") if path.is_file() and ".git" not in path.parts]
    history = subprocess.check_output(["git", "log", "--format=%s"], cwd=target)
    return {str(path.relative_to(target)): path.read_bytes() for path in files}, history


def count_leftover_processes(directory: Path) -> int:
    processes = psutil.process_iter(["environ", "status"])
    return sum(
        (p.info["environ"] or {}).get(MARKER_VARIABLE) == str(directory) and p.info["status"] != "zombie"
        for p in processes
    )


def run_kill_trial(directory: Path, nodes: int, max_kills: int, generator: random.Random) -> int:
    kills = 0
    for node_count in sorted(generator.randrange(nodes) for _ in range(max_kills)):
        with start_migration(directory) as process:
            if wait_for_progress(process, directory, node_count, generator.random() ** 3):
                process.kill()
                kills += 1
    return kills


def run_full_disk_trial(directory: Path, nodes: int, generator: random.Random) -> int:
    process = start_migration(directory)
    wait_for_progress(process, directory, generator.randrange(nodes), 0)
    with (directory / "filler").open("wb", buffering=0) as filler:
        while process.poll() is None:
            with suppress(OSError):
                os.posix_fallocate(filler.fileno(), 0, filler.seek(0, os.SEEK_END) + shutil.disk_usage(directory).free)
            time.sleep(0.02)
    errors = process.communicate()[1]
    (directory / "filler").unlink()
    assert "Traceback" not in errors, errors
    return int(process.returncode != 0)


def main(kill_count: int, small_disk: Path | None) -> None:
    if small_disk and shutil.disk_usage(small_disk).total > SMALL_DISK_BYTES:
        sys.exit(f"{small_disk} is on a file system of over 200 MB, which this would fill. Mount a small tmpfs.")
    generator = random.Random(0)
    with tempfile.TemporaryDirectory() as name:
        expected, nodes = finish_migration(Path(name)), count_finished_nodes(Path(name))
    print(f"{'':<10}{'trials':>8}{'interruptions':>15}{'same target':>13}{'processes left':>16}")
    for title, goal in (("kill -9", kill_count), ("full disk", FULL_DISK_TRIALS if small_disk else 0)):
        trials = count = same = left = 0
        while count < goal:
            with tempfile.TemporaryDirectory(dir=None if title == "kill -9" else small_disk) as name:
                if title == "kill -9":
                    count += run_kill_trial(Path(name), nodes, min(KILLS_PER_TRIAL, goal - count), generator)
                else:
                    count += run_full_disk_trial(Path(name), nodes, generator)
                trials, same, left = (
                    trials + 1,
                    same + (finish_migration(Path(name)) == expected),
                    left + count_leftover_processes(Path(name)),
                )
        print(f"{title:<10}{trials:>8}{count:>15}{same:>13}{left:>16}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10, Path(sys.argv[2]) if sys.argv[2:] else None)
