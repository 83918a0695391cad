import pytest

from tests.ingest.posts import writers as w
from tests.ingest.posts.writers import FIRST, Post, edges_of, write_lines, write_table


def test_the_thesis_example_has_four_mentions_and_five_retweets(db, tmp_path):
    """The pattern of Béres (2015), Figure 3.1: no post ids, no entities."""
    texts = [
        "Grey skies over here again.",
        "What a bright morning",
        "RT @user_B: not so where @user_A lives",
        "RT @user_B: @user_A only grumbles. Ask @forecast_desk.",
        "RT @user_A: same here",
        "RT @user_B: quite so",
        "RT @user_B: I trust @forecast_desk on this.",
    ]
    posts = [
        {
            "created_at": f"2015-03-20 11:0{number}",
            "text": text,
            "user": {"id": number + 1, "name": f"user_{'ABCDEFG'[number]}"},
        }
        for number, text in enumerate(texts)
    ]
    path = write_lines(tmp_path / "log.json", posts)
    db.load(path)
    assert db.load(path)["already_there"].sum() == 7
    assert [(s[-1], t, kind) for s, t, kind in edges_of(db)] == [
        ("C", "user_A", "retweeted_mention"),
        ("C", "user_B", "retweet"),
        ("D", "forecast_desk", "retweeted_mention"),
        ("D", "user_A", "retweeted_mention"),
        ("D", "user_B", "retweet"),
        ("E", "user_A", "retweet"),
        ("F", "user_B", "retweet"),
        ("G", "forecast_desk", "retweeted_mention"),
        ("G", "user_B", "retweet"),
    ]
    assert db.sql("select count(*) from nodes").fetchall()[0] == (8,)


TEXTS = {
    "mail me at ada@example.org or josé@example.org": ([], []),
    ".@ada, (@grace) and @alan's": (["ada", "alan", "grace"], []),
    "@ada/@grace\n@alan": (["ada", "alan", "grace"], []),
    "@ada @ada @ADA": (["ada"], []),
    "こんにちは@ada ＠grace": (["ada", "grace"], []),
    "https://example.org/@ada#top meet @ noon": ([], []),
    "@ada.Then @grace@example.org.": (["ada", "grace@example.org"], []),
    "hi @ada-l.bsky.social!": (["ada-l.bsky.social"], []),
    "RT @alan: thanks @gra…": ([], []),
    "RT @alan: I am @alan": (["alan"], []),
    "well said RT @alan: no": (["alan"], []),
    "#One #one #2 #3d a#b &#39; #été #日本": ([], ["3d", "one", "été", "日本"]),
    "</script>'); drop table edges; -- =1+1": ([], []),
}


def test_mentions_and_hashtags_in_text(db, tmp_path):
    rows = [w.plain(Post(at, "barbara", text)) for at, text in enumerate(TEXTS)]
    db.load(write_table(tmp_path / "posts.csv", rows))
    found = db.sql("""
        select
            list_sort(array(
                select lower(node) from edges join nodes on node_id = target_id
                where edges.tweet_id = tweets.tweet_id and kind like '%mention'
            )),
            hashtags
        from tweets order by time
    """).fetchall()
    assert dict(zip(TEXTS, found, strict=True)) == TEXTS


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("@ada yes", ["reply"]),
        ("yes", ["reply"]),
        ("@ada yes @adam", ["reply"]),
        ("@ada yes, @Ada!", ["mention", "reply"]),
        ("thanks @ada", ["mention", "reply"]),
    ],
)
def test_only_the_opening_name_is_the_reply(db, tmp_path, text, kinds):
    reply = w.with_ids(Post(1, "grace", text, answers=FIRST), adam=99)
    db.load(write_lines(tmp_path / "a", [w.v1(reply)]))
    assert [kind for _, target, kind in edges_of(db) if target != "adam"] == kinds


