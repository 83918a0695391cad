import json
import lzma
import shutil
import socket
import sys

import pandas as pd
import pytest

import dyncent_sql
from dyncent_sql import DyncentError
from dyncent_sql.cluster import connecting, loading, partitions, tasks, workers
from dyncent_sql.ingest.options import take_read_options
from tests.cluster.comparing import STORED, assert_same, invented_rows, write_rows
from tests.ingest.test_loads import CASES

ROWS = invented_rows(seed=3, count=300, days=30)


@pytest.fixture
def load(db, address):
    """The main job's first part alone."""

    def run(*files, **given):
        sources = loading.find_files(db.session, files, None)
        with connecting.connected(db.session, address, None) as cluster:
            loading.load(cluster, sources, take_read_options(given), given)

    return run


def assert_loads_alike(db, load, *files, **given):
    load(*files, **given)
    with dyncent_sql.connect(db.session.path.with_name("one.duckdb")) as one:
        one.load(*files, **given)
        assert_same(db, one, STORED)


def test_a_post_that_lost_its_id_gives_way_to_its_true_copy(db, load, tmp_path):
    rows = "id,author,time,text\n{},ada,2024-03-01 12:00,@bo hi\n"
    (true := tmp_path / "a.csv").write_text(rows.format("1201505319257403392"))
    (saved := tmp_path / "b.csv").write_text(rows.format("1.20151E+18"))
    assert_loads_alike(db, load, true, saved)
    assert len(db.sql("from interactions")) == 1


def tweet(number, day, author, text, mentions=()):
    def account(id, handle):
        return {"id_str": str(id), "screen_name": handle, "name": handle.title()}

    return {
        "id_str": str(number),
        "created_at": f"Mon Mar {day:02} 12:00:00 +0000 2024",
        "user": account(*author),
        "text": text,
        "entities": {"user_mentions": [account(*each) for each in mentions]},
    }


def test_posts_are_stored_once_and_handles_follow_their_holders(db, load, tmp_path):
    folder = tmp_path / "in"
    folder.mkdir()
    shared = tweet(2, 3, (2, "grace"), "@ada hello", [(1, "ada")])
    collections = {
        "a.jsonl": [tweet(1, 2, (1, "ada"), "@grace hi", [(2, "grace")]), shared],
        "c.jsonl": [
            shared,
            tweet(3, 20, (3, "Ada"), "@grace mine now", [(2, "grace")]),
            tweet(4, 21, (1, "ada_l"), "renamed"),
            tweet(5, 25, (2, "grace"), "@ada_l @bob all", [(1, "ada_l"), (4, "bob")]),
        ],
    }
    for name, posts in collections.items():
        (folder / name).write_text("".join(json.dumps(each) + "\n" for each in posts))
    (folder / "b.csv").write_text(
        "tweet_id,author,time,text\n"
        "5,GRACE,2024-03-01 12:00,@ada_l @bo…\n"  # a poorer copy, dated otherwise
        "6,Edsger,2024-03-04 12:00,@ADA early\n"
        "7,edsger,2024-03-27 12:00,@ada late\n"
        "8,ada,2024-03-05 12:00,@Nobody there\n"
    )
    write_rows(folder / "d.csv", ["@EDSGER,@ada,2024-03-09", "grace,@Bob,2024-03-10"])
    assert_loads_alike(db, load, folder)
    meant = db.sql(
        "select tweet_id, target from interactions where tweet_id in ('6', '7')"
    )
    assert dict(meant.fetchall()) == {"6": "ada_l", "7": "Ada"}


def test_a_folder_loads_as_on_one_machine(db, load, tmp_path):
    folder = tmp_path / "in"
    write_rows(folder / "a.csv", [*ROWS[:200], "ada,grace,never"])
    write_rows(folder / "b.csv", [*ROWS[150:], "ada,grace,1970-01-02 00:00:00"])
    write_rows(folder / "empty.csv", [])
    (folder / "README.md").write_text("Invented.")
    (folder / "meta.json").write_text('{"made": "by hand"}')
    with pytest.raises(DyncentError, match=r"a\.csv, line 202"):
        load(folder, interval="1w")
    assert db.sql("from nodes").fetchall() == []
    assert (
        db.session.value("select value from settings where name = 'interval'") is None
    )

    notes = []
    db.session.reporter.note = notes.append
    assert_loads_alike(db, load, folder, skip_bad_rows=True, time_zone="Asia/Tokyo")
    assert "rows, 50 repeat another file's" in notes[-1]


def test_archives_load_as_on_one_machine_and_only_once(db, load, tmp_path):
    write_rows(tmp_path / "in" / "a.csv", ROWS[:100])
    write_rows(tmp_path / "in" / "b.csv", ROWS[100:200])
    (tmp_path / "in" / "README.md").write_text("Invented.")
    archive = shutil.make_archive(tmp_path / "early", "zip", tmp_path / "in")
    late = tmp_path / "late.csv.xz"
    late.write_bytes(lzma.compress(write_rows(late, ROWS[200:]).read_bytes()))
    assert_loads_alike(db, load, archive, late)
    assert_loads_alike(db, load, archive)
    assert len(db.sql("from loads")) == 3


