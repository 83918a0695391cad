import gzip
import json

import pytest
import zstandard

import dyncent_sql
from dyncent_sql.errors import DyncentError
from tests.ingest.posts import writers as w
from tests.ingest.posts.writers import FIRST, STORY, Post, edges_of, write_lines

TWEETS = [w.v1(post) for post in STORY]
LINES = "".join(json.dumps(tweet) + "\n" for tweet in TWEETS)


def lines(write):
    return lambda path: write_lines(path, map(write, STORY))


def table(write):
    return lambda path: w.write_table(path, [write(post) for post in STORY])


FORMATS = {
    "v1": ("Twitter API v1.1", lines(w.v1)),
    "pages": (
        "Twitter API v2",
        lambda path: write_lines(path, [w.v2_page(STORY[:2]), w.v2_page(STORY[2:])]),
    ),
    "stream": ("Twitter API v2", lines(w.v2_stream)),
    "flat": ("Twitter API v2, flattened", lines(w.v2_flat)),
    "snscrape": ("snscrape", lines(w.snscrape)),
    "zeeschuimer": ("Zeeschuimer", lines(lambda post: {"data": w.web_tweet(post)})),
    "wrapped": ("Zeeschuimer", lines(lambda post: {"data": w.web_tweet(post, True)})),
    "twitwi": ("twitwi CSV", table(w.twitwi)),
    "twarc-csv": ("twarc-csv", table(w.twarc_csv)),
}


@pytest.mark.parametrize("key", FORMATS)
def test_every_format_tells_the_same_story(db, tmp_path, key):
    name, write = FORMATS[key]
    [tally] = db.load(write(tmp_path / "input")).itertuples()
    assert (tally.format, tally.stored, tally.events) == (name, 5, 7)
    assert edges_of(db) == w.STORY_EDGES
    assert db.sql("select count(*) from nodes").fetchall()[0] == (5,)
    posts = db.sql(
        "select tweet_id, time, followers, hashtags, retweeted_id, replied_id, "
        "quoted_id from tweets order by time"
    ).fetchall()
    assert posts == [
        (STORY[0].id, STORY[0].time, 111, ["engines"], None, None, None),
        (STORY[1].id, STORY[1].time, 113, ["engines"], FIRST.id, None, None),
        (STORY[2].id, STORY[2].time, 112, [], None, FIRST.id, None),
        (STORY[3].id, STORY[3].time, 114, [], None, None, FIRST.id),
        (STORY[4].id, STORY[4].time, 115, [], None, None, None),
    ]
    assert db.sql("select text from tweets where retweeted_id <> ''").fetchall() == [
        (f"RT @ada: {FIRST.text}",)
    ]


def test_the_same_posts_in_every_format_are_stored_once(db, tmp_path):
    tallies = db.load([write(tmp_path / key) for key, (_, write) in FORMATS.items()])
    assert tallies["stored"].sum() == 5
    assert tallies["already_there"].sum() == 5 * (len(FORMATS) - 1)
    assert edges_of(db) == w.STORY_EDGES


