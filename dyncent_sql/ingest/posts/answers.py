"""Takes the posts out of the API answers that wrap them."""

from collections.abc import Iterator
from typing import Any

POST_LISTS = (
    "statuses",
    "results",
    "tweets",
    "posts",
    "feed",
    "ancestors",
    "descendants",
)


def listed_posts(value: Any) -> list[Any] | None:
    """The posts in an API answer; None for any other value."""
    if not isinstance(value, dict):
        return None
    if lists := [value[key] for key in POST_LISTS if isinstance(value.get(key), list)]:
        return [item for items in lists for item in items]
    match value:
        case {"thread": dict() | list() as thread}:
            return list(_bluesky_thread(thread))
        case {"uri": str(uri), "likes": [{"actor": _}, *_] as likes}:
            return [
                each | {"uri": uri} if isinstance(each, dict) else each
                for each in likes
            ]
        case {"kind": "Listing" | "t1" | "t3" | "more", "data": dict()}:
            return list(_reddit_things(value))
        case {"data": [{"created_utc": _}, *_] as things}:
            return list(things)
    return None


def _bluesky_thread(thread: Any) -> Iterator[Any]:
    waiting = [thread]
    while waiting:
        match item := waiting.pop():
            case list():
                waiting += reversed(item)
            case {"depth": _, "value": value}:  # of getPostThreadV2
                yield value
            case dict():
                waiting += [item.pop("replies", None), item.pop("parent", None)]
                yield item


def _reddit_things(listing: Any) -> Iterator[Any]:
    waiting = [listing]
    while waiting:
        match item := waiting.pop():
            case {"kind": "Listing", "data": {"children": [_, *_] as children}}:
                waiting += reversed(children)
            case {"data": dict(thing)}:
                if replies := thing.pop("replies", None):
                    waiting.append(replies)
                yield thing
            case _:
                yield item
