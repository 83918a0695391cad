import subprocess
import sys

import pytest

import dyncent_sql
from dyncent_sql import DyncentError
from dyncent_sql.centrality.compute import compute
from dyncent_sql.ingest import edge_store
from dyncent_sql.synthetic.edge_lists import write_edge_list

# Each interval is a batch that is kept at once, and the fifth kills the process.
KILLED_MIDWAY = """
import os, signal, sys
import dyncent_sql
from dyncent_sql.centrality import batches

batches._BATCH_EVENTS, batches._FINISH_SECONDS = 1, 0
settle, calls = batches._Scorer.finish, []

def settle_or_die(*arguments):
    calls.append(1)
    if len(calls) == 5:
        os.kill(os.getpid(), signal.SIGKILL)
    settle(*arguments)

batches._Scorer.finish = settle_or_die
dyncent_sql.connect(sys.argv[1]).compute()
"""


def test_after_a_kill_compute_goes_on_from_the_finished_intervals(tmp_path):
    write_edge_list(tmp_path / "a.csv", 3000, days=10)
    everything = (
        "select * replace (round(score, 9) as score) from centrality order by all"
    )
    with dyncent_sql.connect(tmp_path / "a.duckdb") as db:
        db.load(tmp_path / "a.csv", interval="1d")
    killed = subprocess.run(
        [sys.executable, "-c", KILLED_MIDWAY, tmp_path / "a.duckdb"]
    )
    assert killed.returncode == -9
    with dyncent_sql.connect(tmp_path / "a.duckdb") as db:
        assert compute(db.session) == 6
        resumed = (
            db.sql(everything).fetchall(),
            db.sql("from interval_stats").fetchall(),
        )
        db.sql("delete from internal.ledger")
        assert compute(db.session) == 10
        assert resumed[0] == db.sql(everything).fetchall()
        assert resumed[1] == db.sql("from interval_stats").fetchall()


def test_the_limits_reach_duckdb():
    with dyncent_sql.connect(memory_limit="1GB", threads=1) as db:
        query = "select current_setting('memory_limit'), current_setting('threads')"
        assert db.sql(query).fetchall() == [("667.5 MiB", 1)]


@pytest.mark.parametrize(
    ("limits", "message"),
    [
        ({"memory_limit": "lots"}, "4GB"),
        ({"memory_limit": "1MB"}, "too little"),
        ({"threads": 0}, "1 or more"),
    ],
)
def test_bad_limits_are_refused(limits, message):
    with pytest.raises(DyncentError, match=message):
        dyncent_sql.connect(**limits)


def test_running_out_of_memory_gets_a_plain_message(cli, tmp_path):
    dyncent_sql.connect(tmp_path / "a.duckdb").close()
    greedy = "select len(list(range)) from range(200_000_000)"
    errors = cli("sql", "a.duckdb", greedy, "--memory-limit", "200MB", ok=False).stderr
    assert "Raise --memory-limit" in errors


def test_a_file_stored_in_parts_for_lack_of_memory(db, tmp_path, monkeypatch):
    rows = [("a", "b")] * 4 + [("@Ada", " b"), ("c", "@ada"), ("a", "b"), ("c", "a")]
    lines = [f"{source},{target},2024-01-01\n" for source, target in rows]
    (tmp_path / "a.csv").write_text("source,target,time\n" + "".join(lines))
    three_rows = db.session.resources.memory // 3
    monkeypatch.setattr(edge_store, "_BYTES_A_ROW", three_rows)
    assert list(db.load(tmp_path / "a.csv").stored) == [8]
    assert list(db.load(tmp_path / "a.csv").already_there) == [8]
    pairs = (
        "select source, target, count(*) from interactions group by all order by all"
    )
    assert db.sql(pairs).fetchall() == [
        ("Ada", "b", 1),
        ("a", "b", 5),
        ("c", "Ada", 1),
        ("c", "a", 1),
    ]
    assert db.sql("select count(*) from nodes").fetchall() == [(4,)]


def test_a_long_unsorted_list_is_stored_in_time_order(db):
    db.load(
        query="select 'a' as source, 'b' as target, "
        "to_timestamp(1.7e9 + range * 7919 % 600_000) as time from range(600_000)"
    )
    steps = "select time - lag(time) over (order by rowid) as step from edges"
    found = db.sql(f"select count(*), epoch(min(step)) from ({steps})").fetchall()
    assert found == [(600_000, 1)]


def test_more_memory_is_never_too_little(tmp_path):
    """DuckDB fails to spill where several large hash tables nearly fit."""
    events = """
        select hash(i) % 400000 as source, hash(-i) % 400000 + 400000 as target,
            1709510400 + i * 2 as time
        from range(2000000) as numbers (i)"""
    with dyncent_sql.connect(tmp_path / "a.duckdb") as db:
        db.load(query=events, columns="source=1,target=2,time=3", interval="1d")
        db.compute()
        pairs = db.sql(f"select count(distinct (source, target)) from ({events})")
        expected = pairs.fetchall()
    new = "select sum(edges) from edge_classes where edge_class <> 'former'"
    for limit in "450MB", "500MB", "550MB":
        with dyncent_sql.connect(
            tmp_path / "a.duckdb", memory_limit=limit, threads=2
        ) as db:
            assert db.sql(new).fetchall() == expected
