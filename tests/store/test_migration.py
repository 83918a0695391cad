"""Databases that the release of format 1 really wrote."""

import io
import json
import subprocess
import sys
import tarfile
from pathlib import Path

import duckdb
import pandas as pd
import pytest

import dyncent_sql
from tests.ingest.posts import writers as w
from tests.ingest.posts.writers import Post
from tests.ingest.test_any_sequence import write_rows

RELEASE = "cda0ae6"
GIVEN = (
    """select * replace (replace(kind, 'retweeted_mention', 'mention') as kind)
    from interactions order by all""",
    "from nodes order by all",
    "from tweets order by all",
    "from rejected_rows order by all",
)
ROWS = [("a", "b", f"2024-03-0{day} 10:00") for day in (1, 1, 2, 3)]


@pytest.fixture(scope="module")
def old_release(tmp_path_factory):
    """Run Python code, in a folder, with that release as `dyncent_sql`."""
    source = tmp_path_factory.mktemp("release")
    command = ["git", "archive", RELEASE, "dyncent_sql", "sql", "reports"]
    try:
        packed = subprocess.run(
            command, cwd=Path(__file__).parents[2], capture_output=True, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"this copy lacks the history up to {RELEASE}")
    with tarfile.open(fileobj=io.BytesIO(packed.stdout)) as archive:
        archive.extractall(source, filter="data")
    for name in ("sql", "reports"):
        (source / name).rename(source / "dyncent_sql" / name)
        (source / "dyncent_sql" / name / "__init__.py").touch()

    def run(code, folder):
        script = source / "script.py"
        script.write_text(
            "import dyncent_sql\nfrom dyncent_sql.store.install import FORMAT_VERSION\n"
            f"assert FORMAT_VERSION == 1\nif __name__ == '__main__':\n {code}"
        )
        subprocess.run([sys.executable, script], cwd=folder, check=True)

    return run


@pytest.fixture
def files(tmp_path):
    original = Post(1, "ada", "hello @alan")
    posts = [original, Post(2, "grace", retweets=original)]
    return [
        write_rows(tmp_path / "rows.csv", [*ROWS, ("x", "y", "never")]),
        write_rows(tmp_path / "handles.csv", [("@ADA", "@Bo", "2024-03-02 10:00")]),
        w.write_lines(tmp_path / "posts.jsonl", map(w.v1, posts)),
        w.write_table(tmp_path / "poor.csv", [w.plain(Post(3, "cy", "@grace @di"))]),
    ]


def given(connection):
    connection.sql("set TimeZone = 'UTC'")
    return [
        connection.sql(f"select columns(*)::varchar from ({query})").fetchall()
        for query in GIVEN
    ]


def open_migrated(path):
    with duckdb.connect(path, read_only=True) as old:
        before = given(old)
    with dyncent_sql.connect(path, read_only=True) as reader:
        assert given(reader) == before
        assert len(reader.top())
    db = dyncent_sql.connect(path)
    assert given(db) == before
    assert db.sql("select load_id, events from loads").fetchall() == [
        (1, len(before[0]))
    ]
    kinds = db.sql("select value from settings where name = 'kinds'").fetchall()
    assert kinds == [("interaction,mention,retweeted_mention",)]
    return db


def events(db):
    return db.sql("from interactions order by all").fetchall()


def test_all_survives_and_counts_as_one_load(old_release, files, tmp_path):
    names = json.dumps([file.name for file in files])
    old_release(
        f"""with dyncent_sql.connect('old.duckdb') as db:
            db.load({names}, skip_bad_rows=True, kinds='interaction,mention')
            db.sql("update nodes set label = 'Dr' where node = 'ada'")
            db.compute()""",
        tmp_path,
    )
    with open_migrated(tmp_path / "old.duckdb") as db, dyncent_sql.connect() as fresh:
        fresh.load(files, skip_bad_rows=True)
        assert events(db) == events(fresh)
        assert db.top().node.tolist()
        assert db.load(files, skip_bad_rows=True).events.sum() == 0
        db.unload(*files)
        assert events(db) == events(fresh)

        renamed = w.with_ids(Post(9, "cy_l", "@ada"), cy_l=70)
        later = [w.v1(w.with_ids(Post(8, "cy"), cy=70)), w.v1(renamed)]
        for each in (db, fresh):
            each.load(w.write_lines(tmp_path / "later.jsonl", later))
        assert events(db) == events(fresh)
        db.unload(1)
        fresh.unload(*files)
        assert events(db) == events(fresh)
        assert db.sql("select node, label from nodes order by 1").fetchall() == [
            ("ada", "Dr"),
            ("cy_l", None),
        ]
        assert db.sql("from rejected_rows").fetchall() == []


