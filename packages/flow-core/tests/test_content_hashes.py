import hashlib
import os

import pytest

from flow_core import BlobStore, DamagedFile, hash_directory


def test_equal_contents_share_one_blob_named_by_its_sha256(tmp_path):
    blobs, expected = BlobStore(tmp_path / "blobs"), hashlib.sha256("页".encode()).hexdigest()
    assert blobs.store_files({"a": "页", "b": "页".encode()}) == {"a": expected, "b": expected}
    assert os.listdir(blobs.directory) == [expected]
    assert blobs.read_text(expected) == "页"


def test_a_modified_blob_is_refused(tmp_path):
    content_hash = BlobStore(tmp_path).store_content("original")
    (tmp_path / content_hash).write_text("modified")
    with pytest.raises(DamagedFile, match=content_hash):
        BlobStore(tmp_path).read_bytes(content_hash)


def test_a_directory_is_hashed_by_content_without_reading_special_files(tmp_path):
    for path in ("src/deep/a.txt", ".git/HEAD", "src/node_modules/b.js"):
        (tmp_path / path).parent.mkdir(parents=True)
        (tmp_path / path).write_text("a")
    os.mkfifo(tmp_path / "fifo")
    (tmp_path / "dangling").symlink_to("missing")
    assert hash_directory(tmp_path) == {"dangling": "", "fifo": "", "src/deep/a.txt": hashlib.sha256(b"a").hexdigest()}
    assert list(hash_directory(tmp_path, excluded={"src"})) == [".git/HEAD", "dangling", "fifo"]
    assert hash_directory(tmp_path / "missing") == {}
