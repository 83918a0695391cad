"""The view `posts`, and the post behind a row."""

import csv
import io
import json
import os

import pandas as pd
import pytest

import dyncent_sql

BEHIND = """
    with spans as (
        select node_id, interval_start as span_from, interval_end as span_to
        from nodes, intervals
    )
    select node, strftime(span_from at time zone 'UTC', '%Y-%m-%d') as day, *
    from internal.posts_behind('spans') join nodes using (node_id)
"""


def test_egu23_agrees_with_pandas(db, data):
    files = sorted((data / "posts/egu23").glob("*.csv"))
    db.load(*files, interval="1d", kinds="retweet")
    rows = pd.concat(pd.read_csv(file, dtype=str) for file in files)
    shown = rows[rows.retweeted_id.isna()].set_index("id")
    rows = rows[rows.collected_via.isna()]
    rows = rows.drop_duplicates("id")
    posts = db.sql("from posts").df().set_index("tweet_id")
    assert set(posts.index) == {*rows.id, *rows.retweeted_id.dropna()}
    assert set(posts.index[posts.is_collected]) == set(rows.id)
    own = rows[rows.retweeted_id.isna()]
    for column, ids in [
        ("retweets", rows.retweeted_id),
        ("quotes", own.quoted_id),
        ("replies", own.to_tweetid),
    ]:
        counts = ids.value_counts().reindex(posts.index, fill_value=0)
        assert posts[column].tolist() == counts.tolist()

    for ours, theirs in ("likes", "like"), ("replies", "reply"):
        most = shown[f"{theirs}_count"].astype(int).groupby("id").max()
        found = posts[posts.kind != "retweet"][f"platform_{ours}"]
        assert found.to_dict() == most[found.index].to_dict()

    shares = rows[rows.retweeted_id.notna() & (rows.user_id != rows.retweeted_user_id)]
    day = pd.to_datetime(shares.timestamp_utc.astype(int), unit="s").dt.date.astype(str)
    reach = shares.groupby([shares.retweeted_user, day, shares.retweeted_id]).user_id
    reach = reach.nunique()
    behind = db.sql(BEHIND).df()
    most = reach.groupby(level=[0, 1]).max().to_dict()
    assert behind.set_index(["node", "day"]).post_senders.to_dict() == most
    assert all(
        reach[row.node, row.day, row.post_id] == row.post_senders
        for row in behind.itertuples()
    )


def test_a_node_that_wrote_nothing_has_the_post_that_named_it(db, tmp_path):
    """Nor need retweets have ids, or the whole text."""
    long = "On the work of @cy " + "and more " * 20
    rows = [
        ("ada", long),
        ("ada", "Lunch"),
        ("di", "Hello @cy"),
        ("bo", f"RT @ada: {long[:120]}…"),
        ("ed", f"RT @ada: {long}"),
        ("bo", "RT @ada: Lunch"),
        ("bo", "RT @flo: Never collected"),
        ("ed", "RT @flo: Never collected"),
    ]
    frame = pd.DataFrame(rows, columns=["author", "text"])
    frame["time"] = pd.date_range("2024-03-01", periods=len(rows), freq="h")
    frame.to_csv(tmp_path / "posts.csv", index=False)
    db.load(tmp_path / "posts.csv", interval="1d")
    behind = db.sql(f"select node, post_author, post_senders, post from ({BEHIND})")
    assert sorted(behind.fetchall()) == [
        ("ada", "ada", 2, long.strip()),
        ("cy", "ada", 3, long.strip()),
        ("flo", "flo", 2, "Never collected"),
    ]
    shared = "select author, retweets, is_collected from posts where retweets > 0"
    assert sorted(db.sql(shared).fetchall()) == [
        ("ada", 1, True),
        ("ada", 2, True),
        ("flo", 2, False),
    ]


IN_ID = "2019-12-02 14:16:05"
"""The time in the id 1201505319257403392."""


@pytest.mark.parametrize("own_id", ["1201505319257403392", "1.20151E+18", None])
def test_an_original_is_one_post_whichever_ids_were_lost(db, tmp_path, own_id):
    """Without `own_id` it was not collected."""
    rows = [
        (own_id, "ada", "Rain #storm", ""),
        ("1201505319257403393", "bo", "RT @ada: Rain #storm", "1201505319257403392"),
        ("1201505319257403394", "cy", "RT @ada: Rain #storm", "1.20151E+18"),
        ("1201505319257403395", "di", "RT @ada: Rain #storm", ""),
    ]
    frame = pd.DataFrame(rows, columns=["id", "author", "text", "retweeted_id"])
    frame["time"] = pd.date_range(IN_ID, periods=len(rows), freq="h")
    frame.dropna().to_csv(tmp_path / "posts.csv", index=False)
    db.load(tmp_path / "posts.csv", interval="1d")
    originals = "select retweets, is_collected from posts where author = 'ada'"
    assert db.sql(originals).fetchall() == [(3, own_id is not None)]
    assert db.sql("select seed, size from cascades").fetchall() == [("ada", 4)]
    dated = "select author_id from tweets where retweeted_time is not null"
    assert len(db.sql(dated)) == 1  # a rounded id is minutes off
    assert db.hashtags("rain").posts.tolist() == [1]


