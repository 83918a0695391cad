"""Writes invented posts the way each platform and tool does."""

import csv
import json
import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

START = datetime(2024, 3, 4, 9, tzinfo=UTC)
IDS = {"ada": 11, "grace": 12, "alan": 13, "edsger": 14, "barbara": 15}


@dataclass(frozen=True)
class Post:
    number: int
    author: str
    text: str = ""
    retweets: "Post | None" = None
    quotes: "Post | None" = None
    answers: "Post | None" = None
    ids: dict = field(default_factory=lambda: IDS)

    @property
    def id(self):
        return str(1201505319257403392 + self.number)

    @property
    def time(self):
        return START + timedelta(minutes=self.number)

    @property
    def iso(self):
        return self.time.strftime("%Y-%m-%dT%H:%M:%S.000Z")

    @property
    def author_id(self):
        return self.id_of(self.author)

    @property
    def shown(self):
        """Twitter cuts a retweet's text; here at 22 characters."""
        if self.retweets:
            return f"RT @{self.retweets.author}: {self.retweets.text}"[:22] + "…"
        return self.text

    @property
    def mentions(self):
        return re.findall(r"(?<!\w)@(\w+)\b(?!…)", self.shown)

    @property
    def tags(self):
        return re.findall(r"#(\w+)\b(?!…)", self.shown)

    def id_of(self, handle):
        return str(self.ids[handle.lower()])


FIRST = Post(0, "ada", "big thanks @grace #Engines mail ada@example.org")
STORY = [
    FIRST,
    Post(1, "alan", retweets=FIRST),
    Post(2, "grace", "@ada @edsger gladly", answers=FIRST),
    Post(3, "edsger", "read this, @barbara", quotes=FIRST),
    Post(4, "barbara", "nothing to say"),
]
STORY_EDGES = [
    ("ada", "grace", "mention"),
    ("alan", "ada", "retweet"),
    ("alan", "grace", "retweeted_mention"),
    ("edsger", "ada", "quote"),
    ("edsger", "barbara", "mention"),
    ("grace", "ada", "reply"),
    ("grace", "edsger", "mention"),
]


def write_lines(path, records):
    lines = (each if isinstance(each, str) else json.dumps(each) for each in records)
    path.write_text("".join(line + "\n" for line in lines), encoding="utf-8")
    return path


def write_table(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, {key: None for row in rows for key in row})
        writer.writeheader()
        writer.writerows(rows)
    return path


def edges_of(db):
    return sorted(db.sql("select source, target, kind from interactions").fetchall())


def v1(post):
    tweet = {
        "created_at": post.time.strftime("%a %b %d %H:%M:%S +0000 %Y"),
        "id": float(post.id),
        "id_str": post.id,
        "text": post.shown,
        "user": {
            "id_str": post.author_id,
            "screen_name": post.author,
            "followers_count": 100 + int(post.author_id),
            "friends_count": 7,
        },
        "entities": {
            "user_mentions": [
                {"id_str": post.id_of(name), "screen_name": name}
                for name in post.mentions
            ],
            "hashtags": [{"text": tag} for tag in post.tags],
        },
    }
    if post.retweets:
        tweet["retweeted_status"] = v1(post.retweets)
    if post.quotes:
        tweet["quoted_status"] = v1(post.quotes)
    if post.answers:
        tweet["in_reply_to_status_id_str"] = post.answers.id
        tweet["in_reply_to_user_id_str"] = post.answers.author_id
        tweet["in_reply_to_screen_name"] = post.answers.author
    return tweet


def _references(post):
    named = {
        "retweeted": post.retweets,
        "quoted": post.quotes,
        "replied_to": post.answers,
    }
    return {kind: other for kind, other in named.items() if other}


def v2(post):
    tweet = {
        "id": post.id,
        "author_id": post.author_id,
        "created_at": post.iso,
        "text": post.shown,
        "entities": {
            "mentions": [{"username": name} for name in post.mentions],
            "hashtags": [{"tag": tag} for tag in post.tags],
        },
        "referenced_tweets": [
            {"type": kind, "id": other.id} for kind, other in _references(post).items()
        ],
    }
    if post.answers:
        tweet["in_reply_to_user_id"] = post.answers.author_id
    return tweet


def v2_user(handle):
    metrics = {"followers_count": 100 + IDS[handle], "following_count": 7}
    return {"id": str(IDS[handle]), "username": handle, "public_metrics": metrics}


