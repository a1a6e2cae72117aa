from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge import (
    Entry,
    Evidence,
    KnowledgeBase,
    KnowledgeError,
    Layer,
    RevisionConflict,
    dump_entry,
    read_entry,
    seal,
)

MANUAL = "Oven 300\nNever go above 250 degrees.\n清洁前先断电。\n"


@pytest.fixture
def manual(tmp_path):
    (tmp_path / "manuals").mkdir()
    (tmp_path / "secret.txt").write_text(MANUAL)
    path = tmp_path / "manuals" / "oven.txt"
    path.write_text(MANUAL)
    return path


@pytest.fixture
def base(tmp_path, manual):
    layers = [Layer("maker", tmp_path / "maker", published=True), Layer("team", tmp_path / "team")]
    return KnowledgeBase([*layers, Layer("mine", tmp_path / "mine")], {"manuals": manual.parent})


def create_evidence(**changes):
    return Evidence(**{"source": "manuals", "path": "oven.txt", "lines": "2", **changes})


def create_entry(evidence=None, degrees=250):
    return Entry(stack="kitchen", key="limit", payload={"degrees": degrees}, evidence=[evidence or create_evidence()])


def get_effective_degrees(base):
    record = base.view("kitchen").effective.get("limit")
    return record and record.entry.payload["degrees"]


def assert_rejected(base, evidence, expected_reason):
    stored = base.submit(create_entry(evidence), "team")
    assert stored.status == "rejected"
    assert expected_reason in stored.reasons[0]
    assert get_effective_degrees(base) is None


def test_true_evidence_is_admitted_and_gets_its_hash(base):
    stored = base.submit(create_entry(), "team")
    assert (stored.status, len(stored.evidence[0].sha256), get_effective_degrees(base)) == ("admitted", 64, 250)


@pytest.mark.parametrize("lines", ["0-1", "3-2", "2-4", "99"])
def test_a_range_that_the_file_does_not_have_is_refused(base, lines):
    assert_rejected(base, create_evidence(lines=lines), "which has 3 lines")


def test_a_wrong_line_range_is_refused_by_its_hash_or_its_excerpt(base):
    assert_rejected(base, seal(create_evidence(), base.sources).model_copy(update={"lines": "1"}), "differs")
    assert_rejected(base, create_evidence(lines="1", excerpt="250 degrees"), "does not hold")


def test_a_changed_file_is_refused(base, manual):
    sealed = seal(create_evidence(), base.sources)
    manual.write_text(MANUAL.replace("250", "230"))
    assert_rejected(base, sealed, "differs")


def test_a_missing_file_is_refused(base):
    assert_rejected(base, create_evidence(path="fridge.txt"), "does not exist")


def test_a_path_outside_the_fact_sources_is_refused(base, manual, tmp_path):
    (manual.parent / "link.txt").symlink_to(tmp_path / "secret.txt")
    for path in ["../secret.txt", str(tmp_path / "secret.txt"), "link.txt", "C:/secret.txt"]:
        assert_rejected(base, create_evidence(path=path), "outside")
    assert_rejected(base, create_evidence(source="elsewhere"), "not a fact source")


def test_an_entry_without_evidence_is_refused(base):
    assert base.judge(Entry(stack="kitchen", key="limit", payload={})).reasons == ["It cites no evidence."]


def test_a_status_written_by_hand_does_not_admit(base, tmp_path):
    (tmp_path / "team").mkdir()
    (tmp_path / "team" / "limit.yaml").write_text(dump_entry(create_entry().model_copy(update={"status": "admitted"})))
    assert get_effective_degrees(base) is None


def test_an_entry_is_stale_exactly_while_its_lines_differ(base, manual):
    base.submit(create_entry(), "team")
    manual.write_text(MANUAL.replace("250", "230"))
    assert [record.entry.status for record in base.view("kitchen").records] == ["stale"]
    assert get_effective_degrees(base) is None
    manual.write_bytes(b"\xef\xbb\xbf" + (MANUAL + "More.\n").replace("\n", "\r\n").encode())
    assert get_effective_degrees(base) == 250


def test_revisions_are_kept_and_a_repeat_adds_none(base):
    base.submit(create_entry(), "team")
    base.submit(create_entry(), "team")
    stored = base.submit(create_entry(degrees=240), "team", expected_revision=1)
    assert (stored.revision, [old.payload for old in stored.history]) == (2, [{"degrees": 250}])
    with pytest.raises(RevisionConflict):
        base.submit(create_entry(degrees=1), "team", expected_revision=1)


def test_neither_a_proposal_nor_a_refusal_displaces_what_was_admitted(base):
    base.submit(create_entry(), "team")
    base.submit(create_entry(create_evidence(path="none"), degrees=1), "team")
    assert base.propose(create_entry(degrees=240), "team").status == "proposed"
    assert get_effective_degrees(base) == 250
    base.admit("kitchen", "limit", "team")
    assert get_effective_degrees(base) == 240
    base.reject("kitchen", "limit", "team", "The oven is gone.")
    assert get_effective_degrees(base) is None


def test_a_later_layer_wins_and_the_conflict_is_reported(base):
    base.submit(create_entry(), "team")
    base.submit(create_entry(degrees=240), "mine")
    [conflict] = base.view("kitchen").conflicts
    assert (conflict.winner.layer, get_effective_degrees(base)) == ("mine", 240)


def test_within_one_layer_neither_side_of_a_conflict_counts(base, tmp_path):
    base.submit(create_entry(), "team")
    (tmp_path / "team" / "copy.yaml").write_text(dump_entry(base.judge(create_entry(degrees=240))))
    assert base.view("kitchen").conflicts[0].winner is None
    assert get_effective_degrees(base) is None


def test_a_published_layer_is_not_written(base):
    with pytest.raises(KnowledgeError, match="no writable layer named maker"):
        base.submit(create_entry(), "maker")


def test_a_damaged_file_is_named_with_its_line_and_never_overwritten(base):
    base.submit(create_entry(), "team")
    [record] = base.view("kitchen").records
    damaged = record.path.read_text().replace("evidence:", "evidnce:")
    record.path.write_text(damaged)
    [error] = base.view("kitchen").unreadable
    assert error.line == damaged.split("\n").index("evidnce:") + 1
    assert "Did you mean evidence?" in error.reason
    with pytest.raises(KnowledgeError):
        base.submit(create_entry(), "team")
    assert record.path.read_text() == damaged


@pytest.mark.parametrize("payload", ["[" * 100_000, "{a: &a [1], b: [" + "*a, " * 31 + "]}"], ids=["deep", "aliases"])
def test_a_file_past_the_limits_is_refused(tmp_path, payload):
    (path := tmp_path / "entry.yaml").write_text(f"stack: s\nkey: k\npayload: {payload}")
    with pytest.raises(KnowledgeError, match=r":3: .* nest"):
        read_entry(path)


def test_concurrent_submissions_each_get_a_revision(base):
    with ThreadPoolExecutor(4) as pool:
        stored = list(pool.map(lambda degrees: base.submit(create_entry(degrees=degrees), "team"), range(8)))
    assert sorted(one.revision for one in stored) == list(range(1, 9))


words = st.text() | st.sampled_from(["on", "no", "true", "1", "2024-01-01", "~", "a\n b \n"])


@given(payload=st.dictionaries(words, words | st.booleans() | st.integers() | st.none()))
def test_any_payload_survives_its_file(tmp_path_factory, payload):
    path = tmp_path_factory.mktemp("entry") / "entry.yaml"
    path.write_text(dump_entry(Entry(stack="s", key="k", payload=payload)), "utf-8")
    assert read_entry(path).payload == payload
