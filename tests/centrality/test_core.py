import gzip
import random
from collections import Counter, defaultdict

import pandas as pd
import pytest

import dyncent_sql
from tests.references import core_measures, graphs_by

DAY = 86_400


def assert_matches(db, graphs, **options):
    stored = defaultdict(dict)
    for measure, start, node, score in db.sql(
        "select measure, epoch(interval_start)::bigint, node, score from centrality"
    ).fetchall():
        stored[start, measure][node] = score
    assert {start for start, _ in stored} == set(graphs)
    for start, graph in graphs.items():
        for measure, expected in core_measures(graph, **options).items():
            scores = stored[start, measure]
            assert scores.keys() == expected.keys()
            error = sum(abs(scores[node] - expected[node]) for node in expected)
            assert error < 1e-8, (start, measure)


def load(db, events, **settings):
    frame = pd.DataFrame(events, columns=["source", "target", "time", "weight"])
    db.load(frame.assign(time=pd.to_datetime(frame.time, unit="s")), **settings)


def random_events(seed):
    rng = random.Random(seed)
    nodes = [f"n{number}" for number in range(rng.choice([3, 12, 60]))]
    days = rng.sample(range(19_000, 19_012), 7)
    return [
        (*rng.choices(nodes, k=2), rng.choice(days) * DAY + hour, rng.randint(1, 5))
        for hour in rng.choices(range(DAY), k=150)
    ]


@pytest.mark.parametrize(
    ("file", "interval", "seconds"),
    [("CollegeMsg.txt", "1d", DAY), ("higgs-activity_time.txt.gz", "6h", DAY // 4)],
)
def test_every_interval_of_public_data(db, data, file, interval, seconds):
    path = data / "edges" / file
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt") as lines:
        events = [(a, b, int(time), 1) for a, b, time, *_ in map(str.split, lines)]
    db.load(path, interval=interval)
    db.compute()
    assert_matches(db, graphs_by(events, lambda time: time - time % seconds))


@pytest.mark.parametrize("seed", range(4))
def test_random_graphs(db, seed):
    events, weighted = random_events(seed), seed % 2 == 1
    load(db, events, interval="1d", weighted=weighted, damping=0.6 + seed / 10)
    db.compute()
    graphs = graphs_by(events, lambda time: time - time % DAY, weighted)
    assert_matches(db, graphs, damping=0.6 + seed / 10)


@pytest.mark.parametrize(
    ("window", "weighted"), [(3, True), ("all", True), ("all", False), (50, False)]
)
def test_a_window_covers_the_last_intervals(db, window, weighted):
    events = random_events(5)
    load(db, events, interval="1d", window=window, weighted=weighted)
    db.compute()
    days = [time // DAY for _, _, time, _ in events]
    graphs, received = {}, Counter()
    for day in range(min(days), max(days) + 1):
        first = 0 if window == "all" else day - window + 1
        inside = [each for each in events if first <= each[2] // DAY <= day]
        graphs |= graphs_by(inside, lambda _, day=day: day * DAY, weighted)
        received.update((day * DAY, to) for by, to, *_ in inside if by != to)
    assert_matches(db, graphs)
    listed = "select epoch(interval_start)::bigint, node, events from top_nodes"
    for start, node, count in db.sql(listed).fetchall():
        assert count == received[start, node]


def test_top_lists_ignore_row_order_and_threads():
    lists = []
    for threads in (1, 2):
        events = random_events(2)
        random.Random(threads).shuffle(events)
        with dyncent_sql.connect(threads=threads) as db:
            load(db, events, interval="1d")
            db.compute()
            lists.append(db.sql("select * exclude score from top_nodes").fetchall())
    assert lists[0] == lists[1] != []


def test_ties_fall_by_name_and_zeros_stay_out(db, load_events):
    first = [("s", name, "2024-01-01") for name in "dcba"] + [("t", "d", "2024-01-01")]
    second = [(s, t, "2024-01-02") for s, t in ("sb", "tb", "sd", "se")]
    load_events(db, first + second, interval="1d", top_k=3)
    assert list(db.top("in_degree", at="2024-01-01").node) == ["d", "a", "b"]
    newest = db.top("in_degree")
    assert list(newest.node) == ["b", "d", "e"]
    assert newest.rank_change.fillna(99).tolist() == [1, -1, 99]
    assert list(db.top("out_degree").node) == ["s", "t"]


def test_scores_that_differ_by_rounding_tie(db, load_events):
    # Ten votes of a tenth add up to just under the one whole vote that z gets.
    rows = [
        (f"s{number}", target, "2024-01-01")
        for number in range(10)
        for target in ["a", *(f"{number}-{other}" for other in range(9))]
    ]
    load_events(db, [*rows, ("y", "z", "2024-01-01")], interval="1d")
    assert list(db.top("negative_beta").node[:2]) == ["a", "z"]


def test_lists_deeper_than_those_kept(db, load_events):
    load_events(db, [("s", f"{n:03}", "2024-01-01") for n in range(150)], interval="1d")
    assert len(db.top("pagerank")) == 10
    db.set(top_k=120)
    assert list(db.top("pagerank").node) == [f"{n:03}" for n in range(120)]


def test_an_interval_of_self_loops_has_no_graph(db, load_events):
    load_events(db, [("a", "a", "2024-01-01")], interval="1d")
    assert db.compute().empty
    assert db.top().empty
    stats = db.sql("select events, nodes, edges from interval_stats").fetchall()
    assert stats == [(1, 0, 0)]


def test_mistakes_name_the_way_out(db, load_events):
    with pytest.raises(dyncent_sql.DyncentError, match="no events yet"):
        db.compute()
    load_events(db, [("a", "b", "2024-01-01")], interval="1d")
    with pytest.raises(dyncent_sql.DyncentError, match="Did you mean pagerank"):
        db.top("page_rank")
    with pytest.raises(dyncent_sql.DyncentError, match="outside the study period"):
        db.top(at="2030-01-01")
    with pytest.raises(dyncent_sql.DyncentError, match="not a time"):
        db.top(at="soon")


def test_an_empty_top_list_gets_a_statement(db, load_events, caplog):
    load_events(db, [("a", "b", "2024-01-01"), ("a", "b", "2024-01-03")], interval="1d")
    with caplog.at_level("INFO"):
        assert db.top(at="2024-01-02").empty
    assert "No node has a score" in caplog.text


@pytest.mark.parametrize("depth", [1, 7, 100])
def test_stored_lists_break_ties_as_every_other_list_does(db, depth):
    rng = random.Random(depth)
    load(db, [(f"n{rng.random()}", "z", DAY, 1) for _ in range(40)], interval="1d")
    rows = [
        (measure, day, node, rng.randint(0, 4) * rng.choice([1, 1 + 1e-12]), node, 1)
        for measure in "ab"
        for day in (1, 2)
        for (node,) in db.sql("select node_id from nodes").fetchall()
    ]
    names = ["measure", "interval_id", "node_id", "score", "events", "senders"]
    given = pd.DataFrame(rows, columns=names)
    listed = db.sql(f"from internal.listed('given', {depth})", given=given).fetchall()
    expected = db.sql(
        "with ranks as (from internal.ranked('given')) select *, node_id, 1 "
        f"from internal.placed('ranks') where rank <= {depth} order by 1, 2, 3",
        given=given,
    )
    assert listed == expected.fetchall() != []
