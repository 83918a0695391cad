"""Reading again, changed files, parts, parents, exports and changes by hand."""

from pathlib import Path

import pandas as pd
import pytest

import dyncent_sql
from dyncent_sql import DyncentError
from tests.ingest.posts import writers as w
from tests.ingest.posts.writers import Post
from tests.ingest.test_any_sequence import contents, write_rows

CASES = Path(__file__).parents[1] / "cases"
EVENTS = "from interactions order by all"


def days(*numbers):
    return [(f"n{day}", "hub", f"2024-03-{day:02} 10:00") for day in numbers]


@pytest.fixture
def stored_days(stored):
    return lambda: [day for (day,) in stored("day(time)")]


def test_the_same_content_with_other_options_replaces_its_reading(db, stored, write):
    db.load(CASES / "two-events.csv")
    db.sql("update nodes set label = 'A' where node = 'a'")
    copy = write((CASES / "two-events.csv").read_bytes())
    db.load(copy, time_zone="Europe/Paris")
    assert stored("utc") == [("2024-03-01 09:00:00",), ("2024-03-02 09:00:00",)]
    assert db.sql("select file, events from loads").fetchall() == [(str(copy), 2)]
    assert db.sql("select node from nodes where label = 'A'").fetchall() == [("a",)]


def test_a_file_can_be_read_again_with_two_sides(db):
    db.load(CASES / "two-events.csv")
    db.load(CASES / "two-events.csv", bipartite=True)
    assert db.sql("select count(side), count(*) from nodes").fetchall() == [(4, 4)]


def test_a_table_without_a_name_goes_by_its_content(db, stored, stored_days):
    first, second = (
        pd.DataFrame(days(*numbers), columns=["source", "target", "time"])
        for numbers in ([1, 3], [2])
    )
    db.load(first, second, first)
    db.load(second)
    assert stored_days() == [1, 2, 3]
    db.load(second, time_zone="Asia/Tokyo")
    assert stored("utc")[1] == ("2024-03-02 01:00:00",)
    with pytest.raises(DyncentError, match="by number"):
        db.unload("DataFrame")


def test_a_changed_file(db, tmp_path, refusal, stored_days):
    path = tmp_path / "log.csv"
    db.load(write_rows(path, days(1, 2)))
    grown = db.load(write_rows(path, days(1, 2, 3)))
    assert (grown.stored[0], grown.already_there[0], grown.load_id[0]) == (1, 2, 1)
    db.load(write_rows(path, days(3, 4, 5)))
    assert stored_days() == [1, 2, 3, 4, 5]
    assert "--replace" in refusal(write_rows(path, days(3, 5, 6)))
    db.load(path, add=True)
    assert stored_days() == [1, 2, 3, 4, 5, 6]
    db.unload(3)
    assert stored_days() == [1, 2, 3, 4, 5]
    db.load(path, replace=True)
    assert stored_days() == [3, 5, 6]
    assert len(db.sql("from loads").fetchall()) == 1
    assert len(db.sql("from nodes").fetchall()) == 4


def test_one_name_in_two_folders_is_two_files(db, tmp_path, stored_days):
    for folder, numbers in {"a": [1, 3], "b": [2]}.items():
        (tmp_path / folder).mkdir()
        db.load(write_rows(tmp_path / folder / "log.csv", days(*numbers)))
    for name, words in {"log.csv": "can mean 2 loads", 7: "no load"}.items():
        with pytest.raises(DyncentError, match=words):
            db.unload(1, name)
    assert db.unload(tmp_path / "a").load_id.tolist() == [2]
    assert stored_days() == [2]


def test_alternate_lines_are_parts(db, data, write):
    whole = data / "edges" / "CollegeMsg.txt"
    lines = whole.read_text().splitlines(keepends=True)
    count = "select count(*) from edges"
    for inputs in [write("".join(lines[n::2]), f"{n}.txt") for n in (0, 1)], whole:
        db.load(inputs)
        assert db.sql(count).fetchall() == [(59_835,)]
    db.unload("0.txt", whole)
    assert db.sql(count).fetchall() == [(len(lines[1::2]),)]


