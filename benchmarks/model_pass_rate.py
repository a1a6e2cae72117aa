"""A model's pass rate and cost on the bundled projects. This calls the configured endpoints, and so spends money.

Usage: model_pass_rate.py MODELS_YAML [PROJECT ...]

Each project is migrated in a temporary home. Only pages that the compiler can't finish alone are counted, and a page
passes only if all five gates verify it.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp

from v2r.config.home import Home
from v2r.core.git import commit_paths, run_git
from v2r.workers.claude.spending import read_usage_by_unit

ROOT = Path(__file__).parents[1]
EXISTING_TARGETS = {"company": "tests/cases/company/portal"}


def run_v2r(home, *arguments):
    command = [sys.executable, "-m", "v2r.cli", *arguments, "--home", str(home), "--json"]
    result = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=False)
    if result.returncode not in (0, 1):
        sys.exit(result.returncode)
    return json.loads(result.stdout)


def measure_project(models, name, scratch):
    """The copy keeps the checkout's layout, because a profile's paths are relative and its target is written to."""
    home = scratch / name
    shutil.copytree(ROOT / "projects" / name, home / "projects" / name, ignore=shutil.ignore_patterns("spend.jsonl"))
    (home / "tests").symlink_to(ROOT / "tests")
    if name in EXISTING_TARGETS:
        shutil.copytree(ROOT / EXISTING_TARGETS[name], target := home / "out" / name)
        run_git(target, "init", "--quiet")
        commit_paths(target, run_git(target, "ls-files", "--others", "--exclude-standard").splitlines(), "Start")
    routes = [page["route"] for page in run_v2r(home, "survey", "--project", name)["pages"] if page["gaps"]]
    if not routes:
        return f"{name:<14} no page needs a model"
    shutil.copy(models, home / "models.yaml")
    pages = run_v2r(home, "migrate", "--project", name, "--yes", *(f"--page={route}" for route in routes))["pages"]
    verified = sum(page["status"] == "verified" for page in pages if page["route"] in routes)
    spent = read_usage_by_unit(Home(home), name).values()
    tokens, dollars = sum(usage.tokens for usage in spent), sum(usage.dollars for usage in spent)
    return f"{name:<14} {verified} of {len(routes)} pages verified, {tokens:,} tokens, ${dollars:.2f}"


def main(models, *names):
    scratch = Path(mkdtemp(prefix="v2r-pass-rate-"))
    for name in names or Home(ROOT).list_project_names():
        print(measure_project(Path(models), name, scratch), flush=True)
    print(f"Trails and results are in {scratch}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        print(__doc__)
    elif not Path(sys.argv[1]).is_file():
        sys.exit(f"{sys.argv[1]} is not a file. docs/models.md says what it should hold.")
    else:
        main(*sys.argv[1:])
