import json

import pytest

from v2r.browser.network.har import Har
from v2r.core.errors import UserError


def create_har(directory, *entries):
    (directory / "a.har").write_text(json.dumps({"log": {"entries": entries}}))
    return Har(directory / "a.har")


def create_entry(path, **fields):
    return {"request": {"method": "GET", "url": f"http://localhost{path}"}, **fields}


def test_requests_that_were_never_answered_spoil_nothing(tmp_path):
    answered = create_entry("/a", response={"status": 200, "content": {"mimeType": None, "text": "é"}})
    har = create_har(tmp_path, create_entry("/b"), create_entry("/c", response={}), answered)
    assert har.find_response("GET", "/a", b"").text == "é"
    assert [har.find_response("GET", path, b"") for path in ("/b", "/c")] == [None, None]


@pytest.mark.parametrize(("path", "text"), [("[/a", "b2s="), ("/a", "b2sé")])
def test_a_damaged_entry_is_named_when_the_file_is_read(tmp_path, path, text):
    with pytest.raises(UserError, match="entry 1 is invalid"):
        create_har(
            tmp_path,
            create_entry("/b"),
            create_entry(path, response={"status": 200, "content": {"encoding": "base64", "text": text}}),
        )
