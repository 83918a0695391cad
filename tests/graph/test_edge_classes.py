import random
from collections import Counter

import pytest

from dyncent_sql.cache.ensure import ensure


def brute_force(rows):
    nodes, pairs, classes = set(), set(), {}
    for day in sorted({day for _, _, day in rows}):
        today = {(a, b) for a, b, when in rows if when == day and a != b}
        for a, b in today:
            seen = {
                (True, True): "homophily",
                (True, False): "source_seen",
                (False, True): "target_seen",
                (False, False): "neither_seen",
            }[a in nodes, b in nodes]
            classes[day, a, b] = "former" if (a, b) in pairs else seen
        pairs |= today
        nodes.update(*today)
    return classes


@pytest.mark.parametrize("seed", range(3))
def test_classes_and_statistics_match_a_loop(db, load_events, seed):
    rng = random.Random(seed)
    rows = [
        (*(str(rng.randrange(4 * day)) for _ in "ab"), f"2024-01-0{day}")
        for day in rng.choices([1, 2, 3, 5, 6], k=90)
    ]
    load_events(db, rows, interval="1d")
    expected = brute_force(rows)
    assert len(set(expected.values())) == 5

    def query(columns, view):
        day = "strftime(interval_start, '%Y-%m-%d')"
        return db.sql(f"select {day}, {columns} from {view}").fetchall()

    edges = query("source, target, edge_class", "interval_edges")
    assert sorted(edges) == sorted((*key, value) for key, value in expected.items())

    stats, known = [], set()
    for day in (f"2024-01-0{number}" for number in range(1, 7)):
        pairs = [(a, b) for when, a, b in expected if when == day]
        nodes = set().union(*pairs)
        events = sum(when == day for _, _, when in rows)
        stats.append((day, events, len(nodes), len(pairs), len(nodes - known)))
        known |= nodes
    counts = Counter((day, value) for (day, _, _), value in expected.items())
    for _ in "live", "kept":
        assert query("events, nodes, edges, new_nodes", "interval_stats") == stats
        classes = query("edge_class, edges", "edge_classes")
        assert {(day, name): count for day, name, count in classes} == counts
        db.compute()
        ensure(db.session, "class_counts")


def test_one_intervals_edges_on_their_own(db, load_events):
    rows = [("a", "b", "2024-01-01"), ("c", "a", "2024-01-01")]
    rows += [(*pair, "2024-01-02") for pair in ("ab", "bc", "xa")]
    load_events(db, [*rows, ("x", "y", "2024-01-03")], interval="1d")
    query = "select source, target, edge_class from edges_at('2024-01-02') order by all"
    assert db.sql(query).fetchall() == [
        ("a", "b", "former"),
        ("b", "c", "homophily"),
        ("x", "a", "target_seen"),
    ]
