"""After any loads, settings and edits, every view is what a new database would show."""

import os
import random
from collections import Counter
from datetime import datetime, timedelta

import pandas as pd
import pytest

import dyncent_sql
from dyncent_sql import DyncentError
from dyncent_sql.job import Job

SEEDS = range(int(os.environ.get("DYNCENT_SEEDS", 2)))
STEPS = 3
GIVEN = (
    *("settings", "internal.suggested_settings", "nodes", "edges", "tweets"),
    *("internal.prediction_grids", "predictions", "internal.standing_follows"),
    "internal.given_attributes",
)
NOT_RESULTS = ("guide", "status", "loads")
NULL_WHILE_PENDING = {
    "forecasts": ("chance", "expected", "low", "high"),
    "headline": ("onward_share",),
    "group_stats": ("leader", "top_nodes", "top_share"),
    "group_summary": ("top_share",),
}
START = datetime(2024, 3, 4)

SETTINGS = {
    "interval": ["1d", "2d", "12h", "auto"],
    "time_zone": ["UTC", "Asia/Tokyo"],
    "kinds": ["all", "retweet,mention", "last_influence,mention"],
    "hashtags": ["all", "x"],
    "window": [1, 2, "all"],
    "weighted": [True, False],
    "undirected": [True, False],
    "since": ["all", "auto", "2024-03-05 12:00"],
    "until": ["all", "auto", "2024-03-12"],
    "exclude": ["none", "u1,u4"],
    "sign": ["positive", "any"],
    "top_k": [3, 5, 150],
    "damping": [0.5, 0.85],
    "katz_beta": ["auto", 0.01],
    "top_links": ["auto", 7],
    "sgd": ["negatives=5", "negatives=3"],
}
EDITS = [
    "delete from edges where day(time) = {day} and source_id % 2 = 0",
    "delete from edges where day(time) = {day}",
    "delete from edges where time > '2024-03-11'",
    "insert into edges (source_id, target_id, time) values (1, 2, '2024-03-{day}')",
    "insert into edges (source_id, target_id, time) values (3, 2, '2024-03-16 20:00')",
    "update edges set time = time + interval 1 day where target_id = {node}",
    "update edges set weight = -2 where source_id = {node}",
    "update nodes set node = '!' || node where node_id = {node}",
    "update nodes set label = 'x' where node_id = {node}",
    "delete from nodes where node_id = {node}",
    "delete from tweets where day(time) = {day} and author_id % 2 = 0",
    "update tweets set hashtags = ['x'] where day(time) = {day}",
    "insert into internal.standing_follows values ('u{node}', 'u1', null)",
    "update settings set value = '3' where name = 'window'",
    "delete from settings where name in ('top_k', 'window', 'weighted', 'time_zone')",
    "insert into predictions (model, measure, interval_start, node, score) "
    "values ('mine', 'pagerank', '2024-03-{day}', 'u{node}', 1)",
]


def posts(draw, count, days):
    """Originals, mentions and retweets among a few unequal accounts, with a burst."""
    rows = []
    for _ in range(count):
        author, other = f"u{draw.randrange(25)}", f"u{int(25 ** draw.random())}"
        time = START + timedelta(seconds=draw.randrange(*(86400 * d for d in days)))
        tags = draw.choice(["#x", "#x #y", "#y"])
        row = {"id": str(draw.getrandbits(50)), "author": author, "time": time}
        rows.append(row | {"text": f"hello @{other} {tags}"})
        for later in range(1, int(8 ** draw.random())):
            rows.append(
                {
                    "id": str(draw.getrandbits(50)),
                    "author": f"u{draw.randrange(25)}",
                    "time": time + timedelta(minutes=7 * later),
                    "text": f"RT @{author}: {tags}",
                    "retweeted_id": row["id"],
                }
            )
    return pd.DataFrame(rows)


