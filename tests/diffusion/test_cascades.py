import networkx as nx
import numpy as np
import pandas as pd
import pytest

from tests.diffusion.simulated_cascades import START
from tests.ingest.posts.writers import write_lines

FOLLOWS = pd.DataFrame(
    [row.split() for row in ("b a", "c a", "c b", "d b", "d c", "b d")],
    columns=["follower", "followee"],
)


def links(frame):
    return {(row.source, row.target): row.weight for row in frame.itertuples()}


@pytest.fixture
def spread(db, timeline):
    """a posts; b, c, d and e retweet in that order; b does so again, and so does a."""
    post = timeline.post("a", 0, "news #big")
    for minute, author in enumerate("bcdeba", 1):
        timeline.retweet(author, minute, post)
    timeline.post("a", 9, "nobody retweets this")
    timeline.load(db, interval="1d")
    db.follows(FOLLOWS)
    return db


@pytest.mark.parametrize(
    ("rule", "tree"),
    [
        ("first", {"ba": 1, "ca": 1, "db": 1, "ea": 1}),
        ("last", {"ba": 1, "cb": 1, "dc": 1, "ea": 1}),
        ("split", {"ba": 1, "ca": 0.5, "cb": 0.5, "db": 0.5, "dc": 0.5, "ea": 1}),
    ],
)
def test_each_rule_gives_the_tree_worked_by_hand(spread, rule, tree):
    expected = {tuple(pair): weight for pair, weight in tree.items()}
    found = spread.cascades("100", rule)
    assert links(found) == expected
    assert set(found[found.basis != "follows"].source) == {"e"}

    spread.set(kinds=f"{rule}_influence", weighted=True)
    spread.compute()
    degree = "select node, score from centrality where measure = 'in_degree'"
    assert dict(spread.sql(degree).fetchall()) == {
        node: sum(weight for pair, weight in tree.items() if pair[1] == node)
        for node in "abcde"
    }


def test_size_depth_and_duration(spread):
    [row] = spread.cascades().itertuples()
    assert (row.seed, row.started, row.size) == ("a", START, 5)
    assert row.duration == pd.Timedelta(minutes=4)
    assert (row.depth_first, row.depth_last, row.depth_split) == (2, 3, 3)


def test_influence_counts_posts_that_nobody_retweeted(spread):
    [row] = spread.influence("split").itertuples()
    assert (row.posts, row.total_mean, row.local_mean) == (2, 2, 1.25)
    assert row.influence == pytest.approx(np.log((5 + 1) / 2))


@pytest.mark.parametrize(
    "change",
    [
        "insert into internal.standing_follows values ('e', 'd', null)",
        "delete from tweets where tweet_id = '103'",
        "insert into edges (source_id, target_id, time, kind) "
        "values (1, 2, '2030-01-01', 'follow')",
    ],
)
def test_a_change_retires_the_trees_and_their_scores(spread, change):
    spread.set(kinds="last_influence")
    assert spread.compute().empty
    spread.sql(change)
    assert spread.sql("from centrality").fetchall() == []
    assert list(spread.status().subject) == ["retweet trees"]
    assert spread.compute().empty
    graph = spread.sql("select source, target from interval_edges").fetchall()
    assert set(graph) == set(links(spread.cascades("100", "last")))


def test_the_trees_follow_the_hashtags_setting(spread, timeline):
    timeline.retweet("f", 20, timeline.post("g", 19, "aside #small"))
    timeline.load(spread, kinds="first_influence", hashtags="small")
    spread.compute()
    graph = spread.sql("select source, target from interval_edges").fetchall()
    assert graph == [("f", "g")]


def test_without_follows_earlier_interactions_are_the_ties(db, timeline):
    timeline.retweet("c", 1, timeline.post("b", 0))
    post = timeline.post("a", 2)
    timeline.posts.pop()  # known only from its retweets
    for minute, author in enumerate("bcd", 3):
        timeline.retweet(author, minute, post)
    timeline.retweet("d", 9, timeline.posts[0])  # too late to tie d to b
    timeline.load(db)
    tree = db.cascades(post["id_str"])
    assert list(links(tree)) == [("b", "a"), ("c", "b"), ("d", "a")]
    assert list(tree.basis) == ["none", "interactions", "none"]
    assert db.cascades().started[0] == START + pd.Timedelta(minutes=2)