def v2_page(posts):
    others = [v2(other) for post in posts for other in _references(post).values()]
    includes = {"users": [v2_user(handle) for handle in IDS], "tweets": others}
    return {"data": [v2(post) for post in posts], "includes": includes, "meta": {}}


def v2_stream(post):
    return v2_page([post]) | {"data": v2(post)}


def v2_flat(post):
    references = [
        v2_flat(other) | {"type": kind} for kind, other in _references(post).items()
    ]
    return v2(post) | {"author": v2_user(post.author), "referenced_tweets": references}


def snscrape(post):
    def user(name):
        id = int(post.id_of(name))
        return {"id": id, "username": name, "followersCount": 100 + id}

    return {
        "_type": "snscrape.modules.twitter.Tweet",
        "id": int(post.id),
        "date": post.time.isoformat(),
        "rawContent": post.shown,
        "user": user(post.author),
        "mentionedUsers": [user(name) for name in post.mentions] or None,
        "hashtags": post.tags or None,
        "retweetedTweet": post.retweets and snscrape(post.retweets),
        "quotedTweet": post.quotes and snscrape(post.quotes),
        "inReplyToTweetId": post.answers and int(post.answers.id),
        "inReplyToUser": post.answers and user(post.answers.author),
    }


def web_tweet(post, wrap=False):
    legacy = v1(post)
    user = legacy.pop("user")
    legacy["full_text"] = legacy.pop("text")
    profile = {"rest_id": user["id_str"], "legacy": user}
    if wrap:
        profile["core"] = {"screen_name": user.pop("screen_name")}
    tweet = {
        "rest_id": post.id,
        "core": {"user_results": {"result": profile}},
        "legacy": legacy,
    }
    if legacy.pop("retweeted_status", None):
        legacy["retweeted_status_result"] = {"result": web_tweet(post.retweets, wrap)}
    if legacy.pop("quoted_status", None):
        legacy["quoted_status_id_str"] = post.quotes.id
        tweet["quoted_status_result"] = {"result": web_tweet(post.quotes, wrap)}
    if wrap:
        return {"__typename": "TweetWithVisibilityResults", "tweet": tweet}
    return tweet


def twitwi(post):
    names = sorted(post.mentions)
    row = {
        "id": post.id,
        "timestamp_utc": int(post.time.timestamp()),
        "user_screen_name": post.author,
        "user_id": post.author_id,
        "user_followers": 100 + int(post.author_id),
        "text": post.text,
        "mentioned_names": "|".join(names),
        "mentioned_ids": "|".join(map(post.id_of, names)),
    }
    if other := post.retweets:
        row["text"] = f"RT @{other.author}: {other.text}"
        row["retweeted_id"], row["retweeted_user"] = other.id, other.author
        row["retweeted_user_id"] = other.author_id
        row["retweeted_timestamp_utc"] = int(other.time.timestamp())
    if other := post.quotes:
        link = f"https://twitter.com/{other.author}/status/{other.id}"
        row["text"] += f" « {other.author}: {other.text} — {link} »"
        row["quoted_id"], row["quoted_user"] = other.id, other.author
        row["quoted_user_id"] = other.author_id
    if other := post.answers:
        row["to_tweetid"], row["to_username"] = other.id, other.author
        row["to_userid"] = other.author_id
    return row


def twarc_csv(post):
    body = post.retweets or post
    row = {
        "id": post.id,
        "created_at": post.iso,
        "author_id": post.author_id,
        "author.username": post.author,
        "author.public_metrics.followers_count": 100 + int(post.author_id),
        "text": body.text,
        "source": "a web app",
        "entities.mentions": json.dumps(["@" + name for name in body.mentions]),
    }
    for kind, other in _references(post).items():
        role = "in_reply_to" if kind == "replied_to" else kind
        row[f"referenced_tweets.{kind}.id"] = other.id
        row[f"{role}_user_id"], row[f"{role}_username"] = other.author_id, other.author
    return row


def plain(post):
    """A row of a table that knows no account ids."""
    text = f"RT @{post.retweets.author}: {post.retweets.text}" if post.retweets else ""
    return {
        "id": post.id,
        "created_at": post.iso,
        "screen_name": post.author,
        "text": text or post.text,
    }


def with_ids(post, **ids):
    """The post, in a world where these handles have these ids."""
    return replace(post, ids=IDS | ids)
