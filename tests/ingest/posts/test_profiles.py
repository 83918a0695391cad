import json
from itertools import permutations

import pandas as pd
import pytest

import dyncent_sql


def facts(db, node):
    query = "select attribute, value from node_attributes where node = ?"
    return dict(db.sql(query, [node]).fetchall())


def tweet(number, day, name, followers, **more):
    user = {
        "id_str": "1",
        "screen_name": "ada",
        "name": name,
        "created_at": "Sun Mar 13 23:31:35 +0000 2016",
        "verified": False,
        "followers_count": followers,
    }
    time = f"Mon Jan {day:02} 10:00:00 +0000 2024"
    post = {"id_str": str(number), "created_at": time, "text": "hi @bo", "user": user}
    return post | more


@pytest.fixture
def files(tmp_path):
    retweeter = {"id_str": "2", "screen_name": "cy"}
    shared = tweet(1, 1, "Ada III", 30)
    posts = [
        tweet(1, 1, "Ada I", 10),
        tweet(2, 8, "Ada II", 9),
        tweet(3, 15, "", 0, user=retweeter, retweeted_status=shared),
    ]
    for at, post in enumerate(posts):
        (tmp_path / f"{at}.jsonl").write_text(json.dumps(post))
    return [tmp_path / f"{at}.jsonl" for at in range(3)]


@pytest.mark.parametrize("order", list(permutations(range(3)))[::2])
def test_the_latest_profile_counts_until_it_is_unloaded(db, files, order):
    for at in order:
        db.load(files[at])
    lasting = {"joined": "2016-03-13", "verified": "false"}
    assert facts(db, "ada") == lasting | {"display_name": "Ada III", "followers": "30"}
    db.unload(files[2])
    assert facts(db, "ada") == lasting | {"display_name": "Ada II", "followers": "9"}
    db.unload(*files[:2])
    assert not db.sql("from node_attributes").fetchall()


def test_a_given_value_outranks_the_platforms(db, files):
    db.load(files[0])
    db.label(pd.DataFrame({"node": ["@ADA"], "followers": [5]}))
    db.load(files[1])
    assert facts(db, "ada")["followers"] == "5"


def test_a_conferences_profiles_are_those_of_its_rows(data):
    paths = sorted((data / "posts/egu23").glob("*.csv"))
    rows = pd.concat(pd.read_csv(path, dtype=str) for path in paths)
    with dyncent_sql.connect(":memory:") as db:
        db.load(*paths)
        query = "select node, value from node_attributes where attribute = 'joined'"
        joined = dict(db.sql(query).fetchall())
    expected = dict(
        zip(rows.user_screen_name, rows.user_created_at.str[:10], strict=True)
    )
    assert len(joined) > 0.99 * len(expected)
    assert all(
        expected[node] == day for node, day in joined.items() if node in expected
    )


@pytest.mark.parametrize(
    "name",
    [
        "twitter-v1-stream.jsonl",
        "twarc2-pages.jsonl",
        "twarc2-flat.jsonl",
        "snscrape.jsonl",
        "zeeschuimer-x.ndjson",
        "bluesky-post-views.json",
        "mastodon-statuses.jsonl",
    ],
)
def test_most_authors_have_a_display_name_and_a_date_joined(db, data, name):
    db.load(data / "posts" / name)
    authors = db.session.value("select count(distinct author_id) from tweets")
    query = "select attribute, count(*) from node_attributes group by all"
    counts = dict(db.sql(query).fetchall())
    assert min(counts["display_name"], counts["joined"]) > 0.8 * authors