def test_follows_survive_as_part_of_that_load(old_release, tmp_path):
    (tmp_path / "f.csv").write_text("follower,followee\na,b\n")
    old_release("dyncent_sql.connect('old.duckdb').follows('f.csv')", tmp_path)
    with dyncent_sql.connect(tmp_path / "old.duckdb") as db:
        assert db.follows().follower.tolist() == ["a"]
        db.unload(1)
        assert db.sql("from follows").fetchall() == []


def test_own_predictions_are_still_scored_on_their_grid(old_release, tmp_path):
    write_rows(tmp_path / "rows.csv", ROWS)
    old_release(
        """with dyncent_sql.connect('old.duckdb') as db:
            db.load('rows.csv', interval='1d')
            db.sql("insert into predictions values "
                "('mine', 'in_degree', '2024-03-02 09:00', 'b', 1, null)")
            db.backtest()""",
        tmp_path,
    )
    with dyncent_sql.connect(tmp_path / "old.duckdb") as db:
        assert db.backtest().query("model == 'mine'")["mean"].tolist() == [1]
        db.set(interval="12h")
        assert "mine" not in set(db.backtest().model)


def test_rates_inferred_from_a_file_survive(old_release, tmp_path):
    (tmp_path / "c.csv").write_text(
        "cascade,node,time\nx,a,2024-03-04 09:00\nx,b,2024-03-04 11:00\n"
    )
    old_release(
        "dyncent_sql.connect('old.duckdb').infer('c.csv', measures='in_degree')",
        tmp_path,
    )
    with dyncent_sql.connect(tmp_path / "old.duckdb") as db:
        found = db.sql("select source, target, rate from transmission_rates").fetchall()
    assert found == [("a", "b", pytest.approx(0.5))]


def test_a_clusters_database_takes_more_files(old_release, files, tmp_path):
    pytest.importorskip("distributed")
    from dyncent_sql.cluster import connecting, loading
    from dyncent_sql.ingest.options import ReadOptions

    old_release(
        f"""with dyncent_sql.connect('old.duckdb', threads=1) as db:
            db.run({[file.name for file in files]}, cluster='local',
                skip_bad_rows=True, kinds='interaction,mention')""",
        tmp_path,
    )
    more = write_rows(tmp_path / "more.csv", [ROWS[-1], ("c", "@ada", "2024-03-09")])
    with (
        open_migrated(tmp_path / "old.duckdb") as db,
        dyncent_sql.connect() as fresh,
        connecting.connected(db.session, "local", None) as cluster,
    ):
        again = loading.find_files(db.session, [more, files[2]], None)
        loading.load(cluster, again, ReadOptions(), {})
        fresh.load(files, more, skip_bad_rows=True)
        assert events(db) == events(fresh)
        db.unload(1, cluster=cluster.client.scheduler.address)
        fresh.unload(files[0], files[1], files[3])
        assert events(db) == events(fresh)


def test_own_tables_keep_every_name_that_has_since_become_ours(
    old_release, files, tmp_path, shell
):
    old_release("dyncent_sql.connect('old.duckdb').load('posts.jsonl')", tmp_path)
    names = """select table_name from information_schema.tables
        where table_schema = 'main' and table_catalog = current_database()
        union select function_name from duckdb_functions() where not internal
        and schema_name = 'main' and database_name = current_database()"""
    with dyncent_sql.connect() as fresh, duckdb.connect(tmp_path / "old.duckdb") as old:
        new = {*fresh.sql(names).fetchall()} - {*old.sql(names).fetchall()}
        assert ("posts",) in new
        for (name,) in new:
            old.sql(f"create table {name.title()} as select 'mine' as note")
            old.sql(f"create macro {name}() as 1")
        old.sql("create view on_mine as from posts")
    for release in "next", "later":
        with dyncent_sql.connect(tmp_path / "old.duckdb") as db:
            db.run(files[:2], skip_bad_rows=True, report=tmp_path / "report.html")
            assert len(db.top(posts=True)) and len(db.top(kinds="retweet"))
            assert len(db.node("ada")["posts"]) and len(db.groups())
            assert len(db.unload(files[0])) == 2
            for (name,) in [*new, ("on_mine",)]:
                assert db.sql(f"from {name}").fetchall() == [("mine",)]
            for name in "posts", "on_mine":
                file = db.export(
                    tmp_path / f"{release}{name}.csv", relation=name, exclude="x"
                )
                assert file.read_text().split() == ["note", "mine"]
            ours = db.export(
                tmp_path / f"{release}.csv",
                relation="builtin.posts",
                exclude="ada",
            )
            authors = set(pd.read_csv(ours).author.str.lower())
            assert authors and "ada" not in authors
            assert db.sql("from guide where name = 'builtin.posts'").fetchall()
            page = tmp_path / "mine.jinja"
            page.write_text("{{ query('from posts')[0].note }}")
            written = db.report(tmp_path / f"{release}.html", template=page)
            assert written.read_text().startswith("mine")
            db.sql("update internal.format set digest = 'older'")
    for (name,) in new:
        shell(tmp_path / "old.duckdb", f"from builtin.{name}", "-readonly")
