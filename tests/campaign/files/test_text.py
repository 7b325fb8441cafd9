import errno
import sqlite3
import unicodedata
from contextlib import closing, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.errors import Refused
from campaign.files.text import decode, read_text, write_new

TEXT = "nom;cœur\nFrançois d’Épée;2\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_way_of_saving_gives_the_same_text(encoding, ending):
    assert decode(TEXT.replace("\n", ending).encode(encoding)) == TEXT


def test_big_endian_with_a_mark_and_decomposed_accents():
    assert decode(("\ufeff" + unicodedata.normalize("NFD", TEXT)).encode("utf-16-be")) == TEXT


@pytest.mark.parametrize(
    "data", [b"name,ha\nAnn\0,22\n", b"name,ha\nAnn\x01,22\n", b"add Ann\n" + "add Bob\n".encode("utf-16-le")]
)
def test_damaged_text_is_not_taken_for_utf_16(data):
    with pytest.raises(Refused, match="it is damaged"):
        decode(data)


def test_a_file_of_two_encodings_is_refused_with_the_line():
    with pytest.raises(Refused, match="Line 2"):
        decode("Épée\n".encode() + "Épée\n".encode("cp1252"))


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\x03\x04\x14\x08", bytes(64), b"\xff\xfea"]
)
def test_binary_data_is_refused(data):
    with pytest.raises(Refused, match="not a text file"):
        decode(data)


@given(st.binary())
def test_any_bytes_give_clean_text_or_a_refusal(data):
    with suppress(Refused):
        assert not {"\r", "\0"} & set(decode(data))


def test_a_file_is_read_up_to_the_limit(tmp_path):
    path = tmp_path / "party.csv"
    path.write_bytes(b"12345")
    assert read_text(path, limit=5) == "12345"
    with pytest.raises(Refused, match="limit"):
        read_text(path, limit=4)


def test_what_cannot_be_read_is_named(tmp_path):
    (tmp_path / "image").write_bytes(bytes(8))
    (tmp_path / "loop").symlink_to("loop")
    causes = {"absent": "no file", "": "is a folder", "image": "image: This is not", "loop": "cannot be read"}
    for name, cause in causes.items():
        with pytest.raises(Refused, match=cause):
            read_text(tmp_path / name)


def test_an_existing_file_is_replaced_only_on_request_and_stays_private(tmp_path):
    path = tmp_path / "log.csv"
    write_new(path, b"first")
    path.chmod(0o600)
    with pytest.raises(Refused) as refusal:
        write_new(path, b"second")
    assert "--overwrite" in refusal.value.hint
    assert path.read_bytes() == b"first"
    write_new(path, iter([b"sec", b"ond"]), overwrite=True)
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"second", 0o600)
    assert list(tmp_path.iterdir()) == [path]


def test_a_database_is_never_overwritten(tmp_path):
    path = tmp_path / "ankh.campaign"
    with closing(sqlite3.connect(path)) as database:
        database.execute("create table entry (number)")
    before = path.read_bytes()
    with pytest.raises(Refused, match="never overwritten"):
        write_new(path, b"text", overwrite=True)
    assert path.read_bytes() == before


def test_a_failure_half_way_leaves_the_old_file(tmp_path):
    def chunks():
        yield b"half"
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "log.csv"
    path.write_bytes(b"old")
    with pytest.raises(Refused, match="No space"):
        write_new(path, chunks(), overwrite=True)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(("name", "cause"), [("absent/log.csv", "cannot be written"), ("", "is a folder")])
def test_a_place_that_cannot_be_written_is_refused(tmp_path, name, cause):
    with pytest.raises(Refused, match=cause):
        write_new(tmp_path / name, b"text", overwrite=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    ["nom\nZoé\n", "août", "é", "nom;€\n«É»;½\n", "x=ééééééé\n", "là\xa0: dû", "name,ha,en\n€,2,1\n", ""],
)
def test_a_few_words_are_enough(text, encoding):
    assert decode(text.encode(encoding)) == text
