import re
from pathlib import Path

import pytest
from tests.support.scripted_workers import TOKEN_VARIABLE, configure_models

from v2r.config.models import WORKER_KINDS, get_models_path, load_models
from v2r.core.errors import UserError
from v2r.workers.claude.doctor import check_models
from v2r.workers.claude.survey import open_researcher

CLEAN = "# 模型\nprofiles:\n  main: {model: m, token_env: KEY}\nkinds: {default: main}\n"
MANUAL = Path(__file__).parents[4] / "docs" / "models.md"


def write_and_load(home, text):
    home.root.mkdir(exist_ok=True)
    get_models_path(home).write_bytes(text.encode())
    return load_models(home)


def test_a_key_in_the_environment_configures_nothing(home, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "dummy")
    assert not any(map(load_models(home).has_route, WORKER_KINDS))
    assert open_researcher(home, "app", "vue2→react", []) is None


def test_a_file_with_a_byte_order_mark_and_crlf_reads_like_the_clean_one(home):
    assert write_and_load(home, "\ufeff" + CLEAN.replace("\n", "\r\n")) == write_and_load(home, CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("token_env", "tokenenv", r"models.yaml:3: .*did you mean 'token_env'"),
        ("default", "normalize", "Did you mean 'normalise'"),
        ("kinds:", "claude_code: claude\nkinds:", "the whole path"),
        ("KEY", "sk-ant-secret", "never the token itself"),
        ("kinds: {default: main}", "", "add 'kinds: {default: main}'"),
        ("KEY}\nkinds: {default", "KEY, api: openai}\nkinds: {transcode", "needs 'api: anthropic'"),
    ],
)
def test_a_mistake_gets_its_cause(home, old, new, message):
    with pytest.raises(UserError, match=message) as caught:
        write_and_load(home, CLEAN.replace(old, new))
    assert "sk-ant-secret" not in str(caught.value)


def test_each_configuration_in_the_manual_is_valid(home):
    examples = re.findall(r"```yaml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert len(examples) >= 3
    for example in examples:
        models = write_and_load(home, example)
        assert not models.profiles or all(map(models.has_worker, WORKER_KINDS))


def test_the_doctor_checks_each_profile_and_the_program_and_sends_nothing(home, endpoint, monkeypatch):
    configure_models(home.root, endpoint)
    checks = {check.name: check for check in check_models(home)}
    assert checks.keys() == {"model transcode", "model strong", "model spare", "Claude Code"}
    assert all(check.ok for check in checks.values())

    monkeypatch.delenv(TOKEN_VARIABLE)
    configure_models(home.root, endpoint, claude_code=str(home.root / "missing"))
    profile, *_, program = check_models(home)
    assert (profile.ok, TOKEN_VARIABLE in profile.fix, program.ok, endpoint.requests) == (False, True, False, [])
