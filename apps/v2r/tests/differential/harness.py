"""Builds many cases into one Vue app, converts that app, and runs each case on both in Chromium."""

import json
import os
import shutil
import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

from v2r.browser.driver.chromium import ensure_chromium
from v2r.compiler.pipeline import convert_app
from v2r.compiler.target.react_versions import REACT_ROUTER_7
from v2r.lang_vue2.project.infer import infer_app
from v2r.stacks.load import choose_stack, load_mappings
from v2r.toolchain.node_tools import install_manifest
from v2r.toolchain.target_tools import ToolWorkspace, get_dependencies, install_packages

TEST_DIRECTORY = Path(__file__).parent
CASES_DIRECTORY = TEST_DIRECTORY / "app/src/cases"
OVERRIDES_DIRECTORY = TEST_DIRECTORY / "by_hand"
"""Hand-written React components that replace the compiler's output for a case."""
REACT_18 = {"react": "18.3.1", "react-dom": "18.3.1", "react-router": REACT_ROUTER_7}


def list_written_cases():
    return sorted(path.stem for path in CASES_DIRECTORY.iterdir())


def write_app(directory, names, generated):
    """Write an app with the written cases `names` and the `generated` ones, which maps a case's name to its files."""
    shutil.copytree(
        TEST_DIRECTORY / "app",
        directory,
        ignore=lambda parent, file_names: _list_excluded_files(parent, file_names, names),
    )
    for name, files in generated.items():
        (directory / "src/cases" / name).mkdir(parents=True)
        for file, text in files.items():
            (directory / "src/cases" / name / file).write_text(text, "utf-8")
    loaders = (
        f"  '{name}': () => import('./{_find_entry_module(directory / 'src', name)}'),\n"
        for name in [*names, *generated]
    )
    (directory / "src/cases.js").write_text(f"export default {{\n{''.join(loaders)}}}\n", "utf-8")


def _list_excluded_files(directory, file_names, names):
    return [
        file
        for file in file_names
        if file == "steps.js" or (Path(directory) == CASES_DIRECTORY and Path(file).stem not in names)
    ]


def _find_entry_module(source, name):
    candidates = (f"cases/{name}{suffix}" for suffix in ("/main.js", "/main.ts", "/index.vue", ".vue"))
    return next(path for path in candidates if (source / path).exists())


def _run_vite_build(directory, output_directory, mode):
    command = [
        directory / "node_modules/.bin/vite",
        "build",
        "--outDir",
        output_directory,
        "--minify",
        "false",
        "--logLevel",
        "error",
    ]
    result = subprocess.run(command, cwd=directory, env=os.environ | {"NODE_ENV": mode}, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def build_vue(app, output_directory):
    with ToolWorkspace.create_empty() as workspace:
        shutil.copytree(app, workspace.directory, dirs_exist_ok=True)
        workspace.link_packages(install_manifest((app / "package.json").read_text("utf-8")) / "node_modules")
        _run_vite_build(workspace.directory, output_directory, "production")


def convert_vue_app(app):
    source = infer_app(app)
    return convert_app(source, load_mappings(choose_stack(source.dependencies), None, fact_sources=[app]), jobs=1)


def build_react(conversion, output_directory, versions=None, mode="development"):
    """The default `mode` is the only one in which StrictMode repeats renders and effects."""
    files = conversion.get_contents()
    files |= {
        f"src/cases/{path.relative_to(OVERRIDES_DIRECTORY)}": path.read_bytes()
        for path in OVERRIDES_DIRECTORY.glob("*/*.tsx")
    }
    with ToolWorkspace.create_empty() as workspace:
        workspace.write_files(files)
        workspace.link_packages(
            install_packages(get_dependencies(json.loads(files["package.json"])) | (versions or {}))
        )
        _run_vite_build(workspace.directory, output_directory, mode)


class _SilentRequestHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def launch_chromium():
    path = ensure_chromium()
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path) as browser:
        yield browser


def run_cases(site, steps_by_name):
    """Return each case's trace. Steps are a list of control indexes, a script, or None for all controls."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_SilentRequestHandler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with launch_chromium() as browser, browser.new_context() as context:
            context.add_init_script(path=TEST_DIRECTORY / "driver.js")
            page, runs = context.new_page(), {}
            for name, steps in steps_by_name.items():
                # A distinct query forces a page load. With the same URL, only the hash would change.
                page.goto(f"http://127.0.0.1:{server.server_port}/?case={name}")
                runs[name] = page.evaluate("([name, steps]) => drive(name, steps)", [name, steps])
        server.shutdown()
    return runs


def read_steps_script(name):
    script = CASES_DIRECTORY / name / "steps.js"
    return script.read_text("utf-8") if script.exists() else None


def _measure_common_prefix(left, right):
    return next((index for index, (a, b) in enumerate(zip(left, right, strict=False)) if a != b), 0)


def describe_first_difference(expected, actual):
    """Describe the first difference between the Vue run `expected` and the React run `actual`, or return None."""
    for side, run in (("Vue", expected), ("React", actual)):
        if run["failure"] and (side == "Vue" or not run["trace"]):
            return f"The {side} run failed: {run['failure']}"
    for index, (vue, react) in enumerate(zip(expected["trace"], actual["trace"], strict=False)):
        for part in ("events", "page", "url", "step"):
            if vue[part] != react[part]:
                start = max(_measure_common_prefix(vue[part], react[part]) - 60, 0) if part == "page" else 0
                excerpt = f"  Vue:   {vue[part][start:][:260]}\n  React: {react[part][start:][:260]}"
                return f"After step {index} ({vue['step']}), {part}:\n{excerpt}"
    if actual["failure"] or len(expected["trace"]) != len(actual["trace"]):
        return f"Vue took {len(expected['trace'])} steps, and React {len(actual['trace'])}. {actual['failure'] or ''}"
    return None
