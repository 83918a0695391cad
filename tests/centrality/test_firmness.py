import networkx as nx
import numpy as np
import pandas as pd
import pytest

from dyncent_sql.centrality.resampling import place_ranges


def on_a_day(pairs, day=4):
    table = pd.DataFrame(pairs, columns=["source", "target"]).astype(str)
    return table.assign(time=f"2024-03-{day:02}")


def test_ties_share_a_place_and_show_their_evidence(db):
    before = [("a", "x"), ("a", "y"), ("b", "y"), ("a", "z")]
    now = [("a", "z"), ("a", "z"), ("b", "z"), ("a", "y"), ("c", "y"), ("a", "x")]
    db.load(pd.concat([on_a_day(before), on_a_day(now, 5)]), interval="1d")
    shown = ["node", "rank", "place", "events", "senders", "rank_change"]
    assert db.top("in_degree")[shown].to_numpy().tolist() == [
        ["y", 1, 1, 2, 2, 0],
        ["z", 2, 1, 3, 2, 1],
        ["x", 3, 3, 1, 1, -1],
    ]


@pytest.mark.parametrize(("second", "is_clear"), [(10, True), (38, False)])
def test_whether_a_lead_is_clear(db, caplog, second, is_clear):
    caplog.set_level("INFO")
    pairs = [(f"f{i}", "ada") for i in range(40)] + [
        (f"g{i}", "bo") for i in range(second)
    ]
    db.load(on_a_day(pairs))
    assert db.top().rank_high[0] == (1 if is_clear else 2)
    assert ("lead is clear" in caplog.text) == is_clear


@pytest.mark.parametrize("measure", ["in_degree", "pagerank"])
def test_ranges_hold_the_true_place_nine_times_in_ten(db, measure):
    """Each source points at each of 40 targets with that target's own chance."""
    draw, days = np.random.default_rng(0), range(1, 26)
    chances = 0.3 / np.arange(1, 41) ** 0.6
    tables = []
    for day in days:
        sources, targets = np.nonzero(draw.random((400, 40)) < chances)
        pairs = zip((f"s{day}-{each}" for each in sources), targets + 1, strict=True)
        tables.append(on_a_day(pairs, day))
    db.load(pd.concat(tables), interval="1d")
    db.compute()
    held = []
    for interval_id, true_places in db.sql(
        "select interval_id, list(node::integer order by rank) from top_nodes "
        f"where measure = '{measure}' group by all"
    ).fetchall():
        found = place_ranges(
            db.session, measure, interval_id, lists="internal.top_lists", depth=10
        )
        held += [
            *(found["rank_low"] <= true_places) & (found["rank_high"] >= true_places)
        ]
    assert len(held) == 10 * len(days)
    assert (
        0.85 <= np.mean(held) <= 0.98
    )  # whole places make a range err on the wide side


def test_ranges_do_not_depend_on_the_order_of_loading(db, tmp_path):
    import dyncent_sql

    table = on_a_day(nx.gnm_random_graph(60, 400, seed=1, directed=True).edges)
    db.load(table)
    with dyncent_sql.connect() as other:
        other.load(table[300:])
        other.load(table[:300])
        pd.testing.assert_frame_equal(other.top(), db.top())


def test_the_whole_period_is_one_graph(db):
    graphs = [nx.gnm_random_graph(40, 150, seed=day, directed=True) for day in range(4)]
    days = [on_a_day(graph.edges, day) for day, graph in enumerate(graphs, 1)]
    pestered = on_a_day([("pest", 99)] * 50)
    db.run(pd.concat([*days, pestered]), interval="1d")
    true = dict(nx.compose_all(graphs).in_degree)
    found = db.sql("from period_leaders").df()
    assert found.score.tolist() == sorted(true.values())[::-1][:10]
    assert found.senders.tolist() == [true[int(node)] for node in found.node]


def test_one_event_is_no_clear_lead(db, caplog):
    caplog.set_level("INFO")
    db.load(on_a_day([("a", "b")]))
    db.top()
    assert "lead is not clear" in caplog.text


def test_the_headline_is_in_degree_where_walks_end_at_once(db, caplog):
    caplog.set_level("INFO")
    db.load(on_a_day([(f"user{i}", f"film{i % 3}") for i in range(20)]))
    assert set(db.top().measure) == {"in_degree"}
    assert "little to add" in caplog.text
    db.load(on_a_day([(f"film{i % 3}", f"user{i}") for i in range(20)]))
    assert set(db.top().measure) == {"pagerank"}
