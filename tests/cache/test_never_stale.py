import random
import shutil
from pathlib import Path

import duckdb
import pytest

import dyncent_sql
from dyncent_sql.cache.ensure import ensure
from dyncent_sql.centrality.compute import compute

CASES = Path(__file__).parent.parent / "cases"
VIEWS = [
    "select * replace (round(score, 8) as score) from centrality",
    "select * replace (round(score, 8) as score) from top_nodes",
    "from interval_stats",
    "from edge_classes",
    "from intervals",
    "select * replace (round(ndcg, 8) as ndcg, round(overlap, 8) as overlap) "
    "from measure_agreement",
]

CHANGES = [
    "delete from edges where day(time) = 3 and source_id % 2 = 0",
    "delete from edges where day(time) = 1",
    "insert into edges (source_id, target_id, time) values (1, 2, '2024-01-09 12:00Z')",
    "insert into edges select * replace (source_id % 5 + 1 as source_id) from edges",
    "update edges set time = time + interval 2 day where target_id = 3",
    "update nodes set node = '!' where node = 'n7'",
    "update settings set value = '2d' where name = 'interval'",
    "update settings set value = 'Asia/Tokyo' where name = 'time_zone'",
    "update settings set value = 'true' where name = 'weighted'",
    "update settings set value = '0.5' where name = 'damping'",
    "update settings set value = '2' where name = 'window'",
    "update settings set value = 'reply' where name = 'kinds'",
    "truncate edges",
]


@pytest.fixture(scope="module")
def filled(tmp_path_factory, load_events):
    path = tmp_path_factory.mktemp("filled") / "a.duckdb"
    rng = random.Random(0)
    rows = [
        (f"n{rng.randrange(12)}", f"n{rng.randrange(12)}", f"2024-01-0{day} {hour}:00")
        for day in range(1, 6)
        for hour in rng.choices(range(24), k=30)
    ]
    with dyncent_sql.connect(path) as db:
        load_events(db, rows, interval="1d")
        db.sql("update edges set kind = 'reply' where hour(time) < 12")
        refresh(db)
    return path


@pytest.fixture
def path(filled, tmp_path):
    return shutil.copy(filled, tmp_path)


def refresh(db):
    if db.sql("from edges limit 1").fetchall():
        db.compute()
        ensure(db.session, "class_counts")


@pytest.mark.parametrize("change", CHANGES)
def test_no_old_row_survives_a_change_in_the_shell(path, shell, change):
    def everything():
        return set(shell(path, ";".join(VIEWS)))

    before = everything()
    shell(path, "set TimeZone = 'UTC';" + change)
    after_change = everything()
    with dyncent_sql.connect(path) as db:
        refresh(db)
        assert db.status().empty
    after_compute = everything()
    with dyncent_sql.connect(path) as db:
        db.sql("delete from internal.ledger")
        refresh(db)
    from_scratch = everything()
    assert before != from_scratch
    assert after_change <= from_scratch
    assert after_compute == from_scratch


def test_only_what_changed_is_pending(path, load_events):
    with dyncent_sql.connect(path) as db:
        assert compute(db.session) == 0
        db.set(top_k=5, interval="1d")
        db.sql("update nodes set label = 'x'")
        assert db.status().empty
        load_events(db, [("n1", "new", "2024-01-06")])
        db.sql("delete from edges where day(time) = 2 and hour(time) < 9")
        assert set(db.status().intervals) == {2}
        assert compute(db.session) == 2
        db.set(damping=0.5)
        assert list(db.status().subject) == ["pagerank"]


@pytest.mark.parametrize("table", ["edges", "settings"])
def test_a_table_cannot_be_swapped_behind_the_triggers(path, table):
    with duckdb.connect(path) as plain, pytest.raises(duckdb.Error, match="depend"):
        plain.execute(f"create or replace table {table} as from {table} limit 1")


def test_lost_triggers_are_noticed_on_opening(path, shell):
    shell(path, "drop trigger edges_updated on edges; update edges set target_id = 1")
    with dyncent_sql.connect(path) as db:
        assert set(db.status().intervals) == {5}


def test_an_empty_interval_goes_with_the_events_after_it(db, load_events):
    rows = [("a", "b", "2024-01-01"), ("a", "c", "2024-01-03")]
    load_events(db, rows, interval="1d", window=2)
    db.compute()
    days = "select distinct day(interval_start) from top_nodes order by 1"
    assert db.sql(days).fetchall() == [(1,), (2,), (3,)]
    db.sql("delete from edges where day(time) = 3")
    assert db.sql(days).fetchall() == [(1,)]


def test_a_deleted_post_leaves_the_list_though_its_events_were_moved(tmp_path, shell):
    path = tmp_path / "a.duckdb"
    with dyncent_sql.connect(path) as db:
        db.load(CASES / "three-posts.csv", interval="1d", hashtags="x")
    shell(path, "update edges set time = time + interval 1 day")
    with dyncent_sql.connect(path) as db:
        db.compute()
    shell(path, "delete from tweets where tweet_id = '1000000000002'")
    with dyncent_sql.connect(path) as db:
        assert db.top("pagerank", "2024-03-02").node.tolist() == ["bo", "ada"]


def test_a_node_inserted_after_its_edges_reaches_the_list(path):
    with dyncent_sql.connect(path) as db:
        db.sql(
            "insert into edges (source_id, target_id, time) "
            "select node_id, 99, '2024-01-05 12:00Z' from nodes"
        )
        db.compute()
        db.sql("insert into nodes (node_id, node) values (99, 'late')")
        assert db.top("in_degree").node[0] == "late"


def test_an_export_does_not_vouch_for_later_results(db, load_events, tmp_path):
    load_events(db, [("a", "b", "2024-01-01 20:00")], interval="1d")
    db.export(tmp_path / "a.csv", relation="centrality")
    load_events(db, [("a", "c", "2024-01-02 20:00")])
    assert db.top("in_degree").node.tolist() == ["c"]


def test_every_setting_may_be_deleted(path, shell, cli):
    shell(path, "delete from settings")
    assert "2024-01-05" in cli("top", path).stdout
    assert shell(path, "select count(*) from interval_stats") == ["5"]
    cli("report", path)