def test_a_retweet_without_an_id_repeats_the_latest_such_post(db, tmp_path):
    authors = ["bo", "ada", "bo", "cy", "ada", "di"]
    texts = ["RT @ada: " * (author != "ada") + "Live now" for author in authors]
    frame = pd.DataFrame({"author": authors, "text": texts})
    frame["time"] = pd.date_range("2024-03-01", periods=len(frame), freq="h")
    frame.to_csv(tmp_path / "posts.csv", index=False)
    db.load(tmp_path / "posts.csv", interval="1d")
    own = "select retweets, is_collected from posts where author = 'ada' order by time"
    assert db.sql(own).fetchall() == [(1, False), (2, True), (1, True)]
    cascades = db.cascades()
    assert cascades["size"].tolist() == [3, 2, 2]
    assert len(db.cascades(tree=cascades.cascade_id[0])) == 2
    db.set(since="2024-03-01 02:00")
    assert db.cascades().started[0] == pd.Timestamp("2024-03-01 01:00Z")


@pytest.mark.parametrize(
    ("time", "given"),
    [
        (IN_ID, "15250000000"),
        ("2019-12-02 00:00:00", "1201505319257403392"),
        ("2019-12-02 15:16:05", "1201505319257403392"),
    ],
    ids=["an id without a time", "only the day", "local time"],
)
def test_an_original_without_its_id_needs_no_exact_time(db, tmp_path, time, given):
    (file := tmp_path / "posts.csv").write_text(
        f"author,time,text,retweeted_id\nada,{time},Rain,\n"
        f"bo,2019-12-03 10:00:10,RT @ada: Rain,{given}\n"
    )
    db.load(file, interval="1d")
    own = "select retweets, is_collected from posts where author = 'ada'"
    assert db.sql(own).fetchall() == [(1, True)]


def test_a_lookalike_of_another_time_is_not_the_original(db, tmp_path):
    (file := tmp_path / "posts.csv").write_text(
        "author,time,text,retweeted_id\n"
        "ada,2019-11-01 10:00:00,Live,\n"
        "bo,2019-12-03 10:00:10,RT @ada: Live,\n"
        "cy,2019-12-03 10:00:20,RT @ada: Live,1201505319257403392\n"
        "ada,2019-12-03 10:00:50,Live,\n"
    )
    db.load(file, interval="1d")
    own = "select day(time), retweets from posts where author = 'ada' order by time"
    assert db.sql(own).fetchall() == [(1, 1), (2, 1), (3, 0)]


def test_retweets_without_ids_or_words_are_not_taken_for_one_post(db, tmp_path):
    (file := tmp_path / "posts.csv").write_text(
        "author,time,text\nada,2024-03-01,Hello\n"
        "bo,2024-03-02,RT @ada:\ncy,2024-03-03,RT @ada:\n"
    )
    db.load(file, interval="1d")
    assert db.sql("select count(*), sum(retweets) from posts").fetchall() == [(3, 0)]
    assert not db.sql("from cascades").fetchall()
    assert len(db.top("in_degree", posts=True)) == 1


PLATFORM = """
    select platform_likes, platform_retweets, platform_quotes, platform_replies
    from posts where kind <> 'retweet' order by time
"""


V1 = "favorite_count retweet_count quote_count reply_count"
KEYS = {
    "bluesky-post-views.json": "uri likeCount repostCount quoteCount replyCount",
    "snscrape.jsonl": "id likeCount retweetCount quoteCount replyCount",
    "mastodon-statuses.jsonl": "uri favourites_count reblogs_count - replies_count",
    "twarc2-pages.jsonl": "id like_count retweet_count quote_count reply_count",
    "twitter-v1-stream.jsonl": f"id_str {V1}",
    "zeeschuimer-x.ndjson": f"id_str {V1}",
}


@pytest.mark.parametrize("file", KEYS)
def test_the_platforms_counts_are_those_in_the_file(db, data, file):
    shown, (id_key, *keys) = {}, KEYS[file].split()

    def see(record):
        counts = record.get("public_metrics", record)
        if keys[0] in counts and id_key in record:
            found = [counts.get(key) or 0 for key in keys]
            shown.setdefault(str(record[id_key]), []).append(found)
        return record

    text = (data / "posts" / file).read_text("utf-8")
    for record in [text] if file.endswith(".json") else text.strip().split("\n"):
        json.loads(record, object_hook=see)
    db.load(data / "posts" / file)
    posts = db.sql(
        "select tweet_id, coalesce(columns('platform_'), 0) from posts "
        "where kind <> 'retweet' and is_collected"
    ).fetchall()
    posts = [post for post in posts if post[0] in shown]  # an edit has another id
    assert len(posts) > 20
    for tweet_id, *counts in posts:
        for count, copies in zip(
            counts, zip(*shown[tweet_id], strict=True), strict=True
        ):
            assert count in copies


