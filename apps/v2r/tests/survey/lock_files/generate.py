"""Regenerates each directory here with the real package manager. `installed.json` is what that manager installed.

Run: python apps/v2r/tests/survey/lock_files/generate.py
"""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

from v2r.toolchain.node_tools import install_manifest

HERE = Path(__file__).parent
# `debug` needs an older `ms` than the app does, and the workspace root a newer `dayjs`.
APP = {"vue": "~2.6.14", "vuex": "^3.0.0", "dayjs": "~1.8.0", "debug": "2.6.9", "ms": "^2.1.0", "old-ms": "npm:ms@^1"}
ROOT = {"dayjs": "1.11.5"}
NPM = ["install", "--ignore-scripts", "--omit-lockfile-registry-resolved"]
# Directory name: package, executable, arguments, lock file, whether the app is in a workspace.
MANAGERS = {
    "npm-v1": ("npm@6", "bin/npm-cli.js", NPM, "package-lock.json", False),
    "npm-v2": ("npm@8", "bin/npm-cli.js", NPM, "package-lock.json", True),
    "npm-v3": ("npm@11", "bin/npm-cli.js", NPM, "package-lock.json", True),
    "pnpm-v5": ("pnpm@7", "bin/pnpm.cjs", ["install"], "pnpm-lock.yaml", False),
    "pnpm-v5-workspace": ("pnpm@7", "bin/pnpm.cjs", ["install"], "pnpm-lock.yaml", True),
    "pnpm-v6": ("pnpm@8", "bin/pnpm.cjs", ["install"], "pnpm-lock.yaml", False),
    "pnpm-v6-workspace": ("pnpm@8", "bin/pnpm.cjs", ["install"], "pnpm-lock.yaml", True),
    "pnpm-v9-workspace": ("pnpm@10", "bin/pnpm.cjs", ["install"], "pnpm-lock.yaml", True),
    "yarn-classic": ("yarn@1", "bin/yarn.js", ["install"], "yarn.lock", True),
    "yarn-berry": ("@yarnpkg/cli-dist@4", "bin/yarn.js", ["install"], "yarn.lock", True),
}


def generate_case(name: str, directory: Path) -> None:
    package, executable, arguments, lock_name, is_workspace = MANAGERS[name]
    app = directory / "apps/web" if is_workspace else directory
    files = {app / "package.json": json.dumps({"name": "web", "version": "1.0.0", "dependencies": APP})}
    if is_workspace:
        root = {"name": "root", "private": True, "dependencies": ROOT}
        if name.startswith("pnpm"):
            files[directory / "pnpm-workspace.yaml"] = "packages: ['apps/*']"
        else:
            root["workspaces"] = ["apps/*"]
        files[directory / "package.json"] = json.dumps(root)
    app.mkdir(parents=True, exist_ok=True)
    for path, text in files.items():
        path.write_text(text + "\n")
    tool = install_manifest(json.dumps({"dependencies": {"tool": f"npm:{package}"}})) / "node_modules/tool" / executable
    registry = subprocess.check_output(["npm", "config", "get", "registry"], text=True).strip()
    berry = {"YARN_NODE_LINKER": "node-modules", "YARN_NPM_REGISTRY_SERVER": registry, "YARN_REGISTRY": registry}
    del berry["YARN_REGISTRY" if name == "yarn-berry" else "YARN_NPM_REGISTRY_SERVER"]
    subprocess.run(["node", tool, *arguments], cwd=directory, env=os.environ | berry, check=True)
    installed = {}
    for dependency in APP:
        manifests = (base / "node_modules" / dependency / "package.json" for base in (app, directory))
        installed[dependency] = json.loads(next(filter(Path.exists, manifests)).read_text())["version"]
    files[directory / "installed.json"] = json.dumps(installed)
    lock = (directory / lock_name).read_text()
    files[directory / lock_name] = re.sub(r'^ *"?resolved"?:? "http.*\n', "", lock, flags=re.MULTILINE).rstrip()
    for path, text in files.items():
        output = HERE / name / path.relative_to(directory)
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_text(text + "\n")


if __name__ == "__main__":
    for case in MANAGERS:
        with tempfile.TemporaryDirectory() as temporary:
            generate_case(case, Path(temporary))