def test_two_sorts_of_node_need_one_word_for_all_files(db, load, tmp_path):
    ratings = tmp_path / "ratings.csv"
    ratings.write_text("user,item,time\n1,2,2024-03-04\n2,1,2024-03-09\n")
    plain = write_rows(tmp_path / "plain.csv", ["1,1,2024-03-05", "@A,@a,2024-03-06"])
    with pytest.raises(DyncentError, match="Give --bipartite"):
        load(ratings, plain)
    assert_loads_alike(db, load, ratings, plain, bipartite=True)


def test_what_workers_cannot_read_is_refused(db, address, tmp_path, load_events):
    for given in ({"query": "select 1"}, {}):
        with pytest.raises(DyncentError, match="not a query or a DataFrame"):
            db.run(pd.DataFrame({"a": [1]}), cluster=address, **given)
    file = write_rows(tmp_path / "a.csv", ROWS)
    with (
        dyncent_sql.connect() as in_memory,
        pytest.raises(DyncentError, match="shared="),
    ):
        in_memory.run(file, cluster=address)
    db.load(file)
    with pytest.raises(DyncentError, match="loaded on one machine"):
        db.run(file, cluster=address)


def test_a_worker_with_another_release_is_refused(load, tmp_path, monkeypatch):
    monkeypatch.setattr(tasks, "release", lambda: "0.0")
    with pytest.raises(DyncentError, match="same release on every machine"):
        load(write_rows(tmp_path / "a.csv", ROWS))


def test_a_missing_dask_is_named(db, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(DyncentError, match=r"pip install 'dyncent-sql\[cluster\]'"):
        db.run(write_rows(tmp_path / "a.csv", ROWS), cluster="local")


def test_an_unreachable_scheduler_is_named(db, tmp_path, monkeypatch):
    monkeypatch.setattr(connecting, "CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(DyncentError, match=f"No Dask scheduler .* {address}"):
            db.run(write_rows(tmp_path / "a.csv", ROWS), cluster=address)


def test_a_scheduler_without_workers_is_named(db, tmp_path, monkeypatch):
    monkeypatch.setattr(connecting, "WORKER_SECONDS", 0.2)
    with (
        connecting.start_local(0) as empty,
        pytest.raises(DyncentError, match="has no workers"),
    ):
        db.run(write_rows(tmp_path / "a.csv", ROWS), cluster=empty.scheduler_address)


def test_the_command_starts_a_local_cluster(cli, tmp_path):
    write_rows(tmp_path / "a.csv", ["ada,grace,2024-03-04", "bob,grace,2024-03-04"])
    options = [
        "--cluster",
        "local",
        "--threads",
        1,
        "--shared",
        "far",
        "--format",
        "csv",
    ]
    done = cli("run", "a.csv", *options)
    assert done.stdout.splitlines()[1].split(",")[3:5] == ["1", "grace"]
    assert (tmp_path / "a.html").exists()
    (tmp_path / "far").rename(tmp_path / "unmounted")
    assert "Mount that folder" in cli("top", "a.duckdb", ok=False).stderr


def test_parts_parents_and_changed_files_follow_the_same_rules(
    db, load, address, tmp_path
):
    header, parent, *children = (
        (CASES / "posts-parent-ids.csv").read_text().splitlines(True)
    )
    files = [write_rows(tmp_path / f"{n}.csv", ROWS[n::2]) for n in (0, 1)]
    for name, lines in {"children": children, "parent": [parent]}.items():
        files.append(tmp_path / name)
        files[-1].write_text(header + "".join(lines).replace(",16148", ",17099"))
    with dyncent_sql.connect(tmp_path / "one.duckdb") as one:
        one.load(*files, interval="1w")
        load(*files, interval="1w")
        assert_same(db, one, STORED)
        assert db.session.value("select count(*) from edges") == len(ROWS) + 4

        one.export(export := tmp_path / "export.csv", relation="interactions")
        write_rows(files[0], ROWS[:100:2])
        with pytest.raises(DyncentError, match="--replace"):
            load(files[0])
        one.load(files[0], export, replace=True)
        load(files[0], export, replace=True)
        assert_same(db, one, STORED)

        with pytest.raises(DyncentError, match="--cluster ADDRESS"):
            db.unload("parent")
        for names in (["parent", export], [1, 2, 3]):
            db.unload(*names, cluster=address)
            one.unload(*names)
            assert_same(db, one, STORED)
    load(files[1])
    assert db.session.value("select count(*) from edges") == len(ROWS[1::2])


def test_events_are_counted_by_several_tasks_as_by_one(db, load, tmp_path, monkeypatch):
    monkeypatch.setattr(partitions, "TASK_EVENTS", 200)
    monkeypatch.setattr(workers.Cluster, "tidy", lambda *_: None)
    file = write_rows(tmp_path / "rows.csv", ["1,3,1990-01-01 00:00:00", *ROWS])
    assert_loads_alike(db, load, file)
    assert len(list(db.session.path.parent.glob("*.cluster/counts-*/0*"))) == 2
