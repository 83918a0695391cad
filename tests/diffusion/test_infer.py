import networkx as nx
import numpy as np
import pandas as pd
import pytest

from dyncent_sql.diffusion import infer
from dyncent_sql.errors import DyncentError
from tests.diffusion.likelihood import MODELS
from tests.diffusion.simulated_cascades import START, random_network, simulate_cascades


def adoptions(*rows):
    frame = pd.DataFrame(rows, columns=["cascade", "node", "time"])
    return frame.assign(time=START + pd.to_timedelta(frame.time, unit="h"))


def rates(frame):
    ends = zip(frame.source.astype(str), frame.target.astype(str), strict=True)
    return dict(zip(ends, frame.rate, strict=True))


@pytest.mark.parametrize("model", MODELS)
def test_the_strongest_edges_are_the_true_ones(db, model):
    network = random_network(256, 768)
    cascades = simulate_cascades(network, 2000, model)
    db.infer(cascades, model, window="3h", min_delay="15min")
    strongest = db.sql("from transmission_rates order by rate desc limit 768").df()
    found, true = rates(strongest), rates(network)
    assert len(found.keys() & true.keys()) >= 0.97 * 768
    ratios = [found[pair] / true[pair] for pair in found.keys() & true.keys()]
    assert np.median(ratios) == pytest.approx(1, abs=0.05)


def test_the_window_drops_late_adopters_and_sets_the_exposure(db):
    cascades = adoptions(
        ("x", "a", 0), ("x", "b", 1), ("x", "b", 2), ("y", "a", 9), ("y", "b", 14)
    )
    assert rates(db.infer(cascades, window="3h")) == pytest.approx({("a", "b"): 1 / 4})
    assert rates(db.infer(cascades)) == pytest.approx({("a", "b"): 2 / 6})
    assert db.sql("from nodes").fetchall() == []


def test_a_delay_of_just_the_shortest_is_no_transmission(db):
    """Whichever way the hours round. Its exposure would be next to nothing."""
    seconds = {"first": lambda n: 0, "second": lambda n: n, "last": lambda n: n + 1}
    rows = [(n, node, at(n)) for n in range(2, 60) for node, at in seconds.items()]
    frame = pd.DataFrame(rows, columns=["cascade", "node", "time"])
    frame["time"] = START + pd.to_timedelta(frame.time, unit="s")
    found = db.infer(frame, "power_law", min_delay="1s")
    assert set(rates(found)) == {("first", "second"), ("first", "last")}


def test_stored_retweets_are_watched_until_the_last_post(db, timeline):
    timeline.retweet("b", 60, timeline.post("a", 0))
    timeline.post("a", 120)
    timeline.post("c", 150)
    timeline.load(db)
    assert rates(db.infer(window="3h")) == pytest.approx({("a", "b"): 1 / 1.5})


def test_varying_rates_weigh_cascades_by_age_and_never_see_ahead(db):
    cascades = adoptions(
        ("x", "a", 0), ("x", "b", 1), ("y", "a", 46), ("y", "b", 48.5), ("y", "c", 47)
    )
    found = db.infer(cascades, window="3h", half_life="1d")
    on_day = {as_of.day: rates(rows) for as_of, rows in found.groupby("as_of")}
    assert list(on_day) == [5, 6, 7]
    assert on_day[5] == pytest.approx({("a", "b"): 1})
    old, new = 0.5 ** (48 / 24), 0.5 ** (2 / 24)
    assert on_day[6] == pytest.approx(
        {("a", "b"): old / (old + 2 * new), ("a", "c"): new / (3 * old + new)}
    )


def test_varying_rates_follow_a_network_that_changes(db):
    before, after = random_network(40, 80, seed=1), random_network(40, 80, seed=2)
    early, late = (
        simulate_cascades(each, 480, spacing=0.5) for each in (before, after)
    )
    late = late.assign(cascade=late.cascade + 480, time=late.time + pd.Timedelta("10D"))
    found = db.infer(pd.concat([early, late]), window="3h", half_life="2d", every="1d")
    for day, network in (("2024-03-14", before), ("2024-03-24", after)):
        strongest = found[found.as_of == pd.Timestamp(day, tz="UTC")].nlargest(
            80, "rate"
        )
        assert len(rates(strongest).keys() & rates(network).keys()) >= 72


def test_measures_run_on_the_inferred_graph(db):
    cascades = simulate_cascades(random_network(30, 50), 200)
    top = db.infer(cascades, window="3h", measures="harmonic_out,pagerank")
    graph = nx.DiGraph(list(rates(db.sql("from transmission_rates").df())))
    expected = nx.harmonic_centrality(graph.reverse())
    top = top[top.measure == "harmonic_out"]
    assert list(top.score) == pytest.approx(sorted(expected.values())[::-1][:10])
    assert list(top.score) == pytest.approx([expected[node] for node in top.node])
    assert db.status().empty
    db.set(damping=0.5)
    [command] = db.status().command
    assert command.endswith("--measures harmonic_out,pagerank")
    assert db.sql("from inferred_centrality").fetchall() == []
    assert db.sql("from transmission_rates").fetchall()


def test_new_posts_retire_rates_from_retweets_but_not_from_a_file(db, timeline):
    timeline.retweet("b", 60, timeline.post("a", 0))
    timeline.load(db)
    db.compute()
    assert len(db.infer(window="3h", measures="in_degree")) == 1
    timeline.post("a", 90)
    timeline.load(db)
    assert db.sql("from transmission_rates").fetchall() == []
    assert db.sql("from inferred_centrality").fetchall() == []
    [command] = db.status().query("task == 'infer'").command
    assert command.startswith("dyncent infer DB --model exponential --window 3h")

    db.infer(adoptions(("x", "a", 0), ("x", "b", 1)))
    db.sql("delete from tweets")
    assert len(db.sql("from transmission_rates").fetchall()) == 1
    assert "infer" not in set(db.status().task)


def test_more_measures_need_no_new_fit_but_other_options_do(db, timeline, monkeypatch):
    timeline.retweet("b", 60, timeline.post("a", 0))
    timeline.post("a", 120)
    timeline.post("c", 900)
    timeline.load(db)
    assert rates(db.infer(window="3 h")) == pytest.approx({("a", "b"): 1 / 4})
    assert rates(db.infer(window="2h")) == pytest.approx({("a", "b"): 1 / 3})
    monkeypatch.delattr(infer, "_fit")
    assert list(db.infer(window="2h", measures="in_degree").node) == ["b"]
    assert list(db.infer(window="2h", measures="out_degree").node) == ["a"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"window": "3"}, "give a length"),
        ({"window": "1min"}, "Widen --window"),
        ({"every": "1d"}, "add --half-life"),
        ({"model": "raleigh"}, "Did you mean rayleigh"),
        ({"measures": "temporal_katz"}, "order of events"),
    ],
)
def test_a_bad_option_is_refused_and_the_rates_stay(db, options, message):
    cascades = adoptions(("x", "a", 0), ("x", "b", 1))
    db.infer(cascades)
    with pytest.raises(DyncentError, match=message):
        db.infer(cascades, **options)
    assert len(db.sql("from transmission_rates").fetchall()) == 1


def test_too_many_pairs_are_refused_before_any_is_weighed(db):
    size = int((infer.MOST_PAIRS / 2) ** 0.5) + 1
    node = np.tile(np.arange(size), 2)
    time = START + pd.to_timedelta(node, unit="s")
    cascades = pd.DataFrame(
        {"cascade": np.repeat([0, 1], size), "node": node, "time": time}
    )
    with pytest.raises(DyncentError, match="shorter --window"):
        db.infer(cascades)
