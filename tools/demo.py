"""Migrates the bundled demo against its disposable backend.

demo.py         migrate into out/demo
demo.py open    build out/demo, and serve it with that backend
"""

import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from v2r.service.projects import open_project
from v2r.toolchain.target_tools import build_target

ROOT = Path(__file__).resolve().parents[1]


@contextmanager
def start_backend(app: Path) -> Iterator[str]:
    command = [sys.executable, str(app.parent / "backend.py"), str(app)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


def migrate_demo(api: str) -> int:
    options = ["--project", "demo", "--home", str(ROOT), "--api", api, "--allow-writes", "--yes"]
    code = subprocess.run([sys.executable, "-m", "v2r.cli", "migrate", *options], check=False).returncode
    programs = os.path.relpath(Path(sys.executable).parent, ROOT)
    print(f"\nThe React app is in out/demo. To use it, with the demo's backend: {programs}/python tools/demo.py open")
    print(f"To see old and new side by side, with the evidence: {programs}/v2r serve")
    return code


def create_app(site_directory: Path, api_url: str) -> Starlette:
    """Serve `site_directory`, and forward requests under `/api/` to `api_url`."""

    async def forward_request(request: Request) -> Response:
        async with httpx.AsyncClient(base_url=api_url, trust_env=False) as client:
            response = await client.request(
                request.method, request.url.path, params=request.url.query, content=await request.body()
            )
        return Response(response.content, response.status_code, media_type="application/json")

    api_route = Route("/api/{path:path}", forward_request, methods=["GET", "POST", "PUT", "PATCH", "DELETE"])
    return Starlette(routes=[api_route, Mount("/", StaticFiles(directory=site_directory, html=True))])


def serve_target(target: Path, api_url: str) -> int:
    with tempfile.TemporaryDirectory() as site_directory:
        if diagnostics := build_target(target, Path(site_directory)):
            sys.exit(diagnostics[0].message)
        server = uvicorn.Server(uvicorn.Config(create_app(Path(site_directory), api_url), log_level="warning"))
        with socket.create_server(("127.0.0.1", 0)) as listener, suppress(KeyboardInterrupt):
            print(f"Open http://127.0.0.1:{listener.getsockname()[1]}/ and press Ctrl-C when you are done.", flush=True)
            print("Where it asks you to sign in, use what projects/demo/profile.yaml does.", flush=True)
            server.run([listener])
    return 0


if __name__ == "__main__":
    if sys.argv[1:] not in ([], ["open"]):
        sys.exit(__doc__)
    project = open_project(name="demo", home=ROOT)
    with start_backend(project.source) as api_url:
        sys.exit(serve_target(project.target, api_url) if sys.argv[1:] else migrate_demo(api_url))
