import os
import random
import shutil
import signal
from contextlib import suppress
from pathlib import Path

import pandas as pd
import pytest
from distributed import Client
from pandas.testing import assert_frame_equal

import dyncent_sql
from dyncent_sql import DyncentError
from dyncent_sql.cluster import tasks
from tests.cache.test_any_history import posts
from tests.cluster.comparing import (
    RESULTS,
    STORED,
    assert_same,
    invented_rows,
    write_rows,
)

ROWS = invented_rows(seed=1, count=6000, days=12)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("it's [shared]")
    write_rows(folder / "in" / "a.csv", ROWS[:3500])
    write_rows(folder / "in" / "b.csv", ROWS[3000:])
    return folder


@pytest.fixture(scope="module")
def one(home):
    with dyncent_sql.connect(home / "one.duckdb") as database:
        database.run(home / "in")
        yield database


def die_once_before_publishing(mark):
    """On each worker: the first to have written a task's scores is killed."""
    work = tasks._work

    def work_and_die(session, step, *rest):
        result = work(session, step, *rest)
        if step.name == "core_scores":
            with suppress(FileExistsError), mark.open("x"):
                os.kill(os.getpid(), signal.SIGKILL)
        return result

    tasks._work = work_and_die


@pytest.fixture(scope="module")
def made(home, address):
    """A run in which a worker is killed: its file, and the partitions it read."""
    path, mark = home / "many.duckdb", home / "killed"
    with (
        dyncent_sql.connect(path, threads=1) as many,
        Client(address, set_as_default=False) as client,
    ):
        many.sql("call enable_logging('FileSystem', storage = 'memory')").fetchall()
        client.run(die_once_before_publishing, mark)
        many.run(home / "in", cluster=address)
        assert mark.exists()
        return path, partitions_read(many)


def partitions_read(database):
    """The partitions whose first events were read: a Parquet file's start at byte 4."""
    reads = database.sql(
        """select path from duckdb_logs_parsed('FileSystem')
        where op = 'READ' and path like '%edges.parquet' and pos = 4"""
    )
    return {int(Path(path).parent.name) for (path,) in reads.fetchall()}


@pytest.fixture
def many(made, tmp_path):
    """A copy of the database, for a test that does not run the cluster on it."""
    with dyncent_sql.connect(shutil.copy(made[0], tmp_path)) as database:
        yield database


def test_results_equal_one_machines_though_a_worker_was_killed(many, one, home):
    assert_same(many, one, [*STORED, *RESULTS])
    assert many.sql("select count(*) from edges").fetchall() == [(len(ROWS),)]
    assert many.sql("from forecasts where model = 'learned'").fetchall()
    assert many.status().empty
    assert not list(home.glob("many.cluster/**/draft-*"))
    page = (home / "many.html").read_text()
    assert all(node in page for node in one.forecast()["node"])


def test_the_client_does_not_read_the_events(made, many):
    """DuckDB fetches one block before it sees that a view has nothing to count."""
    assert made[1] <= {0}
    many.sql("call enable_logging('FileSystem', storage = 'memory')").fetchall()
    many.sql("select sum(source_id) from edges").fetchall()
    assert partitions_read(many) == {0, 1}


def test_an_interval_is_in_one_partition(made, home):
    files = sorted(home.glob("many.cluster/events-*/*/edges.parquet"))
    early, late = (pd.read_parquet(file)["time"].dt.date for file in files)
    assert early.max() < late.min()


def test_full_scores_are_in_the_stock_shell(made, one, shell):
    query = "select count(*), sum(score)::decimal(12, 3)::text from centrality"
    [(count, total)] = one.sql(query).fetchall()
    assert shell(made[0], query, "-readonly") == [f"{count},{total}"]


def test_reading_commands_work(many, one):
    assert_frame_equal(many.top(at="2024-03-07"), one.top(at="2024-03-07"))
    assert_frame_equal(many.rising(), one.rising(), rtol=1e-5)


def test_writing_commands_say_what_to_do(many, home, tmp_path):
    with pytest.raises(DyncentError, match=r"Add files with .*--cluster ADDRESS FILES"):
        many.load(home / "in")
    for verb in (many.label, many.follows):
        with pytest.raises(DyncentError, match="was made with --cluster"):
            verb(home / "in" / "a.csv")


def test_a_changed_setting_shows_nothing_stale(many, home):
    many.set(damping=0.5)
    for view in ("centrality", "top_nodes", "forecasts", "leaderboard"):
        assert not many.sql(f"from {view} where measure = 'pagerank'").fetchall()
    assert "pagerank" in set(many.status()["subject"])
    with dyncent_sql.connect() as one:
        one.load(home / "in", damping=0.5)
        for database in (many, one):
            database.compute("katz")
        assert_same(many, one, RESULTS[:4])


def test_a_new_release_refreshes_the_database(many, one):
    many.sql("update internal.format set digest = 'older'")
    many.close()
    with dyncent_sql.connect(many.session.path) as again:
        again.compute()
        assert_same(again, one, RESULTS[3:4])
        assert again.status().empty


def test_later_runs_do_only_what_is_needed_and_stay_right(made, home, address):
    """Last, since it changes the shared files."""
    root = home / "many.cluster"

    def written():
        return {file: file.stat().st_mtime_ns for file in root.rglob("*.parquet")}

    before = written()
    with dyncent_sql.connect(made[0]) as many, dyncent_sql.connect() as one:
        many.run(home / "in", cluster=address)
        assert written() == before

        next(root.glob("core_scores-*/*/core_scores.parquet")).unlink()
        with pytest.raises(Exception, match=r"No files found|are missing"):
            many.sql("select sum(score) from centrality").fetchall()

        later = write_rows(home / "c.csv", invented_rows(seed=2, count=900, days=15))
        changes = {"interval": "2d", "window": 2, "measure": "temporal_katz"}
        many.run(later, cluster=address, **changes)
        one.run(home / "in", later, **changes)
        assert_same(many, one, [*STORED, *RESULTS])
    kept = {file for file in before if file.parts[-3].startswith("read-")}
    assert before.keys() & written().keys() == kept


def test_retweet_trees_exclusions_and_strays_equal_one_machines(address, tmp_path):
    draw = random.Random(0)
    rows = pd.concat([posts(draw, 200, (0, 10)), posts(draw, 1, (-9000, -8999))])
    rows.to_csv(tmp_path / "posts.csv", index=False)
    options = {"kinds": "last_influence,mention", "exclude": "u1", "measure": "katz"}
    with (
        dyncent_sql.connect(tmp_path / "many.duckdb") as many,
        dyncent_sql.connect() as one,
    ):
        many.run(tmp_path / "posts.csv", cluster=address, **options)
        one.run(tmp_path / "posts.csv", **options)
        assert one.set().set_index("name").value["since"].startswith("1999")
        assert_same(many, one, [*STORED, *RESULTS, "from period_leaders"])
        assert many.status().empty
