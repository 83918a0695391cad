import networkx as nx
import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import dyncent_sql
from benchmarks.peers.rising_pandas import Protocol
from dyncent_sql.errors import DyncentError

COUNTS = ["recent", "total"]


def answers(events, models=("learned",), **settings):
    with dyncent_sql.connect() as db:
        db.load(events, interval="1w", **settings)
        found = [db.rising(model=model, top=20) for model in models]
        found.append(db.rising(backtest=True, models=models, n=10, cutoffs=2))
        return [*found, db.sql("from popularity_scores()").df()]


def assert_same(found, expected, but=()):
    for one, other in zip(found, expected, strict=True):
        assert len(other)
        one, other = (
            each.drop(columns=[*but], errors="ignore") for each in (one, other)
        )
        assert_frame_equal(one, other, rtol=1e-5)


def test_settings_equal_a_file_of_the_events_that_count(random_events):
    events = random_events(0).query("source != target")
    events = events.assign(weight=np.resize([2, 5, -1], len(events)))
    stray = events.head(1).assign(time=pd.Timestamp("2099-01-01", tz="UTC"))
    left = events.query(
        "time >= '2024-01-10 00:00Z' and weight > 0 "
        "and source != 'n1' and target != 'n1'"
    )
    back = left.rename(columns={"source": "target", "target": "source"})
    models = ("learned", "pagerank")
    settings = {"since": "2024-01-10", "exclude": "n1", "undirected": True}
    assert_same(
        answers(pd.concat([events, stray]), models, **settings),
        answers(pd.concat([left, back]), models),
    )


def test_a_weight_counts_as_so_many_events(random_events):
    events = random_events(1)
    weight = np.random.default_rng(0).integers(1, 9, len(events))
    models = ("learned", "rbdm")
    assert_same(
        answers(events.assign(weight=weight), models, weighted=True),
        answers(events.loc[events.index.repeat(weight)], models),
        but=COUNTS,
    )


def test_weighted_pagerank_matches_networkx(db, random_events):
    events = random_events(0).assign(weight=np.resize([0.5, 7, 2], 3000))
    db.load(events)
    db.rising(model="pagerank")
    db.set(weighted=True)
    assert db.sql("from rising_nodes").fetchall() == []
    graph = nx.from_pandas_edgelist(
        events.query("source != target"), edge_attr=True, create_using=nx.MultiDiGraph
    )
    ranks = nx.pagerank(graph, 0.9, tol=1e-13, max_iter=1000)
    found = db.rising(model="pagerank")
    assert list(found["score"]) == pytest.approx(
        [ranks[each] for each in found["node"]]
    )


@pytest.mark.parametrize(("step", "window"), [("D", "1d"), ("MS", "30d"), ("YS", "1y")])
def test_the_usual_window_is_no_finer_than_the_times(db, load_events, step, window):
    times = pd.date_range("2001-01-01", periods=6, freq=step)
    load_events(db, [("a", "b", str(time)) for time in times])
    assert set(db.sql("from rising_nodes").df()["future"]) == {window}


def test_risers_are_not_the_perennially_popular(db, load_events):
    days = pd.date_range("2024-01-01", periods=60)
    rows = [("fan", f"star{n}", str(day)) for day in days for n in range(6)] * 8
    rows += [("fan", f"up{n}", str(day)) for day in days[-6:] for n in range(3)] * 3
    load_events(db, rows, top_k=3)
    assert all(db.rising()["node"].str.startswith("star"))
    for model in "learned", "tbp":
        found = db.rising(model=model, risers=True)
        assert list(found["node"]) == ["up0", "up1", "up2"]
    in_sql = db.sql("from popularity_scores(risers := true) where model = 'tbp'").df()
    assert_frame_equal(in_sql[["node", "score"]], found[["node", "score"]])
    assert db.sql("select distinct risers from rising_nodes").fetchall() == [(True,)]
    with pytest.raises(DyncentError, match="name no risers"):
        db.rising(model="in_degree", risers=True)
    db.set(exclude="up0")
    assert "dyncent rising DB --models tbp --risers" in set(db.status()["command"])


def test_risers_have_a_record_of_their_own(db, random_events, caplog):
    events, week = random_events(0), pd.Timedelta("7D")
    db.load(events)
    board = db.rising("7d", backtest=True, risers=True, models="pbp,tbp", n=10)
    assert set(board.query("model == 'pbp'")["gain"].dropna()) == {0}
    reference = Protocol(events)
    quality = db.sql("from rising_quality where metric = 'precision'").df()
    for row in quality.itertuples():
        now = reference.scores(row.cutoff, week)
        total = now["in_degree"]
        later = reference.scores(row.cutoff + week, week)["in_degree"][now.index]
        rises = (
            (each / each.sum() - 2 * total / total.sum()).round(12)
            for each in (later - total, now[row.model])
        )
        true, named = (set(each[each > 0].nlargest(10).index) for each in rises)
        assert row.value == len(true & named) / len(true)
    caplog.set_level("INFO")
    db.rising("7d", model="tbp")
    assert "past cutoffs" not in caplog.text
    db.rising("7d", model="tbp", risers=True)
    mean = quality.query("model == 'tbp'")["value"].mean()
    assert f"{mean:.0%} of the true top 10 risers" in caplog.text


@pytest.mark.parametrize(
    ("model", "other"),
    [
        ("pbp", {"pbp_lambda": 0}),
        ("tbp", {"tbp_gamma": 0.5}),
        ("pagerank", {"damping": 0.5}),
    ],
)
def test_a_record_is_for_its_own_parameters(db, random_events, caplog, model, other):
    db.load(random_events(0))
    db.rising("7d", backtest=True, models=model, n=10, **other)
    caplog.set_level("INFO")
    db.rising("7d", model=model)
    assert "past cutoffs" not in caplog.text
    db.rising("7d", model=model, **other)
    assert "past cutoffs" in caplog.text
