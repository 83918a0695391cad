from tests.ingest.posts import writers as w
from tests.ingest.posts.writers import edges_of, write_lines


def user(name, home, id, asked="one.example"):
    return {
        "id": id,
        "username": name,
        "acct": name if home == asked else f"{name}@{home}",
        "url": f"https://{home}/@{name}",
    }


def status(id, account, content="", **fields):
    return {
        "id": id,
        "uri": f"{account['url']}/{id}",
        "created_at": "2024-03-04T09:00:00.000Z",
        "account": account,
        "content": content,
        "mentions": [],
        "tags": [],
    } | fields


ADA, GRACE = user("ada", "one.example", "11"), user("grace", "two.example", "12")
OTHER_ADA = user("ada", "two.example", "13")
FIRST = status(
    "1",
    ADA,
    '<p>a &lt; b<br>so</p><p><a href="x">@<span>grace</span></a></p>',
    mentions=[GRACE],
    tags=[{"name": "Maths"}],
)


def test_a_thread(db, tmp_path):
    answer = {"in_reply_to_id": "1", "in_reply_to_account_id": "11"}
    later = [
        status("2", GRACE, "<p>@ada yes</p>", mentions=[ADA], **answer),
        status("3", OTHER_ADA, reblog=FIRST),
        status("4", GRACE, quote={"state": "accepted", "quoted_status": FIRST}),
    ]
    db.load(write_lines(tmp_path / "a", [{"ancestors": [FIRST], "descendants": later}]))
    assert edges_of(db) == [
        ("ada@one.example", "grace@two.example", "mention"),
        ("ada@two.example", "ada@one.example", "retweet"),
        ("ada@two.example", "grace@two.example", "retweeted_mention"),
        ("grace@two.example", "ada@one.example", "quote"),
        ("grace@two.example", "ada@one.example", "reply"),
    ]
    assert db.sql(
        "select text, hashtags from tweets where tweet_id = ?", params=[FIRST["uri"]]
    ).fetchall() == [("a < b\nso\n\n@grace", ["maths"])]


def test_a_status_from_two_servers_is_one(db, tmp_path):
    elsewhere = FIRST | {
        "id": "901",
        "account": user("ada", "one.example", "12", asked="two.example"),
        "mentions": [user("grace", "two.example", "11", asked="two.example")],
    }
    db.load(write_lines(tmp_path / "a", [FIRST, elsewhere]))
    assert edges_of(db) == [("ada@one.example", "grace@two.example", "mention")]


def test_a_reply_that_mentions_nobody_finds_its_account_later(db, tmp_path):
    reply = status("2", GRACE, "yes", in_reply_to_id="1", in_reply_to_account_id="11")
    db.load(write_lines(tmp_path / "a", [reply]))
    assert edges_of(db) == [("grace@two.example", "mastodon:11", "reply")]
    db.load(write_lines(tmp_path / "b", [status("1", ADA)]))
    assert edges_of(db) == [("grace@two.example", "ada@one.example", "reply")]


def test_a_reply_joins_its_parent_in_another_file(db, tmp_path):
    answer = {"in_reply_to_id": "901", "in_reply_to_account_id": "11"}
    replies = [status("2", GRACE, **answer), status("3", OTHER_ADA, **answer)]
    db.load(write_lines(tmp_path / "a", [FIRST, *replies]))
    count = "select sum(replies) from posts where author = 'ada@one.example'"
    assert db.sql(count).fetchall() == [(0,)]
    for _ in "first", "again":
        db.load(parent := write_lines(tmp_path / "b", [FIRST | {"id": "901"}]))
        assert db.sql(count).fetchall() == [(2,)]
    [leader, *_] = db.top("in_degree", posts=True).itertuples()
    assert (leader.post_id, leader.post_senders) == (FIRST["uri"], 2)
    db.unload(parent)
    assert db.sql(count).fetchall() == [(0,)]


def test_equal_ids_on_two_platforms_are_two_accounts(db, tmp_path):
    db.load(write_lines(tmp_path / "a", [FIRST]))
    db.load(write_lines(tmp_path / "b", [w.v1(w.FIRST)]))
    assert edges_of(db) == [
        ("ada", "grace", "mention"),
        ("ada@one.example", "grace@two.example", "mention"),
    ]