@pytest.mark.parametrize("seed", range(2))
def test_random_trees_agree_with_a_plain_loop(db, timeline, seed):
    random = np.random.default_rng(seed)
    names = [f"u{n:02}" for n in range(25)]
    spells = {
        (a, b): np.sort(random.choice(60, 2, replace=False)) * 2 - 30
        for a in names
        for b in random.choice(names, 12)
    }
    adoptions = {}
    for _ in range(6):
        first, *others = map(str, random.permutation(names)[:20])
        post = timeline.post(first, 0)
        minutes = dict(zip(others, random.integers(1, 30, 19), strict=True))
        adoptions[post["id_str"]] = first, {first: 0} | minutes
        for name, minute in minutes.items():
            timeline.retweet(name, minute, post)
    timeline.load(db)
    rows = [
        (*pair, START + pd.Timedelta(minutes=minute), kind)
        for pair, span in spells.items()
        for minute, kind in zip(span, ("follow", "unfollow"), strict=True)
    ]
    db.follows(pd.DataFrame(rows, columns=[*FOLLOWS.columns, "time", "kind"]))

    trees = db.sql("from retweet_trees").df().groupby(["cascade_id", "rule"])
    depths = db.cascades().set_index("cascade_id")
    for cascade, (first, times) in adoptions.items():
        expected = {"first": {}, "last": {}, "split": {}}
        for name in set(times) - {first}:
            seen = [
                other
                for other in sorted(times, key=lambda each: (times[each], each))
                if times[other] < times[name]
                and (span := spells.get((name, other))) is not None
                and span[0] < times[name] <= span[1]
            ] or [first]
            expected["first"][name, seen[0]] = expected["last"][name, seen[-1]] = 1
            expected["split"] |= {(name, other): 1 / len(seen) for other in seen}
        for rule, tree in expected.items():
            assert links(trees.get_group((cascade, rule))) == tree
            longest = nx.dag_longest_path_length(nx.DiGraph(list(tree)))
            assert depths.loc[cascade, f"depth_{rule}"] == longest


def test_follows_in_a_stream_add_to_the_interactions(db, tmp_path):
    def record(minute, author, kind, **fields):
        time = START + pd.Timedelta(minutes=minute)
        commit = {"operation": "create", "collection": f"app.bsky.{kind}"}
        commit |= {"rkey": str(minute), "record": {"createdAt": time.isoformat()}}
        commit["record"] |= fields
        event = {"did": f"did:plc:{author}", "time_us": int(time.timestamp() * 1e6)}
        return event | {"kind": "commit", "commit": commit}

    def repost(minute, author, of, key):
        uri = f"at://did:plc:{of}/app.bsky.feed.post/{key}"
        return record(minute, author, "feed.repost", subject={"uri": uri})

    stream = [
        record(0, "b", "feed.post", text="earlier"),
        repost(1, "c", "b", 0),
        repost(2, "e", "b", 0),
        record(3, "d", "graph.follow", subject="did:plc:c"),
        record(4, "e", "graph.follow", subject="did:plc:b"),
        record(5, "a", "feed.post", text="news"),
        *(repost(minute, name, "a", 5) for minute, name in enumerate("bcde", 6)),
    ]
    db.load(write_lines(tmp_path / "stream.jsonl", stream))
    tree = db.cascades("at://did:plc:a/app.bsky.feed.post/5", "split")
    found = [(row.source[-1] + row.target[-1], row.weight) for row in tree.itertuples()]
    assert found == [("ba", 1), ("cb", 1), ("dc", 1), ("eb", 1)]
    assert set(tree.basis) == {"none", "both"} and len(db.follows()) == 2
