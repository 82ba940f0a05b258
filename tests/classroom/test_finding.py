import io
import os
import zipfile

import pytest

from tutor.classroom import formats
from tutor.classroom.grading import folder_scan as finding
from tutor.classroom.grading.folder_scan import find_files

OURS = formats.pack(formats.HAND_IN, {"padding": "x" * 9000}).encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "class").mkdir()
    return tmp_path / "class"


def test_files_are_found_by_content_in_folders_and_archives(folder):
    (folder / "a" / "b").mkdir(parents=True)
    (folder / "a" / "b" / "renamed.txt").write_bytes(OURS)
    inner = zipped({"x\\y.handin": OURS, "../../out.handin": OURS})
    (folder / "download").write_bytes(zipped({"Ann_1/inner.zip": inner, "Ann_1/": ""}))
    assert {found.name: found.data for found in find_files(folder)} == {
        "a/b/renamed.txt": OURS,
        "download/Ann_1/inner.zip/x/y.handin": OURS,
        "download/Ann_1/inner.zip/../../out.handin": OURS,
    }


def test_litter_is_passed_over(folder):
    for name in (".DS_Store", "Thumbs.db", "~$roster.xlsx", "._a.handin"):
        (folder / name).write_bytes(b"x")
    (folder / "all.zip").write_bytes(zipped({"__MACOSX/._a": b"x", "a": OURS}))
    assert [found.name for found in find_files(folder)] == ["all.zip/a"]


def troubles(folder):
    return {found.name: found.trouble for found in find_files(folder)}


def test_a_damaged_member_does_not_stop_the_others(folder):
    data = zipped({"a": OURS, "b": OURS}, zipfile.ZIP_STORED)
    (folder / "all.zip").write_bytes(data.replace(b"xxxx", b"yyyy", 1))
    (folder / "cut.zip").write_bytes(data[:500])
    found = troubles(folder)
    assert "damaged" in found["all.zip/a"] and "damaged" in found["cut.zip"]
    assert found["all.zip/b"] == ""


def test_archives_that_cannot_be_read_say_why(folder):
    data = OURS
    for _ in range(4):
        data = zipped({"z": data})
    (folder / "deep").write_bytes(data)
    (folder / "lzma").write_bytes(zipped({"a": OURS}, zipfile.ZIP_LZMA))
    (folder / "rar").write_bytes(b"Rar!\x1a\x07")
    locked = bytearray(zipped({"a": OURS}))
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    (folder / "locked").write_bytes(locked)
    found = troubles(folder)
    assert "only 3 deep" in found["deep/z/z/z"]
    assert "unusual" in found["lzma/a"]
    assert "only zip" in found["rar"]
    assert "password" in found["locked/a"]


def test_an_archive_stops_at_its_allowance_and_the_next_has_its_own(folder, monkeypatch):
    monkeypatch.setattr(finding, "MOST_UNPACKED", 3 * len(OURS) - 1)
    (folder / "a.zip").write_bytes(zipped({str(number): OURS for number in range(50)}))
    (folder / "b.zip").write_bytes(zipped({"0": OURS}))
    found = troubles(folder)
    assert list(found) == ["a.zip/0", "a.zip/1", "a.zip/10", "a.zip", "b.zip/0"]
    assert "too large" in found["a.zip"]


def test_only_a_little_of_a_huge_file_is_read(folder):
    (folder / "big.zip").write_bytes(zipped({"a": OURS + bytes(8 << 20), "b": bytes(8 << 20)}))
    assert [len(found.data) >> 20 for found in find_files(folder)] == [1, 0]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs pipes and links")
def test_pipes_and_loops_do_not_hang(folder):
    os.mkfifo(folder / "pipe")
    (folder / "loop").symlink_to(folder)
    assert all(troubles(folder)[name] for name in ("pipe", "loop"))
