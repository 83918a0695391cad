"""An archive loads like the folder that it was made from."""

import bz2
import gzip
import io
import json
import lzma
import random
import tarfile
import zipfile
from pathlib import Path

import pytest
import zstandard

from dyncent_sql.ingest import archives
from dyncent_sql.ingest.options import ReadOptions
from dyncent_sql.ingest.watcher import Watcher

CASES = Path(__file__).parents[1] / "cases"
ONE, TWO = b"a,b,1600000000\n", b"b c 1600000001\n"
FOLDER = {
    "set/README": b"See, for example, 2020-01-01\n",
    "set/logo.png": b"\x89PNG",
    "set/one.csv": ONE,
    "set/deep/two.txt.bz2": bz2.compress(TWO),
    "__MACOSX/set/._one.csv": b"\0\5\26\7",
}


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(files, *others):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
        for member in others:
            archive.addfile(member)
    return buffer.getvalue()


PACKERS = {
    "zip": zipped,
    "tar": tarred,
    "tar.gz": lambda files: gzip.compress(tarred(files)),
    "tar.bz2": lambda files: bz2.compress(tarred(files)),
    "tar.xz": lambda files: lzma.compress(tarred(files)),
    "tar.zst": lambda files: zstandard.compress(tarred(files)),
}


@pytest.mark.parametrize("kind", PACKERS)
def test_an_archive_is_a_folder(db, write, stored, said, kind):
    path = write(PACKERS[kind](FOLDER), f"data.{kind}")
    db.load(path)
    assert stored("source, target") == [("a", "b"), ("b", "c")]
    assert f"{path}/set/one.csv" in said() and f"{path}/set/README" in said()
    assert db.load(path).stored.sum() == 0


@pytest.mark.parametrize("compress", [bz2.compress, lzma.compress])
def test_a_compressed_file_keeps_its_name(db, write, stored, said, compress):
    path = write(compress(ONE))
    db.load(path)
    assert stored("source, target") == [("a", "b")]
    assert f"{path}: comma-separated" in said()


def test_a_konect_download(db, write, stored):
    db.load(CASES / "download.tsv.toy.tar.bz2")
    assert stored("source, target") == [("1", "2"), ("1", "3"), ("1", "4")]
    files = {
        "x/out.x": b"% sym unweighted\n5 6 1 1262305000\n",
        "x/meta.x": b"name: A toy set\nn3: 1 2 3\ntimeiso: 2010-01-01 to 2011-01-01\n",
        "x/ent.x.user": b"ent dat.name dat.joined\n5 eve 2009-01-01\n",
    }
    assert db.load(write(tarred(files), "x.tar")).stored.tolist() == [1]


def test_a_watched_folder_gets_an_archive(db, write, stored):
    watcher = Watcher([write(zipped(FOLDER), "in/a.zip").parent], ReadOptions())
    assert not watcher.look() and watcher.look()  # once it is at rest
    watcher.load(db.session)
    assert stored("source, target") == [("a", "b"), ("b", "c")]


def test_a_workbook_in_an_archive(db, write):
    book = (CASES / "nodexl-timed.xlsx").read_bytes()
    assert db.load(write(zipped({"a.xlsx": book}), "a.zip")).stored.sum() == 6


def test_the_archive_of_an_x_account(db, write, stored):
    account = {"account": {"username": "ada", "accountId": "1"}}
    tweet = {
        "id_str": "10",
        "full_text": "hi @bo",
        "created_at": "Sat Mar 14 10:30:00 +0000 2020",
        "entities": {"user_mentions": [{"screen_name": "bo", "id_str": "2"}]},
    }
    files = {
        "Your archive.html": "<html>",
        "assets/js/main.js": "f()",
        "data/tweets.js": "window.YTD.tweets.part0 = " + json.dumps([{"tweet": tweet}]),
        "data/account.js": "window.YTD.account.part0 = " + json.dumps([account]),
        "data/tweets_media/1.mp4": b"\0",
    }
    db.load(write(zipped(files), "twitter.zip"))
    assert stored("source, target, kind") == [("ada", "bo", "mention")]


def test_no_path_or_link_in_an_archive_is_followed(db, write, stored, tmp_path):
    link = tarfile.TarInfo("link.csv")
    link.type, link.linkname = tarfile.SYMTYPE, str(write("x,y,1600000002\n"))
    files = {f"{tmp_path}/out.csv": ONE, f"../../..{tmp_path}/up.csv": TWO}
    db.load(write(tarred(files, link), "a.tar"))
    assert stored("source") == [("a",), ("b",)]
    assert [each.name for each in tmp_path.glob("*.csv")] == ["edges.csv"]


def test_names_that_clean_to_one_stay_two_files(db, write, stored):
    db.load(write(zipped({"a b.csv": ONE, "a&b.csv": TWO}), "a.zip"))
    assert stored("source") == [("a",), ("b",)]


@pytest.mark.parametrize("kind", PACKERS)
def test_a_cut_off_archive(write, refusal, kind):
    draw = random.Random(1).random
    rows = "".join(f"{draw()},b,1600000000\n" for _ in range(20_000))
    packed = PACKERS[kind]({"a.csv": rows.encode()})
    message = refusal(write(packed[: len(packed) // 2], f"a.{kind}"))
    assert "damaged or cut off" in message


def test_the_limits(write, refusal, monkeypatch):
    monkeypatch.setattr(archives, "ALWAYS_ALLOWED", 100_000)
    assert "1,000 times its size" in refusal(write(bz2.compress(ONE * 100_000)))
    nested = ONE
    for _ in range(4):
        nested = zipped({"a.zip": nested})
    assert "limit of 3 nested archives" in refusal(write(nested, "a.zip"))


def test_a_zip_with_a_password(write, refusal):
    packed = bytearray(zipped({"a.csv": ONE}))
    packed[packed.index(b"PK\1\2") + 8] |= 1
    assert "needs a password" in refusal(write(bytes(packed), "a.zip"))


@pytest.mark.parametrize(
    "content, format",
    [
        ((CASES / "dynamic.gexf").read_bytes(), "GEXF"),
        ('<?xml version="1.0"?>\n<!-- a, b, c -->\n<graphml>\n', "GraphML"),
        ('% note\n*Vertices 2\n1 "a"\n2 "b"\n*Arcs\n1 2 1\n', "Pajek"),
        ('Creator "igraph"\nVersion 1\ngraph\n[\n', "GML"),
        ("digraph G {\n a -> b\n}", "Graphviz"),
        (gzip.compress(b"X\n\0\0\0\3"), "R data"),
    ],
    ids=range(6),
)
def test_a_format_that_is_not_read_is_named(write, refusal, content, format):
    message = refusal(write(content))
    assert format in message and "is not read" in message
