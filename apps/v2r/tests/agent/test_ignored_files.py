from tests.support.scripted_chat import get_tool_results

from model_router.testing import Answer, Call


def test_a_file_that_the_source_ignores_is_neither_read_nor_found(chat, company):
    source = company.source
    with (source / ".gitignore").open("a") as rules:
        rules.write("\nkeys.js\n")
    (source / "src/keys.js").write_text("export const key = 'planted-key'")
    (source / "src/public.js").write_text("export const key = 'planted-public'")
    calls = [Call("Read", {"path": "src/keys.js"}), Call("Grep", {"pattern": "planted-"})]
    conversation = chat([Answer(calls=calls), "Done."], project="company")
    conversation.send_message("Go.")
    refusal, matches = get_tool_results(conversation.last_request)
    assert "no model reads" in refusal
    assert "planted-public" in matches and "planted-key" not in matches
