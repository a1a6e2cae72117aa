import pytest

from knowledge import Citation, Claim, FactLedger, Reading, content_hash

TEXT = b"one\ntwo\nthree\nfour\n"
LOCATION = {"source": "docs", "path": "a.txt", "hash": content_hash(TEXT)}


@pytest.fixture
def sources(tmp_path):
    (tmp_path / "a.txt").write_bytes(TEXT)
    return {"docs": tmp_path}


def record_claim(sources, read=((1, 3),), **changes):
    ledger = FactLedger().with_readings(Reading(**LOCATION, first=first, last=last) for first, last in read)
    citation = Citation(**{**LOCATION, "first": 2, "last": 3, "excerpt": "two three", **changes})
    after, fact = ledger.record_claim(Claim(statement="It counts.", verdict="confirmed", citations=[citation]), sources)
    assert (ledger.facts, after.facts) == ((), (fact,))
    return fact


@pytest.mark.parametrize("read", [[(1, 3)], [(3, 4), (1, 2)]])
def test_a_claim_about_lines_that_were_read_keeps_its_verdict(sources, read):
    fact = record_claim(sources, read)
    assert (fact.verdict, str(fact.evidence[0])) == ("confirmed", "docs/a.txt:2-3")


@pytest.mark.parametrize(
    "changes",
    [
        {"read": []},
        {"read": [(1, 2), (4, 4)]},
        {"last": 4},
        {"first": 0},
        {"hash": "0" * 16},
        {"excerpt": "four"},
        {"excerpt": " "},
    ],
)
def test_any_other_claim_is_unknown_and_says_why(sources, changes):
    fact = record_claim(sources, **changes)
    assert (fact.verdict, fact.evidence) == ("unknown", [])
    assert "docs/a.txt" in fact.reason


def test_a_file_that_changed_after_it_was_read_proves_nothing(sources):
    (sources["docs"] / "a.txt").write_bytes(TEXT + b"five\n")
    assert "changed" in record_claim(sources).reason


def test_a_verdict_without_citations_is_unknown(sources):
    assert FactLedger().record_claim(Claim(statement="So.", verdict="contradicted"), sources)[1].verdict == "unknown"
