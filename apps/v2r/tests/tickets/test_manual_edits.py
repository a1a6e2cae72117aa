import pytest

from v2r.core.conversion import ConvertedFile, Link
from v2r.core.gaps import create_gap
from v2r.tickets.store import TicketStore
from v2r.tickets.ticket import Answer

DRAFT = "const a = 1\nconst b = 2\nconst c = 3\nnotMigrated('x')\nconst d = 4\n"
GAP = create_gap("vue-internal", "_vnode", "src/A.vue", 4)


def create_draft(text=DRAFT):
    return ConvertedFile("src/A.vue", {"src/A.tsx": text}, [GAP], [Link(5, 5, "src/A.tsx", 5, 5)])


def convert_draft(store, text=DRAFT):
    [file] = store.apply_manual_edits([create_draft(text)])
    store.sync_with_gaps([file], {"/a": ["src/A.vue"]})
    return file


@pytest.fixture
def store(tmp_path):
    store = TicketStore(tmp_path, "app", "vue2->react", [])
    convert_draft(store)
    store.answer_ticket("_vnode", Answer(decision="hand"), "a test")
    convert_draft(store)
    return store


@pytest.fixture
def edited_path(store):
    return store.manual_edits.directory / "src/A.tsx"


def test_the_gap_blocks_until_the_draft_is_finished_even_with_a_worker(store, edited_path):
    assert "still the compiler's draft" in store.find_blocking_findings(convert_draft(store).gaps, True)[0].fix
    edited_path.write_text("// started\n" + DRAFT)
    assert "A.tsx:5 still holds notMigrated(" in store.find_blocking_findings(convert_draft(store).gaps, True)[0].fix


def test_a_finished_file_takes_the_place_of_the_draft_and_its_links_follow(store, edited_path):
    before = store.compute_fingerprint()
    edited_path.write_text(DRAFT.replace("notMigrated('x')", "first()\nsecond()"))
    file = convert_draft(store)
    assert (file.gaps, file.outputs, file.links[0].target_start) == ([], {"src/A.tsx": edited_path.read_text()}, 6)
    assert store.compute_fingerprint() != before


def test_a_later_change_of_the_source_is_merged_in_and_a_clash_blocks(store, edited_path):
    edited_path.write_text(edited := DRAFT.replace("notMigrated('x')", "mine()"))
    assert convert_draft(store, DRAFT.replace("a = 1", "a = 9")).outputs["src/A.tsx"] == edited.replace(
        "a = 1", "a = 9"
    )
    clashing = convert_draft(store, DRAFT.replace("'x'", "'y'"))
    assert "has changed in lines that you edited" in store.find_blocking_findings(clashing.gaps, False)[0].fix
    assert edited_path.read_text() == edited
