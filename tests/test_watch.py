import gzip
import json
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import duckdb
import pytest

import dyncent_sql
from dyncent_sql.ingest.options import ReadOptions
from dyncent_sql.ingest.watcher import Watcher
from dyncent_sql.synthetic.tweets import write_tweets
from tests.conftest import PROGRAMS

EVENTS = "select source, target, time, kind from interactions order by all"


def append(path, text):
    with path.open("a") as file:
        file.write(text)


def catch_up(db, watcher):
    return watcher.look() and watcher.load(db.session)


def at_once(path):
    with dyncent_sql.connect() as db:
        db.load(path)
        return db.sql(EVENTS).fetchall()


def test_a_growing_edge_list_ends_up_as_if_loaded_at_once(db, tmp_path, caplog):
    caplog.set_level("INFO")
    path = tmp_path / "log.csv"
    watcher = Watcher([path], ReadOptions())
    assert not watcher.look()
    rows = [f"2024-01-01 10:{n:02},u{n % 7},v{n % 5}\n" for n in range(60)]
    append(path, "time,to,from\n" + "".join(rows) + "2024-01-02 10:00,half")
    assert catch_up(db, watcher)
    assert len(db.sql(EVENTS).fetchall()) == 60
    assert not watcher.look()

    append(path, "way,v1\n")
    assert catch_up(db, watcher)
    assert "log.csv: 1 more stored" in caplog.text
    append(path, "2024-01-02 10:00,halfway,v1\n")  # an equal row is another event
    assert catch_up(db, watcher)
    assert db.sql(EVENTS).fetchall() == at_once(path)
    assert len(at_once(path)) == 62

    append(path, "never,a,b\n")
    assert not catch_up(db, watcher)
    assert "line 64" in caplog.text

    path.write_text("time,to,from\n2024-01-03 10:00,a,b\n")  # rotated
    assert catch_up(db, watcher)
    assert len(db.sql(EVENTS).fetchall()) == 63


def test_tweets_cut_at_any_byte(db, tmp_path):
    write_tweets(tmp_path / "all.jsonl", 200, days=3)
    text = (tmp_path / "all.jsonl").read_text()
    (folder := tmp_path / "stream").mkdir()
    watcher = Watcher([folder], ReadOptions())
    for start in range(0, len(text), 40_001):
        append(folder / "a.jsonl", text[start : start + 40_001])
        assert catch_up(db, watcher)
    assert db.sql(EVENTS).fetchall() == at_once(tmp_path / "all.jsonl")


def test_a_document_is_loaded_once_it_is_at_rest(db, tmp_path):
    write_tweets(tmp_path / "all.jsonl", 20, days=1)
    tweets = map(json.loads, (tmp_path / "all.jsonl").read_text().splitlines())
    (tmp_path / "array.json").write_text(json.dumps(list(tweets)))
    watcher = Watcher([tmp_path / "array.json"], ReadOptions())
    assert not watcher.look()
    assert catch_up(db, watcher)
    assert db.sql("select count(*) from tweets").fetchall() == [(20,)]
    assert not watcher.look()


def test_stdin_cannot_be_watched(cli):
    assert "not pipes" in cli("run", "-", "--watch", ok=False).stderr


@contextmanager
def watching(folder):
    command = [PROGRAMS / "dyncent", "run", "log.csv", "--interval=1d", "--watch"]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [*command, "--every=0.1"], cwd=folder, text=True, **pipes
    ) as process:

        def until(words):
            if not any(words in line for line in process.stderr):
                pytest.fail(f"It ended without saying: {words}")

        try:
            yield until
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0


def test_analysts_can_query_between_updates(tmp_path):
    append(tmp_path / "log.csv", "source,target,time\nann,bob,2024-01-01 20:00\n")
    with watching(tmp_path) as until:
        until("The database is free")
        with duckdb.connect(tmp_path / "log.duckdb", read_only=True) as analyst:
            assert len(analyst.sql(EVENTS).fetchall()) == 1
            append(tmp_path / "log.csv", "ann,newcomer,2024-01-02 20:00\n")
            until("waiting until the database is closed")
        until("The database is free")
        assert "newcomer" in (tmp_path / "log.html").read_text()


def rename(path):
    path.rename(path.with_name("old.1"))


def copy_and_empty(path):
    path.with_name("s.csv.1.gz").write_bytes(gzip.compress(path.read_bytes()))
    path.write_text("")


@pytest.mark.parametrize("rotate", [rename, copy_and_empty, Path.unlink])
def test_rows_written_just_before_a_rotation_are_kept(db, tmp_path, rotate):
    path, header = tmp_path / "s.csv", "source,target,time\n"
    watcher = Watcher([path], ReadOptions())
    append(path, header + "a,b,2024-01-01\n")
    assert catch_up(db, watcher)
    append(path, "b,c,2024-01-02\nb,c,2024-01-02\n")
    rotate(path)
    append(path, header + "c,d,2024-01-03\n")
    assert catch_up(db, watcher)
    assert [row[0] for row in db.sql(EVENTS).fetchall()] == ["a", "b", "b", "c"]
    assert db.sql("select events from loads").fetchall() == [(3,), (1,)]
    assert not watcher.look()
