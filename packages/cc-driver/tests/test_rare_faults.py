"""Faults that the real program can't be made to show, and the parts that need no process."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cc_driver import ApiError, Frame, Options, Pool, StartupError, read_trail
from cc_driver.command import RESERVED_FLAGS, build_environment, remove_reserved_flags
from cc_driver.frames import parse_frame
from cc_driver.identity import ProcessId

pytestmark = pytest.mark.anyio


@pytest.fixture
def options(work):
    return Options(cwd=work, model="none")


@pytest.mark.parametrize(
    ("behaviour", "message"), [("old", "2.0.1"), ("stranger", "not Claude Code"), ("no-handshake", "handshake")]
)
async def test_a_mismatch_fails_before_any_prompt(open_fake, options, behaviour, message):
    with pytest.raises(StartupError, match=message):
        async with open_fake(behaviour) as pool:
            await pool.ask("u", "hello", options)


async def test_a_missing_program_is_named(tmp_path):
    with pytest.raises(StartupError, match="nothing-here can't be run"):
        await Pool(tmp_path / "nothing-here", tmp_path).__aenter__()


async def test_a_lazy_program_is_located_once_at_the_first_turn(tmp_path, options):
    calls = []

    def locate_program():
        calls.append(None)
        return tmp_path / "nothing-here"

    async with Pool(locate_program, tmp_path) as pool:
        assert calls == []
        for unit in ("a", "b"):
            with pytest.raises(StartupError, match="nothing-here can't be run"):
                await pool.ask(unit, "hello", options)
    assert len(calls) == 1


async def test_noise_unknown_frames_a_flood_of_errors_and_an_unasked_result_end_no_turn(open_fake, options):
    async with open_fake("noisy") as pool:
        answer = await pool.ask("u", "mine", options)
    assert (answer.text, answer.usage.input) == ("mine", 7)
    trail = list(read_trail(pool.get_directory("u") / "trail.jsonl"))
    assert {"noise", "new_kind"} <= {entry["out"]["type"] for entry in trail if "out" in entry}
    assert sum(entry.get("err", "").count("x") for entry in trail) == 3_000_000


async def test_a_missing_result_is_recovered_and_not_made_up(open_fake, options):
    async with open_fake("forgets-result", stall_seconds=1) as pool:
        assert (await pool.ask("u", "the task", options)).text.endswith("\n\nthe task")


async def test_the_watchdog_allows_for_an_announced_delay(open_fake, options):
    async with open_fake("retries-itself", stall_seconds=3, recoveries=0) as pool:
        assert (await pool.ask("u", "delayed", options)).text == "delayed"


async def test_a_process_that_never_exits_is_killed(open_fake, options):
    async with open_fake("never-exits") as pool:
        await pool.ask("u", "hello", options)
        worker = ProcessId.from_pid(pool.get_pid("u"))
    assert worker.find_process() is None


@pytest.mark.parametrize(("behaviour", "wait"), [("subscription-limit", 500), ("limit-in-words", 0)])
async def test_a_rate_limit_with_no_status_is_recognised(open_fake, options, behaviour, wait):
    async with open_fake(behaviour) as pool:
        with pytest.raises(ApiError) as caught:
            await pool.ask("u", "hello", options)
    assert (caught.value.status, caught.value.retry_after) == (429, pytest.approx(wait, rel=0.1))


@pytest.mark.parametrize("behaviour", ["other-account", "other-account-in-turn"])
async def test_another_accounts_session_is_replaced_by_a_new_one(open_fake, options, behaviour):
    for prompt in ("first", "second"):
        async with open_fake(behaviour) as pool:
            answer = await pool.ask("u", prompt, options, context=lambda: "So far")
    assert (answer.rebuilt, answer.text.startswith("So far"), answer.text.endswith("second")) == (True, True, True)


async def test_no_other_error_gives_up_a_session(open_fake, options, stored):
    async with open_fake("broken-resume") as pool:
        first = await pool.ask("u", "first", options)
    async with open_fake("broken-resume") as pool:
        with pytest.raises(StartupError, match="disk is full"):
            await pool.ask("u", "second", options, context=pytest.fail)
    assert stored()["session_id"] == first.session_id


async def test_a_damaged_session_file_is_reported_and_kept(open_fake, options, tmp_path):
    (tmp_path / "pool/u").mkdir(parents=True)
    (tmp_path / "pool/u/session.json").write_text('{"version": 2}')
    async with open_fake("plain") as pool:
        with pytest.raises(StartupError, match="version is 2"):
            await pool.ask("u", "hello", options)


def test_only_a_login_gets_the_users_home_and_only_a_remote_endpoint_a_proxy(monkeypatch, tmp_path):
    for name in ("HOME", "HTTPS_PROXY", "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"):
        monkeypatch.setenv(name, "the user's")

    def list_inherited(**fields):
        env = build_environment(Options(cwd=tmp_path, model="m", **fields), tmp_path)
        return {name for name, value in env.items() if value == "the user's"}

    assert list_inherited(login=True) == {"HOME", "HTTPS_PROXY"}
    assert list_inherited(endpoint="http://127.0.0.1:1") == set()


@given(st.lists(st.sampled_from([*sorted(RESERVED_FLAGS), "--model=x", "-rid", "--effort", "high", "--"])))
def test_no_protocol_flag_or_its_value_survives_in_extra_arguments(extra):
    remaining = list(remove_reserved_flags(extra))
    assert set(remaining) <= {"--effort", "high"}
    assert remaining.count("--effort") == extra.count("--effort")
    assert remaining[:1] != ["high"]


KINDS = ["assistant", "user", "system", "result", "stream_event", "rate_limit_event", "control_response"]
KEYS = st.sampled_from(["message", "content", "subtype", "event", "type", "errors", "response", "permission_denials"])
VALUES = st.recursive(st.none() | st.integers(0, 9) | st.text(), lambda v: st.lists(v) | st.dictionaries(KEYS, v))


@given(st.sampled_from(KINDS), st.dictionaries(KEYS, VALUES), st.binary())
def test_any_line_is_a_frame(kind, fields, junk):
    assert parse_frame(json.dumps({**fields, "type": kind}).encode()).raw["type"] == kind
    assert isinstance(parse_frame(junk), Frame)


def test_half_an_emoji_does_not_lose_a_result():
    assert parse_frame(b'{"type": "result", "result": "cut \\ud83d"}').text == "cut ?"
