"""Each public sample against a plain loop over the same file."""

import csv
import json
import re
from collections import Counter

import pytest


def records(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".json":
        return json.loads(text)
    return [json.loads(line) for line in text.split("\n") if line.endswith("}")]


def rows(path):
    for file in sorted(path.glob("*")) if path.is_dir() else [path]:
        with file.open(newline="", encoding="utf-8") as opened:
            yield from csv.DictReader(opened)


def named_in(text):
    return re.findall(r"(?<![A-Za-z0-9_À-ɏ!#$%&*@])@([A-Za-z0-9_]+)", text)


def kinds(text, mentions, retweeted=None, quoted=None, replied=None):
    """A post's edges by kind. `text` and `mentions` are a retweet's original's."""
    names = {name.lower() for name in mentions}
    if retweeted:
        return Counter(retweet=1, retweeted_mention=len(names))
    body = re.sub(r"^(@\w+\s*)+", "", text).lower()
    if replied and not re.search(rf"@{re.escape(replied.lower())}\b", body):
        names.discard(replied.lower())
    return Counter(mention=len(names), quote=bool(quoted), reply=bool(replied))


def v1(path):
    for tweet in records(path):
        body = tweet.get("retweeted_status", tweet)
        body = body.get("extended_tweet", body)
        yield (
            tweet["id_str"],
            kinds(
                body.get("full_text") or body["text"],
                [each["screen_name"] for each in body["entities"]["user_mentions"]],
                "retweeted_status" in tweet,
                "quoted_status" in tweet,
                tweet["in_reply_to_screen_name"],
            ),
        )


def v2_tweets(path):
    """Each tweet, the tweets it refers to, and the handles of ids."""
    for record in records(path):
        includes = record.get("includes", {})
        users = includes.get("users") or [record.get("in_reply_to_user", {})]
        handles = {user.get("id"): user.get("username") for user in users}
        included = {tweet["id"]: tweet for tweet in includes.get("tweets", [])}
        data = record.get("data", record)
        for tweet in data if isinstance(data, list) else [data]:
            referred = tweet.get("referenced_tweets", [])
            yield (
                tweet,
                {r["type"]: included.get(r["id"], r) for r in referred},
                handles,
            )


def v2(path):
    for tweet, referred, handles in v2_tweets(path):
        body = referred.get("retweeted", tweet)
        replied = tweet.get("in_reply_to_user_id")
        yield (
            tweet["id"],
            kinds(
                body["text"],
                [
                    each["username"]
                    for each in body.get("entities", {}).get("mentions", [])
                ],
                "retweeted" in referred,
                referred.get("quoted", {}).get("author_id"),
                handles.get(replied, replied),
            ),
        )


def twitwi(path):
    for row in rows(path):
        if row["collected_via"]:
            continue
        text = re.sub(r"(?s)« \w+: .* »", "", row["text"])
        manual = re.match(r"RT @\w+:?", text)
        text = re.sub(r"https?://\S+", "", text[manual.end() if manual else 0 :])
        yield (
            row["id"],
            kinds(text, named_in(text), manual, row["quoted_user"], row["to_username"]),
        )


def plain(path):
    for row in rows(path):
        yield row["id"], kinds(row["text"], named_in(row["text"]))


def snscrape(path):
    for tweet in records(path):
        yield (
            str(tweet["id"]),
            kinds(
                tweet["content"],
                [user["username"] for user in tweet["mentionedUsers"] or []],
                tweet["retweetedTweet"],
                tweet["quotedTweet"],
                (tweet["inReplyToUser"] or {}).get("username"),
            ),
        )


def zeeschuimer(path):
    for item in records(path):
        legacy = item["data"]["legacy"]
        mentions = [each["screen_name"] for each in legacy["entities"]["user_mentions"]]
        yield item["item_id"], kinds("", mentions, None, legacy["is_quote_status"])


def bluesky_kinds(record):
    parent = record.get("reply", {}).get("parent", {}).get("uri", "")
    features = [
        feature
        for facet in record.get("facets", [])
        for feature in facet["features"]
        if facet["index"]["byteStart"] > 0 or f"/{feature.get('did')}/" not in parent
    ]
    return Counter(
        mention=len({f["did"] for f in features if f["$type"].endswith("#mention")}),
        reply="reply" in record,
        quote="/app.bsky.feed.post/"
        in json.dumps(record.get("embed", {}).get("record")),
    )


def jetstream(path):
    simple = {"repost": "retweet", "like": "like", "follow": "follow"}
    for event in records(path):
        commit = event.get("commit", {})
        name = commit["collection"].rpartition(".")[2] if "record" in commit else ""
        if commit.get("collection", "").endswith(".follow") and not name:
            yield commit["rkey"], Counter()  # its follow is not in the sample
        elif name in ("post", *simple):
            found = Counter([simple[name]]) if name in simple else None
            id = f"at://{event['did']}/{commit['collection']}/{commit['rkey']}"
            yield id, found or bluesky_kinds(commit["record"])
        elif commit.get("collection") == "app.bsky.graph.follow":
            yield f"{event['did']} ends {commit['rkey']}", Counter()  # an older follow


def post_views(path):
    for item in records(path):
        post = item.get("post", item)
        found = bluesky_kinds(post["record"])
        if "reason" not in item:
            yield post["uri"], found
        else:
            id = f"{item['reason']['by']['did']} reposts {post['uri']}"
            yield id, Counter(retweet=1, retweeted_mention=found["mention"])


def mastodon(path):
    found = records(path)
    for status in found["descendants"] if isinstance(found, dict) else found:
        names = {each["id"]: each["username"] for each in status["mentions"]}
        replied = status["in_reply_to_account_id"]
        text = re.sub("<[^>]*>", "", re.sub("</p>|<br ?/?>", " ", status["content"]))
        yield (
            status["uri"],
            kinds(text, names.values(), replied=names.get(replied, replied)),
        )


FILES = {
    "twitter-v1-stream.jsonl": v1,
    "twitter-v1-array.json": v1,
    "twarc2-pages.jsonl": v2,
    "twarc2-flat.jsonl": v2,
    "twarc2-stream-with-error.jsonl": v2,
    "egu23": twitwi,
    "fivethirtyeight-tweets.csv": plain,
    "snscrape.jsonl": snscrape,
    "zeeschuimer-x.ndjson": zeeschuimer,
    "bluesky-jetstream.jsonl": jetstream,
    "bluesky-post-views.json": post_views,
    "mastodon-statuses.jsonl": mastodon,
    "mastodon-context.json": mastodon,
}


@pytest.mark.parametrize("name", FILES)
def test_each_post_has_the_edges_that_a_plain_loop_finds(db, data, name):
    path = data / "posts" / name
    tallies = db.load(path, skip_bad_rows=True)
    # Some copies of a post lack whom it answers or quotes. The fullest goes last.
    posts = sorted(
        FILES[name](path), key=lambda post: post[1]["reply"] + post[1]["quote"]
    )
    assert tallies["stored"].sum() == len(dict(posts))
    assert tallies["already_there"].sum() == len(posts) - len(dict(posts))
    assert tallies["rejected"].sum() == ("error" in name)
    expected = {
        (id, *count) for id, found in dict(posts).items() for count in (+found).items()
    }
    stored = db.sql("select tweet_id, kind, count(*) from edges group by all")
    assert set(stored.fetchall()) ^ expected == set()


def test_the_difference_from_twarc_network(db, data):
    """twarc-network reads a retweet's mentions from its cut text, and we do not."""
    path = data / "posts" / "twarc2-pages.jsonl"
    theirs, past_the_cut = set(), set()
    for tweet, referred, _ in v2_tweets(path):

        def pairs(post, author=tweet["author_id"]):
            mentions = post.get("entities", {}).get("mentions", [])
            return {(author, each["id"]) for each in mentions}

        theirs |= pairs(tweet) | {
            (tweet["author_id"], other["author_id"])
            for other in referred.values()
            if "author_id" in other
        }
        past_the_cut |= pairs(referred.get("retweeted", {}))
    assert (len({id for pair in theirs for id in pair}), len(theirs)) == (656, 618)
    db.load(path)
    ours = db.sql("""
        select distinct source.account[9:], target.account[9:] from edges
        join nodes as source on source.node_id = source_id
        join nodes as target on target.node_id = target_id
    """).fetchall()
    assert set(ours) == theirs | past_the_cut
    assert (len({id for pair in ours for id in pair}), len(ours)) == (698, 692)
