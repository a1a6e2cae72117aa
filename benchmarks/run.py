"""Runs each benchmark with its defaults, one after the other. Names as arguments choose some."""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
NEEDS_A_KEY = {"model_pass_rate"}


def main(chosen: list[str]) -> int:
    names = chosen or sorted({path.stem for path in HERE.glob("*.py")} - NEEDS_A_KEY - {Path(__file__).stem})
    failed = []
    for name in names:
        print(f"\n# {name}", flush=True)
        if subprocess.run([sys.executable, HERE / f"{name}.py"], cwd=HERE.parent, check=False).returncode:
            failed.append(name)
    if failed:
        print(f"\nThese did not finish: {', '.join(failed)}")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
