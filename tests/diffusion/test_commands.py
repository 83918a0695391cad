import csv
import json
import re

import pandas as pd
import pytest

import dyncent_sql
from dyncent_sql.errors import DyncentError


@pytest.fixture
def posts(tmp_path, tweets_file):
    with dyncent_sql.connect(tmp_path / "posts.duckdb") as db:
        db.load(tweets_file, interval="1d")
    return "posts.duckdb"


def test_the_suggested_hashtags_can_be_set(cli, posts):
    done = cli("hashtags", posts, "#storm", "--format", "json")
    assert {row["hashtag"] for row in json.loads(done.stdout)} <= {
        "floodwatch",
        "weather",
    }
    [tags] = re.findall(r"--hashtags (storm,\S+)", done.stderr)
    assert "floodwatch" in cli("set", posts, "--hashtags", tags).stdout


def test_cascades_say_what_they_were_built_from(cli, posts, tmp_path):
    done = cli("cascades", posts, "--format", "csv", "--limit", 3)
    largest, *others = csv.DictReader(done.stdout.splitlines())
    assert (len(others), largest["basis"]) == (2, "interactions")
    assert "no follower graph" in done.stderr

    (tmp_path / "follows.txt").write_text(f"@someone @{largest['seed']}\n")
    assert "1 stored" in cli("follows", posts, "follows.txt").stderr
    done = cli("cascades", posts, "--tree", largest["cascade_id"], "--format", "json")
    assert len(json.loads(done.stdout)) == int(largest["size"]) - 1
    assert "from the follower graph" in done.stderr


def test_a_file_of_cascades_needs_no_other_data(cli, shell, tmp_path):
    (tmp_path / "c.csv").write_text(
        "when,who,story\n2024-03-04 10:00,ada,1\n2024-03-04 10:30,=1+1,1\n"
    )
    columns = "--columns", "cascade=story,node=who,time=when"
    done = cli(
        "infer", "new.duckdb", "--cascades", "c.csv", *columns, "--format", "csv"
    )
    assert "cascade=story, node=who" in done.stderr
    assert done.stdout.splitlines()[1].startswith("ada,'=1+1,2.0,")
    attach = f"attach '{tmp_path}/new.duckdb' as other"
    query = f"{attach}; select rate from other.transmission_rates"
    assert shell(":memory:", query) == ["2.0"]


@pytest.mark.parametrize(
    ("method", "arguments", "message"),
    [
        ("hashtags", ["#a"], "has no text"),
        ("events", [], "no stored event is of kind retweet"),
        ("cascades", [], "needs the posts of retweets"),
        ("influence", [], "needs the posts of retweets"),
        ("infer", [], "needs the posts of retweets"),
        ("follows", [], "no follows yet"),
        ("bursts", ["follow"], 'no timed event of kind "follow"'),
    ],
)
def test_an_edge_list_is_told_what_it_lacks(
    db, load_events, method, arguments, message
):
    load_events(db, [("a", "b", "2024-03-01")])
    with pytest.raises(DyncentError, match=message):
        getattr(db, method)(*arguments)


def test_trees_as_the_graph_need_posts(db, load_events):
    load_events(db, [("a", "b", "2024-03-01")])
    with pytest.raises(DyncentError, match="needs the posts of retweets"):
        db.set(kinds="first_influence")


def test_the_report_has_each_result_and_keeps_names_as_text(db, timeline, tmp_path):
    post = timeline.post("<b>ada", 0, "news #big #story")
    timeline.retweet("fan0", 1, post)
    for fan in range(30):
        timeline.retweet(f"fan{fan}", 3000 + fan, post)
    timeline.load(db, since="all")
    crowd = {"follower": [f"@fan{fan}" for fan in range(30)], "followee": "9000"}
    db.follows(pd.DataFrame(crowd).assign(time="2024-03-06 01:30"))
    db.infer()
    db.report(tmp_path / "r.html", sections="diffusion")
    page = (tmp_path / "r.html").read_text()
    for words in (
        "The strongest bursts",
        "strongest burst of follows",
        "The largest cascades",
        "What goes with #big",
        "of 30 inferred edges",
        "&lt;b&gt;ada",
    ):
        assert words in page
    assert "<b>ada" not in page


def test_no_verb_leaves_a_temporary_table_or_trips_on_the_users_own(db, timeline):
    timeline.retweet("b", 60, timeline.post("a", 0, "news #big #story"))
    timeline.load(db)
    db.sql("create temp table adoptions as select 1 as mine")
    db.follows(pd.DataFrame({"follower": ["@b", "@c"], "followee": "@a"}))
    cascades = pd.DataFrame({"cascade": 1, "node": ["a", "b"], "time": [0, 60]})
    for source in (cascades, None):
        assert len(db.infer(source, measures="in_degree")) == 1
    with pytest.raises(DyncentError, match="Widen"):
        db.infer(cascades, window="1s")
    db.events()
    assert list(db.hashtags("#big").hashtag) == ["story"]
    left = (
        "select table_name from information_schema.tables where table_catalog = 'temp'"
    )
    assert db.sql(left).fetchall() == [("adoptions",)]