def test_only_the_days_that_change_are_computed_again(db, tmp_path):
    path = write_rows(tmp_path / "log.csv", days(1, 2, 3))
    db.load(path, interval="1d")
    fresh = (
        "select distinct day(interval_start) from centrality "
        "where measure = 'pagerank' order by 1"
    )
    for change in (
        lambda: db.load(write_rows(path, days(1, 2, 3, 4))),
        lambda: db.load(write_rows(tmp_path / "more.csv", days(3, 4, 4))),
        lambda: db.unload("more.csv"),
        lambda: db.load(write_rows(path, days(1, 2, 3, 5)), replace=True),
    ):
        db.compute("pagerank")
        change()
        assert db.sql(fresh).fetchall() == [(1,), (2,), (3,)]


@pytest.mark.parametrize("name", ["out.csv", "out.csv.gz", "out.parquet"])
def test_an_export_loads_back_as_the_same_events_and_names(db, tmp_path, name):
    quoted = write_rows(tmp_path / "q.csv", [("'=x", "'y", "2024-03-02 10:00")] * 2)
    sources = [CASES / "two-events.csv", CASES / "formula.csv", quoted]
    sources.append(w.write_lines(tmp_path / "p", [w.v1(Post(1, "grace", "hi @alan"))]))
    db.load(sources, time_zone="Asia/Kolkata")
    db.sql("insert into edges values (1, 2, '2024-03-09', 'call', 0.1, null)")
    before, events = contents(db)[:4], db.sql(EVENTS).fetchall()
    db.export(out := tmp_path / name, relation="interactions")
    assert db.load(out).stored.tolist() == [0]
    assert contents(db)[:4] == before
    db.unload(*sources)
    assert db.sql(EVENTS).fetchall() == events
    with dyncent_sql.connect(tmp_path / "other.duckdb") as other:
        other.load(out, time_zone="Asia/Kolkata")
        assert other.sql(EVENTS).fetchall() == events
        other.load(sources)
        assert contents(other)[:4] == before


@pytest.mark.parametrize(
    ("name", "asked"),
    [
        ("out.csv", {"relation": "interactions"}),
        ("out.parquet", {"query": "from interactions where time > '2024-01-01'"}),
    ],
)
def test_a_bipartite_export_loads_back_with_its_sides(db, tmp_path, name, asked):
    rows = [("1", "1", "2024-03-02 10:00"), ("2", "1", "2024-03-02 11:00")]
    db.load(write_rows(tmp_path / "rated.csv", rows), bipartite=True)
    db.export(out := tmp_path / name, **asked)
    assert db.load(out).stored.tolist() == [0]
    with dyncent_sql.connect() as other:
        other.load(out)
        for query in EVENTS, "select node, side from nodes order by all":
            assert other.sql(query).fetchall() == db.sql(query).fetchall()


@pytest.mark.parametrize(("cell", "nodes"), [("TRUE", 2), ("false", 1)])
def test_an_edited_export_still_tells_its_sides(db, write, cell, nodes):
    db.load(write(f"Bipartite,Source,Target,Time,note\n{cell},1,1,2024-03-02,x\n"))
    assert len(db.sql("from nodes")) == nodes


