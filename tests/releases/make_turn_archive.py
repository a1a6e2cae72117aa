"""Archives a migration with paid turns and both approvals, stopped before its delivery.

PYTHONPATH=. .venv/bin/python tests/releases/make_turn_archive.py tests/releases/turns/NAME.tar.xz

A turn's node id hashes the compiler's draft. Run this again when the draft of `/stepper` changes on purpose.
"""

import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from tests.releases.make_archive import write_archive
from tests.support.scripted_workers import TOKEN, TOKEN_VARIABLE, configure_models
from tests.support.workspace import Workspace

from cc_driver.testing import Call, Request, ScriptedEndpoint


def migrate_stepper(workspace: Workspace) -> None:
    """The transcode turn writes a wrong step, so that G3 causes a repair turn."""
    steps = iter(["Use the constant.", "Read", 1, "Done.", "Read", 2, "Done."])

    def respond_to_request(request: Request) -> Call | str:
        (page,) = workspace.home.glob("artifacts/app/worktrees/*/src/pages/Stepper.tsx")
        step = next(steps)
        if isinstance(step, str):
            return Call("Read", file_path=page) if step == "Read" else step
        lines = [line for line in page.read_text().splitlines() if not re.search("runtime/gap|TODO", line)]
        return Call(
            "Write", file_path=page, content=re.sub("const step = .*", f"const step = {step}", "\n".join(lines))
        )

    os.environ[TOKEN_VARIABLE] = TOKEN
    with ScriptedEndpoint(respond_to_request) as endpoint:
        configure_models(workspace.home, endpoint, ["plan", "transcode"])
        workspace.run("migrate", "--page", "/stepper", "--jobs", "1", code=1)
        assert workspace.pages("approve")["/stepper"]["waiting_for"] == "G4"
        workspace.run("approve", "--no-resume")
    (workspace.home / "models.yaml").unlink()
    for name in ("units", "worktrees"):  # Transcripts name paths outside the workspace.
        shutil.rmtree(workspace.home / "artifacts/app" / name)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        workspace = Workspace.from_case(Path(directory).resolve(), "leftovers")
        migrate_stepper(workspace)
        write_archive(workspace, Path(sys.argv[1]))
