import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coverage_ledger import Claim, Item, Ledger, LedgerError, LineMap, Range, audit

ITEMS = [Item("rent", 1, 2, frozenset({"900"})), Item("pets", 3, 3)]
TARGETS = {"out": ["pay 900", "ask first"]}


def create_claim(item="rent", start=1, end=2, **changes):
    fields = {"source_hash": "h", "author": "a", "targets": (Range("out", 1, 1),)} | changes
    return Claim(item=item, start=start, end=end, **fields)


PETS = create_claim("pets", 3, 3)


@pytest.mark.parametrize(
    ("claims", "kinds"),
    [
        ([create_claim(), PETS], []),
        ([create_claim(targets=(), reason="paid by another"), PETS], []),
        ([create_claim()], ["hole"]),
        ([create_claim(), create_claim(author="b"), PETS], ["overlap"]),
        ([create_claim(end=3), PETS], ["overlap"]),
        ([create_claim(source_hash="old"), PETS], ["stale", "hole"]),
        ([create_claim(), PETS, create_claim("other", 9, 9)], ["unknown-item"]),
        ([create_claim(targets=(Range("out", 2, 3),)), PETS], ["missing-target"]),
        ([create_claim(targets=(Range("out", 0, 1),)), PETS], ["missing-target"]),
        ([create_claim(targets=(Range("gone", 1, 1),)), PETS], ["missing-target"]),
        ([create_claim(targets=(Range("out", 2, 2),)), PETS], ["not-held"]),
        ([create_claim(targets=()), PETS], ["unapproved-drop"]),
    ],
)
def test_the_audit_names_what_is_wrong_with_claims(claims, kinds):
    assert [problem.kind for problem in audit(ITEMS, claims, "h", TARGETS)] == kinds


def test_a_transaction_that_raises_changes_nothing(tmp_path):
    with pytest.raises(KeyError), Ledger(tmp_path).transaction() as transaction:
        transaction.add("a", [create_claim()])
        raise KeyError
    assert Ledger(tmp_path).list_sources() == []


def test_concurrent_writers_lose_no_claim(tmp_path):
    def add_claim(number):
        with Ledger(tmp_path).transaction() as transaction:
            transaction.add("a", [create_claim(str(number))])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_claim, range(12)))
    assert {int(stored.item) for stored in Ledger(tmp_path).claims("a")} == set(range(12))


def test_a_copy_holds_the_ledger_as_it_was_then(tmp_path):
    ledger = Ledger(tmp_path / "one")
    with ledger.transaction() as transaction:
        transaction.add("a", [create_claim()])
    timestamp = time.time_ns()
    with ledger.transaction() as transaction:
        transaction.replace_claims("a", [PETS])
    assert ledger.copy(tmp_path / "two", timestamp).claims("a") == [create_claim()]
    assert ledger.claims("a") == [PETS]


def test_repeating_the_same_claims_adds_no_transaction(tmp_path):
    for _ in range(2):
        with Ledger(tmp_path).transaction() as transaction:
            transaction.replace_claims("a", [create_claim()])
    assert Ledger(tmp_path).revision == 1


def test_a_torn_entry_is_named_and_kept(tmp_path):
    with Ledger(tmp_path).transaction() as transaction:
        transaction.add("a", [create_claim()])
    entry = next((tmp_path / "log").glob("*.json"))
    entry.write_text('{"version": 1, "ti')
    with pytest.raises(LedgerError, match=entry.name), Ledger(tmp_path).transaction() as transaction:
        transaction.replace_claims("b", [create_claim()])
    assert entry.read_text() == '{"version": 1, "ti'


@given(st.lists(st.sampled_from(["keep", "delete", "insert"]), max_size=20))
def test_lines_are_followed_through_insertions_and_deletions(edits):
    old = [f"line {number}" for number in range(len(edits))]
    new = []
    for line, edit in zip(old, edits, strict=True):
        new += {"keep": [line], "delete": [], "insert": [f"before {line}", f"  {line}"]}[edit]
    line_map = LineMap(old, new)
    for number, line in enumerate(old, 1):
        if edits[number - 1] != "delete":
            start, end = line_map.map_range(number, number)
            assert [text.strip() for text in new[start - 1 : end]] == [line]
