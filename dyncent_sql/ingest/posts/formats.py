"""The post formats, and how each is recognised.

A format is a file in sql/ingest/posts/formats and a line in a list here.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from dyncent_sql.ingest.posts.answers import POST_LISTS
from dyncent_sql.ingest.posts.columns import columns_by_role, holds_posts
from dyncent_sql.ingest.tables.header_names import squeezed


@dataclass(frozen=True)
class Format:
    """A way to write posts down."""

    name: str
    scripts: str
    """The SQL files that map it, in the order to run them."""
    signs: str = ""
    """What marks it: alternatives between `|`, each some keys or column names."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """For a table, the name of the column that has each role."""
    chosen: frozenset[str] = frozenset()
    """The roles that --columns names."""


_V1 = "platforms/twitter formats/twitter_v1"
_V2 = "platforms/twitter formats/twitter_v2_{} platforms/twitter_v2"

TWITTER_V1 = Format(
    "Twitter API v1.1",
    _V1,
    "created_at user.id | created_at user.id_str "
    "| created_at user.screen_name | created_at user.name",
)
TWITTER_ARCHIVE = Format(
    "Twitter archive",
    "platforms/twitter formats/twitter_archive",
    "tweet.full_text | id_str full_text created_at",
)
JSON_FORMATS = [
    TWITTER_V1,
    Format(
        "Twitter API v2",
        _V2.format("responses"),
        "data.text data.id",
    ),
    Format(
        "Twitter API v2, flattened",
        _V2.format("flat"),
        "id text author_id | id text author.username",
    ),
    Format(
        "snscrape",
        "platforms/twitter formats/snscrape",
        "date user.username content | date user.username rawContent",
    ),
    Format(
        "Zeeschuimer",
        "platforms/twitter formats/zeeschuimer",
        "data.legacy.full_text | data.tweet.legacy.full_text | legacy.full_text",
    ),
    Format(
        "Bluesky Jetstream",
        "platforms/bluesky formats/bluesky_jetstream",
        "did time_us | payload.did payload.seq | did seq time",
    ),
    Format(
        "Bluesky API",
        "platforms/bluesky formats/bluesky_views",
        "author.did record | post.author.did",
    ),
    Format(
        "Bluesky likes",
        "platforms/bluesky formats/bluesky_likes",
        "uri actor.did createdAt | uri actor.did created_at",
    ),
    Format(
        "Reddit",
        "platforms/reddit formats/reddit_json",
        "id author created_utc body | id author created_utc title "
        "| id author created_utc parent_id link_id",
    ),
    Format("Telegram export", "formats/telegram", "message.id message.type"),
    Format("Mastodon", "formats/mastodon", "account.acct created_at"),
    TWITTER_ARCHIVE,
]
TABLE_FORMATS = [
    Format(
        "twitwi CSV",
        "formats/twitwi",
        "id timestamp_utc user_screen_name text",
        {"time": "timestamp_utc"},
    ),
    Format(
        "twarc-csv",
        "formats/twarc_csv",
        "id created_at text author.username | id created_at text __twarc.url",
        {"time": "created_at"},
    ),
    Format(
        "twitwi CSV of Bluesky",
        "platforms/bluesky formats/twitwi_bluesky",
        "uri timestamp_utc user_did original_text",
        {"time": "timestamp_utc"},
    ),
    Format(
        "twint",
        "formats/twint",
        "id date time timezone username tweet",
        {"id": "id", "time": "date", "clock": "time", "zone": "timezone"},
    ),
]
ANY_TABLE = Format("table of posts", "platforms/bluesky formats/any_table")
REDDIT_TABLE = Format("table of Reddit posts", "platforms/reddit formats/reddit_table")

NOT_READ = {
    "ts type user | ts type subtype | ts type bot_id | messages.ts": (
        "a Slack export, which is not read",
        "Make a table of its senders, addressees and times, and load that.",
    ),
    "noteTweet": (
        "the note-tweet.js of an archive, which holds only the texts of long posts",
        "Load tweets.js, which takes them from the note-tweet.js beside it.",
    ),
    "subject.did followers | subject.did follows | uri repostedBy": (
        "a Bluesky list of accounts, which has no times",
        "Jetstream has the times of follows and reposts.",
    ),
}
"""By their signs: what some records are that hold nothing to load, and a way out."""

NOTICE_KEYS = [
    *("delete", "limit", "scrub_geo", "status_withheld", "user_withheld"),
    *("disconnect", "warning", "control", "search_metadata"),
    *("errors", "error", "meta", "connection_issue", "detail"),
    *("notFound", "blocked", "cursor", "likes", "children"),
    *POST_LISTS,
]
"""Keys of the records that streams and APIs put between posts."""


def recognise_record(record: Any) -> Format | None:
    """The format of one JSON record."""
    return next((each for each in JSON_FORMATS if bears(record, each.signs)), None)


def bears(record: Any, signs: str) -> bool:
    """Whether a record has all the keys in one of the alternatives."""
    return any(all(_has(record, key) for key in keys) for keys in _split(signs))


def is_notice(record: Any) -> bool:
    """Whether a record has a notice's keys, and lists nothing but errors."""
    if not isinstance(record, dict) or record.keys().isdisjoint(NOTICE_KEYS):
        return False
    lists = [key for key, value in record.items() if value and isinstance(value, list)]
    return set(lists) <= {"errors", "children"} and not record.get("data")


def recognise_table(names: Sequence[str]) -> Format | None:
    """The format of a table with these lower-case column names, if it has posts."""
    headings = set(map(squeezed, names))
    for each in TABLE_FORMATS:
        if any(headings >= set(map(squeezed, keys)) for keys in _split(each.signs)):
            return each
    columns = columns_by_role(names)
    return replace(ANY_TABLE, columns=columns) if holds_posts(names, columns) else None


def _split(signs: str) -> list[list[str]]:
    return [each.split() for each in signs.split("|")]


def _has(record: Any, path: str) -> bool:
    """Whether a dotted path leads somewhere; in a list, through its first item."""
    for key in path.split("."):
        if isinstance(record, list) and record:
            record = record[0]
        if not isinstance(record, dict) or record.get(key) is None:
            return False
        record = record[key]
    return True