def change(draw, path, shell):
    """Make one change, and return what it was."""
    how = draw.choice(["load", "unload", "set", "set", "edit", "edit", "edit"])
    if how == "edit":
        edit = draw.choice(EDITS).format(
            day=draw.randint(10, 12), node=draw.randint(1, 6)
        )
        shell(path, "set TimeZone = 'UTC';" + edit)
        return edit
    with dyncent_sql.connect(path) as db:
        loads = [each for (each,) in db.sql("select load_id from loads").fetchall()]
        if how == "set":
            name = draw.choice(list(SETTINGS))
            how = {name: draw.choice(SETTINGS[name])}
            db.set(**how)
        elif how == "unload" and len(loads) > 1:
            db.unload(draw.choice(loads[1:]))
        else:
            first = draw.randrange(-1, 12)
            db.load(posts(draw, 15, (first, first + 1)))
    return how


def analyse(db):
    """Ask for everything, and return the refusals."""
    refusals = []
    for verb, options in [
        (db.compute, {"measures": "katz,temporal_katz,harmonic"}),
        (Job("pagerank").analyse, {"session": db.session}),
        (db.backtest, {"models": "sgd", "measures": "in_degree"}),
        (db.links, {}),
        (db.groups, {}),
        (db.sweep, {"negatives": "5,10"}),
        (db.rising, {"past": "1d"}),
        (db.rising, {"past": "1d", "backtest": True, "n": 5, "cutoffs": 3}),
        (db.rising, {"sweep": "future", "windows": "1d,2d", "n": 5, "cutoffs": 3}),
        (db.infer, {"measures": "in_degree"}),
    ]:
        try:
            verb(**options)
        except DyncentError as refusal:
            refusals.append(str(refusal))
    return refusals


def views(path):
    with dyncent_sql.connect(path, read_only=True) as db:
        names = db.sql("select name from guide where kind = 'view'").fetchall()
        found = {name: db.sql(f"from {name}") for (name,) in names}
        return {
            name: Counter(comparable(rows.columns, row) for row in rows.fetchall())
            for name, rows in found.items()
            if name not in NOT_RESULTS
        }


def comparable(columns, row):
    cells = (f"{round(c, 4) + 0:.3g}" if isinstance(c, float) else str(c) for c in row)
    return tuple(zip(columns, cells, strict=True))


def untrue(name, rows, expected):
    """The rows that a new database does not have."""
    if pending := NULL_WHILE_PENDING.get(name):
        expected = expected + Counter(
            tuple((key, "None" if key in pending else cell) for key, cell in row)
            for row in expected
        )
    return [*(rows - expected)][:3]


def from_scratch(path, new):
    """The views of a database that has the same data and settings, and no past."""
    with dyncent_sql.connect(new) as db:
        db.sql(f"attach '{path}' as old (read_only)")
        for table in GIVEN:
            db.sql(f"delete from {table}; insert into {table} from old.{table}")
        db.sql("detach old")
        refusals = analyse(db)
    return views(new), refusals


def sweep_start(path):
    """A sweep outlives these settings, so that one trial after another can be tried."""
    with dyncent_sql.connect(path, read_only=True) as db:
        return db.sql("from settings where name in ('sgd', 'top_links')").fetchall()


@pytest.mark.parametrize("seed", SEEDS)
def test_every_view_is_fresh_or_left_out(tmp_path, shell, seed):
    draw, path = random.Random(seed), tmp_path / "a.duckdb"
    with dyncent_sql.connect(path) as db:
        db.load(posts(draw, 150, (0, 10)), interval="1d", since="all", until="all")
        db.set(top_k=5, sgd="negatives=5")
        if seed % 2:
            db.set(kinds="last_influence,mention")
        db.follows(pd.DataFrame({"follower": ["u2", "u3"], "followee": "u1"}))
        db.label(
            pd.DataFrame({"node": [f"u{n}" for n in range(24)], "team": [*"abc"] * 8})
        )
        assert not analyse(db)
    assert not [name for name, rows in views(path).items() if not rows]
    history = []
    for step in range(STEPS):
        start = sweep_start(path)
        history += [change(draw, path, shell) for _ in range(draw.randint(1, 3))]
        expected, refusals = from_scratch(path, tmp_path / f"new-{step}.duckdb")
        stale = {
            name: wrong
            for name, rows in views(path).items()
            if (wrong := untrue(name, rows, expected[name]))
            and (not name.startswith("sweep_") or sweep_start(path) == start)
        }
        assert not stale, history
        with dyncent_sql.connect(path) as db:
            assert analyse(db) == refusals, history
        different = [
            name for name, rows in views(path).items() if rows != expected[name]
        ]
        assert not different, history
