"""The view `posts`, and the post behind a row."""

import pandas as pd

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
