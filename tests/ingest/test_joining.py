"""Many small files are read as one, and each ends up as it would alone."""

import gzip
import json
import random

import duckdb
import pandas as pd
import pytest

import dyncent_sql
from dyncent_sql.ingest import joining
from dyncent_sql.ingest.reading import Reader
from tests.ingest.posts import writers as w
from tests.ingest.posts.test_identity import random_posts
from tests.ingest.test_any_sequence import contents, random_rows, write_rows


@pytest.fixture
def reads(monkeypatch):
    """The inputs that a reader was set up for."""
    seen, load = [], Reader.load

    def counted(reader, source, batch):
        seen.append(source.name)
        return load(reader, source, batch)

    monkeypatch.setattr(Reader, "load", counted)
    return seen


def edge_lists(folder, rng):
    rows = random_rows(rng, ["a", "b", "c", "@Di", "@di"])
    for n in range(12):
        write_rows(folder / f"{n:02}", rows[n::12] if n % 2 else rows[n * 7 :][:20])
    write_rows(folder / "empty", [])
    (folder / "00").write_bytes(gzip.compress((folder / "00").read_bytes()))
    (folder / "01").write_text((folder / "01").read_text().strip())
    (folder / "02").write_text((folder / "02").read_text() + "\n\n")


def without_header(folder, rng):
    for n in range(12):
        rows = [
            f"{rng.randrange(99)} 7 {1600000000 + n * n + at}\n" for at in range(n + 1)
        ]
        (folder / f"{n:02}").write_text("".join(rows))


def json_posts(folder, rng):
    posts = random_posts(rng)
    for n in range(12):
        records = [w.v1(post) for post in posts[2 * n :][:3]]
        if n % 2:
            (folder / f"{n:02}").write_text(json.dumps(records, indent=1))
        else:
            w.write_lines(folder / f"{n:02}", [*records, {"limit": {"track": 1}}])


def tables_of_posts(folder, rng):
    for n in range(12):
        rows = [(f"u{n % 5}", f"2024-03-04 10:{n % 9:02}", f'"two\nlines @v{n % 2}"')]
        write_rows(folder / f"{n:02}", rows * (1 + n % 3), "author,time,text")


def parquet_files(folder, rng):
    rows = random_rows(rng, list("abc"))
    for n in range(12):
        columns = ["source", "target", "time"] if n % 3 else ["author", "text", "time"]
        frame = pd.DataFrame(rows[n * 7 :][: 5 + n], columns=columns)
        frame[columns[1]] = "@" + frame[columns[1]]
        duckdb.from_df(frame).to_parquet(str(folder / f"{n:02}"))


def odd_ones_out(folder, rng):
    for n in range(12):
        write_rows(folder / f"{n:02}", [(n, n + 1, 1600000000 + n)])
    write_rows(folder / "03", [(1, 2, 1600000000), (1, 2, "never")])
    write_rows(folder / "07", [("1.0", "2.0", 1600000100)])
    write_rows(folder / "10", [(1, 2, 20200914)])


@pytest.mark.parametrize(
    "make",
    [
        edge_lists,
        without_header,
        json_posts,
        tables_of_posts,
        parquet_files,
        odd_ones_out,
    ],
)
def test_joined_files_load_as_they_do_apart(db, tmp_path, monkeypatch, reads, make):
    (folder := tmp_path / "in").mkdir()
    make(folder, random.Random(1))
    counts = ["name", "stored", "already_there", "not_an_interaction", "rejected"]
    together = db.load(folder, skip_bad_rows=True)[counts]
    together = together.sort_values("name", ignore_index=True)
    assert len(reads) <= 3 or make is odd_ones_out
    monkeypatch.setattr(joining, "FEW", 100)
    with dyncent_sql.connect(tmp_path / "apart.duckdb") as apart:
        assert together.equals(apart.load(folder, skip_bad_rows=True)[counts])
        assert contents(db) == contents(apart)
        for each in (db, apart):
            each.unload(folder / "01", folder / "04")
        assert contents(db) == contents(apart)


@pytest.mark.parametrize("row", [("a", "b", "never"), ("a", "b"), ("a", '"b', 5)])
def test_a_bad_row_is_named_by_its_own_file_and_line(tmp_path, refusal, row):
    (folder := tmp_path / "in").mkdir()
    for n in range(12):
        good = ("a", "b", 1600000000 + n)
        write_rows(folder / f"{n:02}.csv", [good, row, good] if n == 7 else [good])
    assert "07.csv, line 3" in refusal(folder)
