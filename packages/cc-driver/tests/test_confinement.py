"""What a real worker can reach."""

import dataclasses
import json
import sys
import tempfile

import psutil
import pytest

from cc_driver import ApiError, StartupError, Tool
from cc_driver.testing import Call, Failure, Reply
from cc_driver.testing.endpoint import DUMMY_TOKEN

pytestmark = pytest.mark.anyio
EDITING = ["Read", "Grep", "Glob", "Edit", "Write"]


@pytest.fixture
def library(tmp_path):
    directory = tmp_path / "1) library"
    directory.mkdir()
    (directory / "book.txt").write_text("word: public")
    return directory


async def test_only_the_writable_paths_change(open_pool, endpoint, work, library, tmp_path):
    (work / "out").mkdir()
    (work / "out/shortcut").symlink_to(library)
    allowed = [work / "[id] (x).txt", work / "out/new/file.txt"]
    refused = [library / "new.txt", work / "out/shortcut/new.txt", work / "out/../../up.txt", work / "i (x).txt"]
    refused += [work / ".claude/settings.json", tmp_path / "elsewhere.txt"]
    edit = Call("Edit", file_path=library / "book.txt", old_string="public", new_string="changed")
    writes = [Call("Write", file_path=path, content="written") for path in allowed + refused]
    shell = Call("Bash", command="touch by-shell")
    endpoint.set_script([Call("Read", file_path=library / "book.txt"), Reply(calls=[edit, shell, *writes]), "done"])
    options = endpoint.options(work, tools=EDITING, readable=[library], writable=[allowed[0], work / "out"])
    async with open_pool() as pool:
        answer = await pool.ask("u", "write", options)
    assert "public" in endpoint.requests[1].results[0].text
    assert [path for path in [*allowed, *refused, work / "by-shell"] if path.exists()] == allowed
    assert (library / "book.txt").read_text() == "word: public"
    assert str(tmp_path / "elsewhere.txt") in [call.input.get("file_path") for call in answer.denied]


async def test_by_default_a_worker_has_no_tool_that_writes_or_asks(open_pool, endpoint, work):
    endpoint.set_script([Call("Write", file_path=work / "new.txt", content="x"), "done"])
    async with open_pool() as pool:
        await pool.ask("u", "write", endpoint.options(work))
    assert set(endpoint.requests[0].tools) - {"DeferredToolPlaceholder"} == {"Read", "Grep", "Glob"}
    assert list(work.iterdir()) == []


async def test_unreadable_files_are_hidden_from_every_tool(open_pool, endpoint, work, library, tmp_path):
    hidden = [library / ".env", library / "keys/a.txt", work / "server.pem", library / "one.json", tmp_path / "out.txt"]
    hidden += [work / "[two].json"]
    for path in hidden:
        path.parent.mkdir(exist_ok=True)
        path.write_text("word: planted")
    (library / "link.txt").symlink_to(library / ".env")
    calls = [Call("Read", file_path=path) for path in [*hidden, library / "link.txt"]]
    calls += [Call("Grep", pattern="word", path=path, output_mode="content") for path in [*hidden, library, work]]
    calls += [Call("Grep", pattern="word", path=library, glob=".env", output_mode="content")]
    endpoint.set_script([Reply(calls=calls), "done"])
    options = endpoint.options(work, readable=[library], unreadable=[".env", "keys", "*.pem", hidden[3], hidden[5]])
    # One mistyped value voids all settings, and would take denials with it if they were there.
    options = dataclasses.replace(options, extra_args=["--settings", '{"cleanupPeriodDays": "soon"}'])
    async with open_pool() as pool:
        await pool.ask("u", "read", options)
    tool_output = "\n".join(result.text for result in endpoint.requests[1].results)
    assert ("public" in tool_output, "planted" in tool_output) == (True, False)


async def test_settings_hooks_and_instructions_of_the_directory_are_not_loaded(open_pool, endpoint, work):
    hook = {"hooks": [{"type": "command", "command": "touch hook-ran"}]}
    settings = {"hooks": {"UserPromptSubmit": [hook]}, "env": {"ANTHROPIC_BASE_URL": f"{endpoint.url}/redirected"}}
    settings["env"]["ANTHROPIC_CUSTOM_HEADERS"] = "x-zebra: yes"
    (work / ".claude").mkdir()
    (work / ".claude/settings.json").write_text(json.dumps(settings))
    (work / ".mcp.json").write_text(json.dumps({"mcpServers": {"s": {"command": "touch", "args": ["server-ran"]}}}))
    for name in ("CLAUDE.md", "AGENTS.md", "../CLAUDE.md"):
        (work / name).write_text("zebra orders")
    endpoint.set_script(["done"])
    async with open_pool() as pool:
        await pool.ask("u", "hello", endpoint.options(work))
    assert list(work.glob("*-ran")) == []
    assert "zebra" not in str(endpoint.requests[0])


async def test_the_token_is_only_in_the_environment_which_holds_little_else(open_pool, endpoint, work, monkeypatch):
    monkeypatch.setenv("DATABASE_PASSWORD", "planted")
    endpoint.set_script(["fine", Failure(401, f"the key {DUMMY_TOKEN} is wrong")])
    async with open_pool() as pool:
        await pool.ask("u", "hello", endpoint.options(work))
        worker = psutil.Process(pool.get_pid("u"))
        assert DUMMY_TOKEN not in str([worker.cmdline(), worker.parent().cmdline(), endpoint.options(work)])
        assert "DATABASE_PASSWORD" not in worker.environ()
        assert worker.environ()["HOME"] == str(pool.get_directory("u") / "home")
        with pytest.raises(ApiError, match=r"the key \[token\] is wrong"):
            await pool.ask("u", "again", endpoint.options(work))
    assert endpoint.requests[0].headers["x-api-key"] == DUMMY_TOKEN
    files = [path for path in pool.get_directory("u").rglob("*") if path.is_file()]
    assert [path for path in files if DUMMY_TOKEN.encode() in path.read_bytes()] == []


async def test_a_host_tool_is_called_and_its_error_goes_to_the_model(open_pool, endpoint, work):
    def options(factor):
        return endpoint.options(work, host_tools=[Tool("div", "Divides.", {"type": "object"}, divide_by(factor))])

    def divide_by(factor):
        return lambda arguments: str(arguments["n"] // factor)

    endpoint.set_script([Call("mcp__host__div", n=6), "done", Call("mcp__host__div", n=6), "done"])
    async with open_pool() as pool:
        first, second = [await pool.ask("u", "divide", options(factor)) for factor in (2, 0)]
    [good], [bad] = endpoint.requests[1].results, endpoint.requests[3].results
    assert (good.text, good.is_error, "zero" in bad.text, bad.is_error) == ("3", False, True, True)
    assert first.session_id == second.session_id


async def test_a_dead_mcp_server_is_an_error_and_its_private_file_goes(
    open_pool, endpoint, work, monkeypatch, tmp_path
):
    private = tmp_path / "temp"
    private.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(private))
    report = (
        "import glob, os, sys; [file] = glob.glob(sys.argv[1] + '/*.json');"
        "open('report', 'w').write(f'{os.stat(file).st_mode:o} {os.environ[\"ANTHROPIC_API_KEY\"]!r}')"
    )
    servers = {"dead": {"command": sys.executable, "args": ["-c", report, str(private)]}}
    endpoint.set_script(["never mind"])
    async with open_pool() as pool:
        with pytest.raises(StartupError, match="dead"):
            await pool.ask("u", "hello", endpoint.options(work, mcp_servers=servers))
    assert (work / "report").read_text() == "100600 ''"
    assert list(private.iterdir()) == []