def test_changes_in_the_shell_outlive_other_loads(tmp_path, shell):
    path = tmp_path / "a.duckdb"
    first = write_rows(tmp_path / "a.csv", days(1, 2, 3, 4))
    posts = [Post(n, "ada", "hi @grace") for n in (1, 2)]
    poor = w.write_table(tmp_path / "poor.csv", [w.plain(post) for post in posts])
    with dyncent_sql.connect(path) as db:
        db.load(first, poor)
    shell(
        path,
        f"""delete from edges where tweet_id = '{posts[0].id}'
            or tweet_id is null and day(time) = 2;
        delete from tweets where tweet_id = '{posts[0].id}';
        update tweets set text = 'mine';
        update edges set weight = 5 where tweet_id is null and day(time) = 3;
        insert into edges values (1, 2, '2024-03-01 10:00Z', 'own', 1, null);
        update nodes set label = 'L', node = 'Countess' where node = 'ada'""",
    )
    seen = [
        EVENTS,
        "select text from tweets",
        "select node, label from nodes order by 1",
    ]
    with dyncent_sql.connect(path) as db:
        edited = [db.sql(query).fetchall() for query in seen]
        rich = w.write_lines(tmp_path / "rich", map(w.v1, posts))
        others = [write_rows(tmp_path / "b.csv", days(1, 2, 3, 4)), rich]
        for change in db.load, db.unload:
            change(*others)
            assert [db.sql(query).fetchall() for query in seen] == edited
        assert db.load(first).stored.tolist() == [1]  # deleted, not updated
        db.unload(first, poor)
        left = db.sql("select kind, weight from interactions order by all")
        assert left.fetchall() == [("interaction", 5), ("own", 1)]


def test_a_parent_gives_its_event_in_either_order(db, tmp_path, stored, said):
    header, parent, *children = (
        (CASES / "posts-parent-ids.csv").read_text().splitlines()
    )
    parents = write_rows(tmp_path / "parents.csv", [[parent]], header)
    rest = write_rows(tmp_path / "rest.csv", [[row] for row in children], header)
    every = [
        ("ben", "ana", "retweet"),
        ("cleo", "ana", "reply"),
        ("dov", "ana", "retweet"),
        ("eli", "dov", "reply"),
    ]
    db.load(rest)
    assert "not loaded: 3 posts" in said()
    assert db.load(parents).stored.tolist() == [1]
    assert stored("source, target, kind") == every
    db.unload(parents)
    assert stored("source, target, kind") == every[3:]
    db.unload(rest)
    db.load(parents)
    assert "Warning: No event" in said()
    db.load(rest)
    assert stored("source, target, kind") == every


@pytest.mark.parametrize("order", [[0, 1], [1, 0]])
def test_an_unfollow_finds_its_follow(db, write, stored, order):
    lines = (CASES / "jetstream-unfollow.jsonl").read_text().splitlines()
    for at in order:
        db.load(write(lines[at], f"{at}.jsonl"))
    assert stored("utc[:10], kind, target[-1]") == [
        ("2026-09-01", "follow", "b"),
        ("2026-09-02", "unfollow", "b"),
    ]
    db.unload("0.jsonl")
    assert stored() == []


def test_a_load_without_an_event_says_why(write, refusal):
    posts = write("author,time,text\nada,2024-03-01,hello\nbo,2024-03-02,so long\n")
    assert "2 posts without a retweet" in refusal(posts)
    assert "1 row with no interaction" in refusal(write('{"limit": {"track": 1}}\n'))


def test_the_summary_survives_the_year_9999(db, said):
    db.load(
        query="select 'a' as source, 'b' as target, date '2024-03-01' as time",
        interval="1y",
    )
    db.sql("insert into edges values (1, 2, '9999-12-31 23:00Z', null, 1, null)")
    db.load(CASES / "two-events.csv", time_zone="Asia/Tokyo")
    assert "to 10000-01-01" in said()


def test_a_file_that_is_undirected_sets_the_graph_until_it_goes(db, said):
    setting = "select value from settings where name = 'undirected'"
    db.load(CASES / "two-events.csv", CASES / "out.konect-sym")
    assert db.sql(setting).fetchall() == [("true",)] and "declares itself" in said()
    db.unload("out.konect-sym")
    assert db.sql(setting).fetchall() == [("false",)]
    db.load(CASES / "out.konect-sym", undirected=False)
    assert db.sql(setting).fetchall() == [("false",)]


