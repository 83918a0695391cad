import os
import subprocess
import sys

import duckdb
import pandas as pd
import pytest
from click.testing import CliRunner

import dyncent_sql
from dyncent_sql import DyncentError
from dyncent_sql.cli.commands.database import sql
from dyncent_sql.cli.commands.top import top

ROWS = [("a", "b", "2024-01-01"), ("b", "c", "2024-01-02"), ("a", "c", "2024-01-03")]


@pytest.fixture
def path(tmp_path, load_events):
    with dyncent_sql.connect(tmp_path / "a.duckdb") as db:
        load_events(db, ROWS, interval="1d")
        db.compute()
    return tmp_path / "a.duckdb"


def test_every_view_works_in_the_stock_shell(path, shell):
    views = shell(
        path,
        "select view_name from duckdb_views() "
        "where not internal and schema_name = 'main'",
    )
    assert "top_nodes" in views
    queries = ";".join(f"select count(*), max(hash(t)) from @{v} t" for v in views)
    direct = shell(path, queries.replace("@", ""), "-readonly")
    attach = f"attach '{path}' as other (read_only);"
    attached = shell(":memory:", attach + queries.replace("@", "other."))
    assert len(direct) == len(views)
    assert [line.split(",")[0] for line in attached] == [
        line.split(",")[0] for line in direct
    ]


def test_a_new_release_refreshes_only_its_own_views(path, shell):
    shell(
        path,
        "create table mine as select 1 as x; create view my_top as from top_nodes;"
        "create view retired as select 1;"
        "insert into internal.installed values ('view', 'retired');"
        "create or replace view intervals as select 'old';"
        "update internal.format set digest = 'older'",
    )
    with dyncent_sql.connect(path) as db:
        assert len(db.sql("from intervals").fetchall()) == 3
        assert db.sql("from mine").fetchall() == [(1,)]
        assert not db.sql("from my_top").fetchall()  # older code worked those out
        assert set(db.status().state) == {"pending"}
        db.compute()
        assert db.sql("from my_top").fetchall()
        assert ("retired",) not in db.sql("show tables").fetchall()
        assert db.status().empty


def test_a_name_the_analyst_took_first_is_not_replaced(path, shell):
    shell(
        path,
        "create or replace view edge_classes as select 'mine';"
        "delete from internal.installed where name = 'edge_classes';"
        "update internal.format set digest = 'older'",
    )
    with dyncent_sql.connect(path) as db:
        assert db.sql("from builtin.edge_classes").fetchall()
    assert shell(path, "from edge_classes") == ["mine"]


def test_a_macro_cannot_make_way_for_the_analysts(path, shell):
    shell(
        path,
        "create or replace macro top_at() as table select 'mine';"
        "delete from internal.installed where name = 'top_at';"
        "update internal.format set digest = 'older'",
    )
    with pytest.raises(DyncentError, match=r"top_at.*your own"):
        dyncent_sql.connect(path)
    assert shell(path, "from top_at()") == ["mine"]


def test_another_releases_file_can_be_read_without_writing(path, shell):
    with dyncent_sql.connect(path) as db:
        leaders, listed = db.top(), db.sql("from top_nodes").fetchall()
    shell(path, "update internal.format set digest = 'older'")
    before = path.read_bytes()
    with dyncent_sql.connect(path, read_only=True) as db:
        assert db.sql("from top_nodes").fetchall() == listed != []
        assert db.top().equals(leaders)
        for change in (lambda: db.set(top_k=3), lambda: db.unload(1)):
            with pytest.raises(DyncentError, match="read-only"):
                change()
        with pytest.raises(duckdb.Error, match="read-only"):
            db.sql("delete from edges")
    assert path.read_bytes() == before


def test_commands_read_such_a_file_without_permission(path, shell, monkeypatch):
    shell(path, "update internal.format set digest = 'older'")
    before = path.read_bytes()
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    for command, arguments in [(top, []), (sql, ["from top_nodes"])]:
        done = CliRunner().invoke(
            command, [str(path), *arguments], catch_exceptions=False
        )
        assert done.exit_code == 0 and "in_degree" in done.output
    assert path.read_bytes() == before


def test_a_newer_format_is_refused_untouched(path, shell):
    shell(path, "update internal.format set version = 99")
    before = path.read_bytes()
    with pytest.raises(DyncentError, match="format 99"):
        dyncent_sql.connect(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", ["notes.csv", "other.duckdb"])
def test_other_files_are_left_alone(tmp_path, name):
    file = tmp_path / name
    if file.suffix == ".csv":
        file.write_text("source,target,time\na,b,1700000000\n")
    else:
        with duckdb.connect(file) as other:
            other.execute("create table edges as select 1")
    before = file.read_bytes()
    with pytest.raises(DyncentError, match="not a dyncent database"):
        dyncent_sql.connect(file)
    assert file.read_bytes() == before


@pytest.mark.parametrize("read_only", [False, True])
def test_a_database_open_elsewhere(path, cli, read_only):
    code = (
        f"import duckdb; held = duckdb.connect({str(path)!r}, read_only={read_only});"
        "print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as holder:
        holder.stdout.readline()
        cli("top", path, ok=read_only)
        assert "open in another program" in cli("compute", path, ok=False).stderr
        holder.communicate(b"\n")


def test_reading_a_missing_database_makes_none(cli, tmp_path):
    assert "no such database" in cli("top", "none.duckdb", ok=False).stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ({"interval": "5m"}, "15min"),
        ({"interval": "0d"}, "15min"),
        ({"time_zone": "Europe/Pariss"}, "Europe/Paris"),
        ({"top_k": 0}, "whole number"),
        ({"top_kay": 3}, "top_k"),
    ],
)
def test_a_bad_setting_changes_nothing(path, setting, message):
    with dyncent_sql.connect(path) as db:
        before = db.set()
        with pytest.raises(DyncentError, match=message):
            db.set(weighted=True, **setting)
        assert db.set().equals(before)


def test_weights_must_be_numbers(path):
    with dyncent_sql.connect(path) as db:
        db.sql("update edges set weight = 'nan'")
        with pytest.raises(DyncentError, match="usable weights"):
            db.set(weighted=True)


def test_under_weighted_an_event_that_weighs_nothing_is_none(db):
    rows = [("a", "b", 0), ("a", "b", 2), ("b", "c", 1), ("c", "a", 0), ("d", "c", 0)]
    events = pd.DataFrame(rows, columns=["source", "target", "weight"])
    events["time"] = "2024-03-04"
    db.load(events)
    assert len(db.top("in_degree")) == 3
    db.set(weighted=True)
    with dyncent_sql.connect() as other:
        other.load(events[events.weight > 0], weighted=True)
        pd.testing.assert_frame_equal(db.top("all"), other.top("all"))
    db.set(weighted=False)
    assert len(db.top("in_degree")) == 3


def test_a_process_killed_after_an_upgrade_leaves_a_file_that_opens(path, shell):
    shell(path, "update internal.format set digest = 'older'")
    code = (
        "import os, sys, dyncent_sql; db = dyncent_sql.connect(sys.argv[1]); "
        "db.load(query=\"select 'c' as source, 'd' as target, '2024-01-04' as time\"); "
        "db.compute(); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", code, path], check=True)
    assert shell(path, "select count(*) from interactions") == ["4"]