LAYOUTS = {
    "array": json.dumps(TWEETS).encode(),
    "indented array": json.dumps(TWEETS, indent=2).encode(),
    "indented objects": "\n".join(json.dumps(t, indent=2) for t in TWEETS).encode(),
    "run together": "".join(map(json.dumps, TWEETS)).encode(),
    "array a line": f"{json.dumps(TWEETS[:2])}\n{json.dumps(TWEETS[2:])}".encode(),
    "search answer": json.dumps({"statuses": TWEETS, "search_metadata": {}}).encode(),
    "windows": b"\xef\xbb\xbf" + LINES.replace("\n", "\r\n\r\n").encode(),
    "doubled returns": LINES.replace("\n", "\r\r\n").encode(),
    "no last break": LINES.strip().encode(),
    "blank lines": LINES.replace("\n", "\n  \n").encode(),
    "gzip": gzip.compress(LINES.encode()),
    "gzip array": gzip.compress(json.dumps(TWEETS).encode()),
    "zstd": zstandard.compress(LINES.encode()),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_layout_of_json_does_not_matter(db, tmp_path, layout):
    path = tmp_path / "tweets[1]"
    path.write_bytes(LAYOUTS[layout])
    assert db.load(path)["stored"].sum() == 5
    assert edges_of(db) == w.STORY_EDGES


def test_json_in_another_encoding(db, tmp_path):
    path = tmp_path / "tweets.json"
    tweet = w.v1(Post(0, "ada", "café @grace"))
    path.write_text(json.dumps(tweet, ensure_ascii=False), encoding="cp1252")
    with pytest.raises(DyncentError, match=r"line 1: .*--encoding"):
        db.load(path)
    db.load(path, encoding="cp1252")
    assert db.sql("select text from tweets").fetchall() == [("café @grace",)]


def test_an_embedded_original_is_described_but_is_no_event(db, tmp_path):
    old = Post(-(10**6), "ada", "from long ago, @grace")
    db.load(write_lines(tmp_path / "a", [w.v1(Post(1, "alan", retweets=old))]))
    assert db.sql(
        "select retweeted_id, retweeted_time, retweeted_followers from tweets"
    ).fetchall() == [(old.id, old.time, 111)]
    assert edges_of(db) == [
        ("alan", "ada", "retweet"),
        ("alan", "grace", "retweeted_mention"),
    ]


def test_v2_without_expansions_keeps_ids(db, tmp_path):
    retweet = w.v2(STORY[1]) | {"text": "RT @ada: hello"}
    db.load(write_lines(tmp_path / "a", [{"data": [retweet, w.v2(STORY[2])]}]))
    assert edges_of(db) == [
        ("12", "ada", "reply"),
        ("12", "edsger", "mention"),
        ("13", "ada", "retweet"),
    ]
    # Twitter's ids hold their time: the API gives this one for that id.
    assert db.sql("select strftime(max(retweeted_time), '%c') from tweets").fetchall()[
        0
    ] == ("2019-12-02 14:16:05",)


def test_long_posts_are_read_whole(db, tmp_path):
    whole = Post(0, "ada", "a long post that ends with @grace")
    short = Post(0, "ada", "a long post")
    note = {"text": whole.text, "entities": w.v2(whole)["entities"]}
    db.load(write_lines(tmp_path / "a", [w.v2_flat(short) | {"note_tweet": note}]))
    note = {"text": whole.text, "entity_set": w.v1(whole)["entities"]}
    tweet = w.web_tweet(Post(1, "alan", "a long post"))
    tweet["note_tweet"] = {"note_tweet_results": {"result": note}}
    db.load(write_lines(tmp_path / "b", [{"data": tweet}]))
    assert edges_of(db) == [("ada", "grace", "mention"), ("alan", "grace", "mention")]
    assert db.sql("select distinct text from tweets").fetchall() == [(whole.text,)]


def write_archive(folder, wrap):
    posts = [
        Post(0, "ada", "@grace yes &amp; no", answers=Post(-1, "grace")),
        Post(1, "ada", "RT @alan: ask @edsger"),
        Post(2, "ada", "see https://t.co/x"),
    ]
    tweets = [w.v1(post) | {"full_text": post.text} for post in posts]
    link = {"expanded_url": "https://x.com/barbara/status/77"}
    tweets[2]["entities"]["urls"] = [link]
    items = [{k: v for k, v in t.items() if k not in ("user", "text")} for t in tweets]
    items = [{"tweet": item} for item in items] if wrap else items
    path = folder / "tweets.js"
    path.write_text("window.YTD.tweets.part0 = " + json.dumps(items, indent=2))
    return path


@pytest.mark.parametrize("wrap", [True, False])
def test_a_personal_archive(db, tmp_path, wrap):
    path = write_archive(tmp_path, wrap)
    with pytest.raises(DyncentError, match=r"account\.js"):
        db.load(path)
    account = [{"account": {"username": "ada", "accountId": "11"}}]
    (tmp_path / "account.js").write_text(
        "window.YTD.account.part0 = " + json.dumps(account, indent=2)
    )
    db.load(path)
    assert edges_of(db) == [
        ("ada", "alan", "retweet"),
        ("ada", "barbara", "quote"),
        ("ada", "edsger", "retweeted_mention"),
        ("ada", "grace", "reply"),
    ]
    assert db.sql("select min(text) from tweets").fetchall()[0] == ("@grace yes & no",)


def test_4cat_names_the_author_otherwise(db, tmp_path):
    lines = [json.dumps(w.v2_flat(post)) for post in STORY]
    db.load(
        write_lines(
            tmp_path / "a",
            [each.replace('"author"', '"author_user"') for each in lines],
        )
    )
    assert edges_of(db) == w.STORY_EDGES


def test_long_pages_load_on_one_thread(tmp_path):
    page = w.v2_page(STORY) | {
        "meta": {"padding": [{"name": "a short description"}] * 20_000}
    }
    path = write_lines(tmp_path / "a", [json.dumps(page)] * 150)
    with dyncent_sql.connect(tmp_path / "a.duckdb", threads=1) as db:
        db.load(path)
        assert edges_of(db) == w.STORY_EDGES
