"""Makes a small migration with the installed V2R, and archives it so that later releases can prove that they open it.

PYTHONPATH=. RELEASE_CHECKOUT/.venv/bin/python tests/releases/make_archive.py tests/releases/VERSION.tar.xz
"""

import shutil
import sys
import tarfile
import tempfile
from pathlib import Path

from tests.support.releases import BUNDLE, ROOT_MARKER, replace_bytes
from tests.support.scripted_chat import configure_chat, script_call
from tests.support.workspace import Workspace, replace_in

from model_router.testing import ScriptedEndpoint
from v2r.core.git import run_git

PAGES = {
    "Help": "<template>\n  <p>Help</p>\n</template>\n",
    "Terms": "<template>\n  <p>Terms</p>\n</template>\n",
    "Chart": """<template>\n  <fancy-chart @click="$toast('Hello')" />\n</template>\n""",
}
KNOWLEDGE_ENTRY = """\
stack: vue2->react
key: service:$toast
payload: {module: notices, export: toast}
evidence:
  - {source: old app, path: src/pages/Chart.vue, lines: 2}
  - {source: old app, path: src/notices.js, lines: 1}
"""


def write_source(workspace: Workspace) -> None:
    for name, text in PAGES.items():
        (workspace.source / f"src/pages/{name}.vue").write_text(text)
        route = f"{{ path: '/{name.lower()}', component: () => import('./pages/{name}.vue') }},"
        replace_in(workspace.source / "src/router.js", "routes: [", f"routes: [\n    {route}")
    (workspace.source / "src/notices.js").write_text("export { toast } from 'notices'\n")
    with (workspace.source / "src/pages/About.vue").open("a") as page:
        page.write("\n<analytics>about</analytics>\n")


def migrate_pages(workspace: Workspace) -> None:
    entry = workspace.root / "entry.yaml"
    entry.write_text(KNOWLEDGE_ENTRY)
    workspace.run("knowledge", "add", entry)
    entry.unlink()
    workspace.run("survey")
    workspace.run("tickets", "answer", "analytics", "--drop", "Nobody reads it.")
    workspace.run("migrate", "--jobs", "1", code=1)
    workspace.run("approve", "/help", "--reject", "Not this quarter")
    workspace.run("approve")
    workspace.run("approve", "/terms", "--reject", "Legal must read it")
    workspace.run("approve")
    workspace.commit_by_hand("src/pages/Counter.tsx", "import ", "// Owned by the checkout team.\nimport ")


def hold_conversation(workspace: Workspace) -> None:
    with ScriptedEndpoint(
        lambda request: "Two are rejected." if request.messages[1:] else script_call("Status")
    ) as endpoint:
        configure_chat(workspace.home, endpoint)
        workspace.run("chat", "-m", "Where do the pages stand?")
    (workspace.home / "models.yaml").unlink()


def remove_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


def write_archive(workspace: Workspace, path: Path) -> None:
    if workspace.target.exists():
        run_git(workspace.target, "bundle", "create", str(workspace.root / BUNDLE), "main")
        shutil.rmtree(workspace.target)
    replace_bytes(workspace.home, bytes(workspace.root), ROOT_MARKER)
    with tarfile.open(path, "w:xz") as archive:
        for child in sorted(workspace.root.iterdir()):
            archive.add(child, child.name, filter=remove_owner)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        workspace = Workspace.from_case(Path(directory).resolve())
        for step in (write_source, migrate_pages, hold_conversation):
            step(workspace)
        write_archive(workspace, Path(sys.argv[1]))
