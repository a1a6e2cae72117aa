import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from model_router import Budget, BudgetExceeded, ConfigurationError, Limits, Profile, RetryRule, Router, Spend, Usage

PLAIN = {"model": "m", "token_env": "KEY"}
PRICED = Profile(**PLAIN, prices={"input": 1, "output": 2})


def test_a_kind_goes_to_its_profile_then_its_fallbacks_and_others_to_the_default():
    profiles = {
        "a": {**PLAIN, "model": "a", "fallbacks": ["b"], "stronger": "c"},
        "b": {**PLAIN, "model": "b"},
        "c": {**PLAIN, "model": "c"},
    }
    router = Router(profiles=profiles, kinds={"draft": "a", "default": "b"})
    assert [profile.model for profile in router.route("draft")] == ["a", "b"]
    assert [profile.model for profile in router.route("draft", stronger=True)] == ["c"]
    assert [profile.model for profile in router.route("other")] == ["b"]


def test_an_empty_table_serves_nothing():
    with pytest.raises(ConfigurationError, match="No model"):
        Router().route("draft")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"profiles": {"a": {**PLAIN, "falbacks": []}}}, "did you mean 'fallbacks'"),
        ({"profiles": {"small": PLAIN}, "kinds": {"draft": "smal"}}, "did you mean 'small'"),
        ({"profiles": {"a": {"model": "m", "token_env": "sk-secret"}}}, "never the token itself"),
        ({"profiles": {"a": {**PLAIN, "token": "sk-secret"}}}, "did you mean 'token_env'"),
        ({"profiles": {"a": {**PLAIN, "endpoint": "https://me:sk-secret@example.com"}}}, "no password"),
        ({"profiles": {"a": {"model": "m"}}}, "needs token_env"),
        ({"limits": {"run": {"money": float("inf")}}}, "finite"),
    ],
)
def test_a_wrong_table_is_refused_with_the_cause_and_without_its_secrets(table, message):
    with pytest.raises(ValidationError, match=message) as caught:
        Router.model_validate(table)
    assert "sk-secret" not in str(caught.value)


def test_delays_double_up_to_a_ceiling_and_respect_retry_after():
    rule = RetryRule(attempts=10, first_delay=1, longest_delay=20)
    assert 1 <= rule.get_delay(429, 1) <= 1.25
    assert 4 <= rule.get_delay(None, 3) <= 5
    assert (rule.get_delay(500, 9), rule.get_delay(429, 1, retry_after=7)) == (20, 7)
    assert (rule.get_delay(500, 10), rule.get_delay(400, 1)) == (None, None)


@pytest.mark.parametrize("scope", ["turn", "unit", "run"])
@pytest.mark.parametrize("limit", [{"tokens": 1_000_000}, {"money": 1}])
def test_each_limit_stops_exactly_its_own_scope(scope, limit):
    budget = Budget(Limits(**{scope: limit}))
    meter = budget.turn("a")
    meter.charge_usage(PRICED, Usage(input=1_000_000))
    stopped = []
    for candidate in (meter, budget.turn("a"), budget.turn("b")):
        try:
            candidate.check_limits(PRICED)
        except BudgetExceeded as error:
            stopped.append((error.scope, error.measure))
    assert stopped == [(scope, *limit)] * {"turn": 1, "unit": 2, "run": 3}[scope]


def test_a_profiles_own_limit_replaces_only_that_scope():
    profile = Profile(**PLAIN, limits={"turn": {"tokens": 1000}})
    meter = Budget(Limits(turn={"tokens": 5}, run={"tokens": 20})).turn("a")
    meter.charge_usage(profile, Usage(input=10))
    meter.check_limits(profile)
    meter.charge_usage(profile, Usage(input=10))
    with pytest.raises(BudgetExceeded, match="run"):
        meter.check_limits(profile)


def test_charges_are_shared_through_the_file_and_survive_a_torn_line(tmp_path):
    path = tmp_path / "spend.jsonl"
    first, second = Budget(path=path), Budget(path=path)
    first.turn("页").charge_usage(PRICED, Usage(input=1_000_000))
    with path.open("ab") as file:
        file.write(b'{"unit": "to')
    assert second.spent("页") == Spend(tokens=1_000_000, money=1)
    second.turn("页").charge_usage(PRICED, Usage(output=1_000_000))
    assert first.spent() == Budget(path=path).spent() == Spend(tokens=2_000_000, money=3)


@given(st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 10**6))))
def test_the_units_add_up_to_the_run(charges):
    budget = Budget()
    for unit, tokens in charges:
        budget.turn(unit).charge_usage(PRICED, Usage(cache_read=tokens))
    total = sum(tokens for _, tokens in charges)
    assert sum(spend.tokens for spend in budget.get_spend_by_unit().values()) == budget.spent().tokens == total
    assert budget.spent().money == pytest.approx(total / 10**6)
