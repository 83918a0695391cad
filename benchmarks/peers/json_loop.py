"""The edges of Twitter v1.1 JSON lines by a json.loads loop. Prints their kinds."""

import json
import re
import sys
from collections import Counter
from datetime import datetime
from pathlib import Path


def loop(path: Path) -> Counter:
    edges = []
    with path.open("rb") as file:
        for line in file:
            tweet = json.loads(line)
            original = tweet.get("retweeted_status")
            body = original or tweet
            body = body.get("extended_tweet", body)
            named = {
                each["id_str"]: each["screen_name"]
                for each in body["entities"]["user_mentions"]
            }
            targets = []
            if original:
                targets.append((original["user"]["id_str"], "retweet"))
            else:
                if quoted := tweet.get("quoted_status"):
                    targets.append((quoted["user"]["id_str"], "quote"))
                if replied := tweet.get("in_reply_to_user_id_str"):
                    targets.append((replied, "reply"))
                    rest = re.sub(
                        r"^(@\w+\s*)+", "", body.get("full_text") or body["text"]
                    )
                    again = re.findall(r"@(\w+)", rest.lower())
                    if named.get(replied, "").lower() not in again:
                        named.pop(replied, None)
            kind = "retweeted_mention" if original else "mention"
            targets += [(id, kind) for id in named]
            if targets:
                when = datetime.strptime(tweet["created_at"], "%a %b %d %H:%M:%S %z %Y")
                source = tweet["user"]["id_str"]
                edges += [(source, target, when, kind) for target, kind in targets]
    return Counter(edge[3] for edge in edges)


if __name__ == "__main__":
    for kind, count in sorted(loop(Path(sys.argv[1])).items()):
        print(f"{kind},{count}")
