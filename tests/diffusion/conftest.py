import json
import re
import shutil
from datetime import timedelta
from itertools import count

import pytest

import dyncent_sql
from dyncent_sql.synthetic.tweets import write_tweets
from tests.diffusion.simulated_cascades import START


class Timeline:
    """Invented tweets, timed in minutes from START, to load as API v1.1 lines."""

    def __init__(self, path):
        self.path, self.posts = path, []
        self.ids, self.users = count(100), {}

    def post(self, author, minute, text="hello", **fields):
        user = self.users.setdefault(author, str(len(self.users) + 9000))
        time = START + timedelta(minutes=float(minute))
        post = {
            "id_str": str(next(self.ids)),
            "created_at": time.strftime("%a %b %d %H:%M:%S +0000 %Y"),
            "user": {"id_str": user, "screen_name": author},
            "text": text,
            "entities": {
                "hashtags": [{"text": t} for t in re.findall(r"#(\w+)", text)]
            },
        }
        self.posts.append(post | fields)
        return post

    def retweet(self, author, minute, post):
        text = f"RT @{post['user']['screen_name']}: {post['text']}"
        self.post(author, minute, text, retweeted_status=post)

    def load(self, db, **settings):
        self.path.write_text("".join(json.dumps(post) + "\n" for post in self.posts))
        db.load(self.path, **settings)


@pytest.fixture
def timeline(tmp_path):
    return Timeline(tmp_path / "posts.jsonl")


@pytest.fixture(scope="session")
def tweets_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("tweets") / "tweets.jsonl"
    write_tweets(path, 4000, seed=1, days=8)
    return path


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    path = tmp_path_factory.mktemp("installed") / "empty.duckdb"
    dyncent_sql.connect(path).close()
    return path


@pytest.fixture
def db(installed, tmp_path):
    """A new database. Copying one is quicker than installing it."""
    with dyncent_sql.connect(shutil.copy(installed, tmp_path)) as database:
        yield database