def test_a_cut_retweet_takes_its_mentions_from_the_original(db, tmp_path):
    original = Post(0, "ada", "thanks @grace")
    tweet = w.v1(Post(1, "alan", retweets=original)) | {"text": "RT @ada: thanks @gra…"}
    tweet["entities"]["user_mentions"] += [{"id_str": "9", "screen_name": "gra"}]
    db.load(write_lines(tmp_path / "a", [tweet]))
    assert edges_of(db) == [
        ("alan", "ada", "retweet"),
        ("alan", "grace", "retweeted_mention"),
    ]
    assert db.sql("from nodes where node = 'gra'").fetchall() == []


def test_a_listed_stump_is_no_mention(db, tmp_path):
    tweet = w.v2(Post(1, "alan", "RT @ada: thanks @gra")) | {
        "text": "RT @ada: thanks @gra…"
    }
    db.load(write_lines(tmp_path / "a", [tweet]))
    assert edges_of(db) == [("13", "ada", "retweet")]


def test_a_retweet_of_a_quote_does_not_quote(db, tmp_path):
    quote = Post(1, "grace", "look", quotes=FIRST)
    retweet = Post(2, "alan", retweets=quote, quotes=FIRST)
    db.load(write_lines(tmp_path / "a", [w.v1(retweet)]))
    assert edges_of(db) == [("alan", "grace", "retweet")]


def test_mentions_come_from_the_whole_text(db, tmp_path):
    whole = w.v1(Post(0, "ada", "at the very end: @grace"))
    extended = {"full_text": whole["text"], "entities": whole["entities"]}
    streamed = w.v1(Post(0, "ada", "at the…")) | {"extended_tweet": extended}
    bare = w.v1(Post(1, "alan", "at the…")) | {"full_text": whole["text"]}
    del bare["entities"]
    db.load(write_lines(tmp_path / "a", [streamed, bare]))
    assert edges_of(db) == [("ada", "grace", "mention"), ("alan", "grace", "mention")]


def test_ids_that_differ_in_the_last_digit_stay_apart(db, tmp_path):
    first = w.v1(Post(0, "ada", "hi @grace"))
    del first["id_str"]
    tweets = [
        first | {"id": id, "user": {"id": id}}
        for id in (1201505319257403392, 1201505319257403393)
    ]
    db.load(write_lines(tmp_path / "a", tweets))
    assert [source for source, _, _ in edges_of(db)] == [
        "1201505319257403392",
        "1201505319257403393",
    ]


def test_two_tweets_in_one_second_are_two_events(db, tmp_path):
    tweet = w.v1(Post(0, "ada", "hi @grace"))
    db.load(write_lines(tmp_path / "a", [tweet, tweet | {"id_str": "5"}, tweet]))
    assert edges_of(db) == [("ada", "grace", "mention")] * 2


def test_a_key_that_first_appears_late_is_read(db, tmp_path):
    quiet = w.v1(Post(0, "barbara", "hm"))
    tweets = [quiet | {"id_str": str(id)} for id in range(20_500)]
    db.load(write_lines(tmp_path / "a", [*tweets, w.v1(w.STORY[3])]))
    assert ("edsger", "ada", "quote") in edges_of(db)


def test_half_an_emoji_does_not_lose_a_tweet(db, tmp_path):
    db.load(write_lines(tmp_path / "a", [w.v1(Post(0, "ada", "😀 \\ud83d \ud83d"))]))
    assert db.sql("select text from tweets").fetchall()[0] == ("😀 \\ud83d ",)


def test_hashtags_narrow_the_graph(db, tmp_path):
    db.load(write_lines(tmp_path / "a", map(w.v1, w.STORY)), hashtags="#ENGINES")
    db.compute()
    assert sorted(db.sql("select source, target from interval_edges").fetchall()) == [
        ("ada", "grace"),
        ("alan", "ada"),
        ("alan", "grace"),
    ]
