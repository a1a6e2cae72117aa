"""Measures how many injected faults G3 detects. harmless_faults.yaml lists those that change no behaviour."""

import sys
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.support.fault_injection import APPS, MigratedApp

_DEFAULT_COUNTS = {"plain": 220, "admin": 40, "widgets": 100}
_OUTCOMES = ("refused", "harmless", "missed")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("apps", nargs="*", choices=APPS)
    parser.add_argument("--count", type=int, help=f"Faults for each app. Default: {_DEFAULT_COUNTS}")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    harmless = yaml.safe_load(Path(__file__).with_name("harmless_faults.yaml").read_text("utf-8"))
    counts: Counter[tuple[str, str]] = Counter()
    for app in options.apps or APPS:
        with TemporaryDirectory() as work:
            migrated = MigratedApp.from_case(app, Path(work))
            baseline = migrated.check_routes(migrated.build_with_faults(), list(migrated.recordings))
            # A page that fails without a fault would make every fault in it appear detected.
            verified = {route for route, page in baseline.items() if page.status == "verified"}
            print(f"{app}: without faults, {len(verified)} of {len(baseline)} pages are verified.", flush=True)
            for faults in migrated.choose_rounds(verified, options.count or _DEFAULT_COUNTS[app], options.seed):
                survivors = migrated.find_survivors(faults)
                for fault in faults:
                    is_harmless = str(fault) in harmless.get(app, {})
                    outcome = "refused" if fault not in survivors else "harmless" if is_harmless else "missed"
                    counts.update([(fault.kind, outcome), ("all", outcome)])
                    if outcome != "refused":
                        print(f"{outcome:9}line {fault.line:<4}{fault}", flush=True)
    print(f"\n{'kind':20}", *(f"{outcome:>9}" for outcome in _OUTCOMES))
    for kind in [*sorted({kind for kind, _ in counts} - {"all"}), "all"]:
        print(f"{kind:20}", *(f"{counts[kind, outcome]:9}" for outcome in _OUTCOMES))
    refused, missed = counts["all", "refused"], counts["all", "missed"]
    print(f"{refused / (refused + missed):.1%} of the faults that change behaviour were refused.")


if __name__ == "__main__":
    main()
