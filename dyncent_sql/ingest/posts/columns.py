"""The usual names of the columns in a table of posts."""

from collections.abc import Mapping, Sequence

from dyncent_sql.ingest.tables.header_names import are_people_and_items, squeezed

_USUAL_NAMES = {
    "author": """screen_name user_screen_name username user_username author_username
        author_handle author_screen_name handle user_handle from_user from_user_name
        author user user_name author_name account account_name poster sender name""",
    "author_id": "user_id_str user_id author_id from_user_id author_did user_did did",
    "time": """created_at tweet_created_at timestamp_utc unix_timestamp created_utc
        datetime date_time timestamp tweet_time publish_date published_at
        published_date published posted_at created tweet_created date time""",
    "text": """extended_tweet_full_text full_text tweet_text text raw_content content
        tweet tweet_content body post_text message comment comment_text comment_body
        selftext""",
    "id": "id_str tweet_id status_id comment_id message_id post_id uri id",
    "followers": """followers_count user_followers_count user_followers follower_count
        author_followers followers""",
    "following": """friends_count user_friends_count user_friends following_count
        following""",
    "retweeted_id": """retweeted_id retweet_id retweet_status_id
        retweeted_status_id_str retweeted_status_id retweet_tweet_id
        retweeted_tweet_id repost_id reposted_id""",
    "retweeted": """retweeted_user retweeted_username retweet_screen_name
        retweeted_screen_name retweeted_status_user_screen_name""",
    "retweeted_author_id": "retweeted_user_id retweet_user_id",
    "quoted_id": """quoted_id quoted_status_id_str quoted_status_id quoted_tweet_id
        quoted_tweet_tweet_id quote_tweet_id quote_id""",
    "quoted": """quoted_user quoted_username quoted_screen_name
        quoted_status_user_screen_name quote_author""",
    "quoted_author_id": "quoted_user_id",
    "replied_id": """in_reply_to_status_id_str in_reply_to_status_id
        in_reply_to_tweet_id reply_to_status_id reply_to_tweet_id replied_id
        in_reply_to_id reply_to_id reply_to_message_id reply_to_msg_id parent_id
        parent_comment_id parent reply_id""",
    "replied": """in_reply_to_screen_name in_reply_to_username reply_to_screen_name
        replied_user replied_author to_user to_user_name to""",
    "replied_author_id": """in_reply_to_user_id_str in_reply_to_user_id
        reply_to_user_id""",
}
ROLES = [*_USUAL_NAMES, "clock", "zone"]
_ADDRESSEES = {"target", "to", "recipient", "receiver", "recipientid", "receiverid"}
_TWEET_ONLY = {"retweets", "retweetcount", "hashtags"}


def columns_by_role(names: Sequence[str]) -> dict[str, str]:
    """The column for each role whose usual heading is among the names.

    `Screen Name`, `screenName` and `screen_name` are one heading.
    """
    headings = {squeezed(name): name for name in reversed(names)}
    columns = {}
    for role, usual in _USUAL_NAMES.items():
        if found := [each for each in map(squeezed, usual.split()) if each in headings]:
            columns[role] = headings[found[0]]
    # Elsewhere than beside a date and a clock, a zone is that of a user's profile.
    if {"date", "time", "timezone"} <= headings.keys():
        columns |= {"time": headings["date"], "zone": headings["timezone"]}
    if squeezed(columns.get("time", "")) == "date" and "time" in headings:
        columns["clock"] = headings["time"]
    if {"isreply", "replyto"} <= headings.keys():  # 4CAT's older exports
        columns.setdefault("replied", headings["replyto"])
    if {"subreddit", "title"} <= headings.keys():
        columns.setdefault("text", headings["title"])
    is_comment = "replied_id" in columns and "id" in headings
    if is_comment and squeezed(columns["id"]) == "postid":  # what it comments on
        columns["id"] = headings["id"]
    return columns


def are_enough(columns: Mapping[str, str]) -> bool:
    """Whether the roles include an author, a time, and a text or a parent's id."""
    has_author = "author" in columns or "author_id" in columns
    has_parent = "id" in columns and any(
        "id" in columns.get(role, "") for role in ("replied_id", "retweeted_id")
    )
    return has_author and "time" in columns and ("text" in columns or has_parent)


def holds_posts(names: Sequence[str], columns: Mapping[str, str]) -> bool:
    """Whether a table with these headings and roles is one of posts.

    Messages and reviews have a text too, but a column says whom they address.
    """
    if not are_enough(columns):
        return False
    headings = set(map(squeezed, names))
    author = columns.get("author") or columns["author_id"]
    return not _TWEET_ONLY.isdisjoint(headings) or not any(
        each in _ADDRESSEES or are_people_and_items(author, each) for each in headings
    )


def is_text_heading(name: str) -> bool:
    """Whether this is a usual heading of a post's text."""
    return "text" in columns_by_role([name])
