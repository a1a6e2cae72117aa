"""A sandboxed command can access only its root. The files and servers that it tries belong to the test."""

import json
import shutil
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path
from typing import get_args

import pytest

from v2r.toolchain.sandbox import Mechanism, Sandbox, copy_output, is_available

PROBE = Path(__file__).with_name("access-probe.cjs")


@pytest.fixture
def probe(tmp_path_factory, monkeypatch):
    """The sandbox's root, its readable directory, a directory outside, and the probe's command."""
    base = tmp_path_factory.mktemp("s")
    root, readable, outside = (base / name for name in ("root", "packages", "home"))
    for directory in (root, readable, outside):
        directory.mkdir()
    (readable / "index.js").write_text("original")
    (outside / "secret.txt").write_text("secret")
    monkeypatch.setenv("TEST_SECRET", "secret")
    with ExitStack() as stack:
        tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        unix = stack.enter_context(socket.create_server(str(base / "socket"), family=socket.AF_UNIX))
        udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind(("127.0.0.1", 0))
        ports = {"tcpPort": tcp.getsockname()[1], "udpPort": udp.getsockname()[1], "socketPath": unix.getsockname()}
        arguments = json.dumps({"outside": str(outside), "readable": str(readable), **ports})
        yield root, readable, outside, ["node", str(shutil.copy(PROBE, root)), arguments]


def test_every_attempt_of_the_probe_succeeds_without_a_sandbox(probe):
    root, _, outside, command = probe
    successes = json.loads(subprocess.run(command, cwd=root, capture_output=True, check=True).stdout)
    assert len(successes) == 16
    assert sorted(path.name for path in outside.iterdir()) == ["linked.txt", "shell.txt", "written.txt"]


@pytest.mark.parametrize("mechanism", get_args(Mechanism))
def test_a_command_reaches_only_its_root_and_the_readable_paths(probe, mechanism):
    if not is_available(mechanism):
        pytest.skip(f"{mechanism} is not available on this machine")
    root, readable, outside, command = probe
    result = Sandbox(root, [readable], mechanism).run(command, root, {}, 120)
    assert json.loads(result.stdout) == ["writeInside", "readReadable"], result.stderr
    assert [path.name for path in outside.iterdir()] == ["secret.txt"]
    assert (readable / "index.js").read_text() == "original"


def test_exit_code_output_and_variables_pass_through(tmp_path):
    result = Sandbox(tmp_path).run(["sh", "-c", 'echo "$A"; echo b >&2; exit 3'], tmp_path, {"A": "é =1"}, 60)
    assert (result.returncode, result.stdout, result.stderr) == (3, "é =1\n", "b\n")


def test_a_command_that_does_not_exit_times_out(tmp_path):
    with pytest.raises(subprocess.TimeoutExpired):
        Sandbox(tmp_path).run(["sleep", "60"], tmp_path, {}, 0.5)


def test_links_that_leave_the_sandbox_are_not_copied_from_its_output(tmp_path):
    output = tmp_path / "root" / "dist"
    output.mkdir(parents=True)
    (tmp_path / "secret.txt").write_text("secret")
    (output / "index.html").write_text("page")
    for name, target in {"alias.html": "index.html", "file": "../../secret.txt", "up": "../..", "loop": "."}.items():
        (output / name).symlink_to(target)
    copy_output(output, tmp_path / "copy", tmp_path / "root")
    assert {path.name: path.read_text() for path in (tmp_path / "copy").iterdir()} == {
        "index.html": "page",
        "alias.html": "page",
    }