@pytest.mark.parametrize("cluster", [None, "local"])
def test_the_platforms_counts_come_and_go_with_their_loads(db, tmp_path, cluster):
    def write(name, likes):
        (tmp_path / name).write_text(
            "author,time,text,Likes,retweet_count\n"
            f"ada,2024-03-01 10:00,Hello @bo,{likes},2.0\n"
            "bo,2024-03-02 10:00,Hello @ada,1.2K,\n"
        )
        return tmp_path / name

    def load(*files, **options):
        db.run(*files, cluster=cluster, interval="1d", **options)

    load(write("early.csv", 5), write("late.csv", 9))
    assert db.sql(PLATFORM).fetchall() == [(9, 2, None, None), (None,) * 4]
    if not cluster:
        load(write("late.csv", 7), replace=True)
        assert db.sql(PLATFORM).fetchall()[0][0] == 7
    db.unload(2, cluster=cluster)
    assert db.sql(PLATFORM).fetchall()[0][0] == 5


def test_every_list_shows_the_post_that_pandas_finds(db, tweets_file):
    db.load(tweets_file, interval="1d", kinds="retweet")
    shares = pd.DataFrame(
        {
            "node": original["user"]["screen_name"],
            "post_id": original["id_str"],
            "sender": tweet["user"]["screen_name"],
            "time": pd.to_datetime(tweet["created_at"]),
        }
        for tweet in map(json.loads, tweets_file.read_text().splitlines())
        if (original := tweet.get("retweeted_status"))
    ).query("node != sender")

    def check(rows, starts, ends):
        assert len(rows) >= 3
        for row, start, end in zip(rows.itertuples(), starts, ends, strict=True):
            own = shares[shares.time.between(start, end, "left")]
            reach = own[own.node == row.node].groupby("post_id").sender.nunique()
            assert row.post_senders == reach[row.post_id] == reach.max()

    day = pd.Timedelta("1D")
    for window in 1, 3:
        top = db.top("in_degree", posts=True, window=window, top=20)
        assert top.node.equals(db.top("in_degree", window=window, top=20).node)
        check(top, top.interval_start - (window - 1) * day, top.interval_start + day)
    bursts = db.bursts("retweet", threshold=1.5, posts=True)
    check(bursts, bursts.burst_start, bursts.burst_end)
    cascades = db.cascades(posts=True)
    assert list(cascades.post_id) == list(db.cascades().cascade_id)
    assert list(cascades.post_author) == list(cascades.seed)


def test_a_surge_of_writing_shows_its_most_shared_post(db, timeline):
    for minute in range(0, 4 * 1440, 30):
        timeline.post("calm", minute)
    older = timeline.post("cy", 4000, "older")
    posts = [timeline.post("ada", 4380 + n, f"news {n}") for n in range(40)]
    for fan in range(5):
        timeline.retweet(f"fan{fan}", 4390, older)
    for fan in range(3):
        timeline.retweet(f"fan{fan}", 5000, posts[7])
    timeline.load(db)
    for rows in db.events("1h", posts=True), db.bursts(sent=True, posts=True):
        shown = rows[["post_author", "post_retweets", "post"]]
        assert shown.to_numpy().tolist() == [["ada", 3, "news 7"]]


def test_posts_stay_text(tmp_path, timeline, cli):
    text = "=1+1 \x1b[2J\u202e[bold]\r\n\nsecond line " + "and on " * 50 + "end"
    timeline.retweet("bo", 1, timeline.post("ada", 0, text))
    with dyncent_sql.connect(tmp_path / "a.duckdb") as db:
        timeline.load(db, interval="1d")
    narrow = os.environ | {"COLUMNS": "70"}
    for command in ("top", "a.duckdb", "--posts"), ("node", "a.duckdb", "ada"):
        lines = cli(*command, env=narrow).stdout.splitlines()
        [line] = [each for each in lines if "1+1" in each]
        assert "=1+1 \\x1b[2J\\u202e[bold] second line and" in line
        assert (len(line), line[-1]) == (70, "…")
    printed = cli("cascades", "a.duckdb", "--posts", "--format", "json").stdout
    assert json.loads(printed)[0]["post"] == text
    printed = cli("top", "a.duckdb", "--posts", "--format", "csv").stdout
    post = next(csv.DictReader(io.StringIO(printed)))["post"]
    assert post == "'" + text.replace("\r\n", "\n")
