"""One machine is the reference for a cluster."""

import random
from datetime import datetime, timedelta

from pandas.testing import assert_frame_equal

STORED = (
    "from interactions order by all",
    "select node, side, account from nodes order by all",
    """select tweets.* exclude (author_id), node
    from tweets join nodes on node_id = author_id order by tweet_id""",
    "from node_attributes order by all",
    "from rejected_rows order by all",
    "select * exclude (loaded_at) from loads",
    "from settings order by all",
    "from intervals order by all",
)
RESULTS = (
    "from interval_stats order by interval_id",
    "from edge_classes order by interval_id, edge_class",
    "from centrality order by measure, interval_id, node, side",
    "from top_nodes order by measure, interval_id, rank",
    "from forecasts order by model, measure, interval_id, rank",
    "from leaderboard order by model, measure, metric",
)


def assert_same(many, one, queries):
    for query in queries:
        found, expected = (each.sql(query).df() for each in (many, one))
        assert_frame_equal(found, expected, rtol=1e-5, atol=1e-7, obj=query)


def invented_rows(seed, count, days):
    """CSV lines in order of time. Handles come in two cases, and some rows twice."""
    draw = random.Random(seed)

    def name():
        number = int(300 ** draw.random())
        return draw.choice([f"@ada{number}", f"@Ada{number}"]) if number % 2 else number

    start = datetime(2024, 3, 4)
    seconds = sorted(draw.randrange(days * 86400) for _ in range(count))
    rows = [f"{name()},{name()},{start + timedelta(seconds=at)}" for at in seconds]
    return [row for row in rows for _ in range(1 + (draw.random() < 0.05))]


def write_rows(path, rows):
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(["source,target,time", *rows, ""]))
    return path