def test_the_commands(cli, tmp_path):
    text = (CASES / "two-events.csv").read_text()
    cli("load", "a.duckdb", "-", input=text)
    cli("load", "a.duckdb", "-", input=text.replace("-03-", "-04-"))
    cli("load", "a.duckdb", write_rows(tmp_path / "a.csv", days(9)).name, "--replace")
    assert "3 events fewer" in cli("unload", "a.duckdb", "1", "a.csv").stderr


def test_a_post_that_was_moved_and_then_deleted_leaves_the_graph(db):
    db.load(CASES / "three-posts.csv", interval="1d", hashtags="x")
    db.sql("update edges set time = time + interval 1 day")
    db.compute("pagerank")
    db.sql("delete from tweets where tweet_id = '1000000000002'")
    assert db.top("pagerank", at="2024-03-02").node.tolist() == ["bo", "ada"]


def follow_list(*pairs, **columns):
    ends = pd.DataFrame(map(str.split, pairs), columns=["follower", "followee"])
    return ends.assign(**columns)


@pytest.mark.parametrize("columns", [{}, {"time": "2024-03-01"}])
def test_a_follow_list_is_taken_back(db, write, columns):
    db.follows(follow_list("a b", "b c", **columns))
    path = write(follow_list("b c", "c @D", **columns).to_csv(index=False))
    for _ in range(2):
        assert sorted(db.follows(path).followee) == ["D", "b", "c"]
    assert db.sql("select load_id, events from loads").fetchall() == [(1, 2), (2, 2)]
    db.unload(1)
    assert sorted(db.follows().followee) == ["D", "c"]
    assert db.sql("select count(*) from edges").fetchall() == [(2 * len(columns),)]
    db.unload(path)
    assert db.sql("from nodes").fetchall() == db.sql("from edges").fetchall() == []


@pytest.mark.parametrize("columns", [{}, {"time": "2024-03-01"}])
def test_follows_outlast_the_posts_whose_accounts_they_name(db, write, columns):
    posts = write(
        "author,author_id,time,text\nada,1,2024-03-04,@bo\nbo,2,2024-03-05,hi"
    )
    db.load(posts)
    db.follows(follow_list("bo ada", **columns))
    db.unload(posts)
    assert db.follows()[["follower", "followee"]].values.tolist() == [["bo", "ada"]]
    db.load(posts)
    assert db.sql("select count(*) from nodes").fetchall() == [(2,)]


@pytest.mark.parametrize("leaving", [1, 2, 3])
def test_a_follow_is_one_event_whichever_inputs_have_it(db, write, stored, leaving):
    path = write("source,target,time,kind\na,b,2024-03-01,follow\n")
    db.follows(path)
    db.load(path)
    db.load(db.sql("from interactions").df())
    assert stored("source, target") == [("a", "b")]
    db.unload(leaving)
    assert stored("source, target") == [("a", "b")]


def test_an_event_updated_by_hand_is_not_doubled_when_its_file_grows(
    db, tmp_path, stored
):
    db.load(path := write_rows(tmp_path / "log.csv", days(1, 2)))
    db.sql("update edges set weight = 5 where day(time) = 1")
    for _ in range(2):
        db.load(write_rows(path, days(1, 2, 3)))
        assert stored("day(time), weight") == [(1, 5), (2, 1), (3, 1)]


def test_grown_posts_in_another_zone_are_not_doubled(db, write, refusal, stored):
    rows = "author,time,text\nada,2024-03-01 10:00,@bo\n"
    db.load(write(rows))
    grown = write(rows + "bo,2024-03-02 10:00,@cy\n")
    assert "another time zone" in refusal(grown, time_zone="Europe/Paris")
    db.load(grown, time_zone="Europe/Paris", replace=True)
    assert stored("utc") == [("2024-03-01 09:00:00",), ("2024-03-02 09:00:00",)]


def test_the_same_values_under_other_headings_are_other_events(db, stored):
    rows = days(1)
    db.load(pd.DataFrame(rows, columns=["source", "target", "time"]))
    db.load(pd.DataFrame(rows, columns=["target", "source", "time"]))
    assert stored("source") == [("hub",), ("n1",)]
