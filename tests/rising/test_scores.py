from datetime import date, timedelta
from math import exp

import networkx as nx
import pandas as pd
import pytest

from benchmarks.peers.rising_pandas import Protocol
from dyncent_sql.errors import DyncentError


def scores(db, arguments, params=None):
    query = f"select model, node, score from popularity_scores({arguments})"
    return {
        (model, node): score for model, node, score in db.sql(query, params).fetchall()
    }


def test_hand_worked_example(small):
    # Totals 4, 3, 1 and recent counts 1, 2, 0, so alpha is 2/3, 1 and 1/3.
    ada = sum(exp(-0.18 * age) for age in (20, 19, 18, 10))
    bo = sum(exp(-0.18 * age) for age in (15, 5, 1))
    cy = exp(-0.18 * 11)
    aged = ada + bo + cy
    expected = {
        "in_degree": (4, 3, 1),
        "pbp": (1.06, 2.02, 0.02),
        "tbp": (ada, bo, cy),
        "rbdm": (2 / 9 + 1 / 6, 2 / 3, 1 / 12),
        "rbndm": (1 / 9 + 2 / 3 * ada / aged, bo / aged, cy / aged / 3),
    }
    assert scores(small, "'2024-01-21', '10d'") == pytest.approx(
        {
            (model, node): score
            for model, row in expected.items()
            for node, score in zip(("ada", "bo", "cy"), row, strict=True)
        }
    )


def test_lambda_and_gamma(small):
    found = scores(small, "'2024-01-21', '10d', pbp_lambda := 0.5, tbp_gamma := 0.06")
    assert found["pbp", "ada"] == pytest.approx(2.5)
    assert found["tbp", "cy"] == pytest.approx(exp(-0.66))


@pytest.mark.parametrize("seed", range(2))
def test_scores_match_pandas(db, random_events, seed):
    events = random_events(seed)
    db.load(events)
    reference = Protocol(events)
    table = reference.scores(
        pd.Timestamp("2024-03-10", tz="UTC"), pd.DateOffset(months=1)
    )
    table.index = reference.names[table.index]
    expected = table.drop(columns="pagerank").unstack().to_dict()
    assert scores(db, "'2024-03-10', '1mo'") == pytest.approx(expected, rel=1e-9)


def test_pagerank_matches_networkx(db, random_events):
    events = random_events(0)
    db.load(events)
    earlier = events.query("time < '2024-02-01 00:00Z' and source != target")
    graph = nx.from_pandas_edgelist(earlier, create_using=nx.DiGraph)
    ranks = nx.pagerank(graph, 0.9, tol=1e-13, max_iter=1000)
    found = db.rising(at="2024-02-01", model="pagerank", top=1000)
    expected = {node: ranks[node] for node in earlier["target"]}
    assert found.set_index("node")["score"].to_dict() == pytest.approx(expected)


def test_times_and_windows_as_people_give_them(small):
    expected = scores(small, "'2024-01-21', '10d'")
    for arguments in (
        "date '2024-01-21', interval 10 days",
        "timestamp '2024-01-21 00:00', '240h'",
        "timestamptz '2024-01-21 01:00+01', '1 week 3 days'",
        "'2024-01-21T00:00:00Z', '10 Days'",
        "past := '10d', cutoff := 1705795200",
    ):
        assert scores(small, arguments) == pytest.approx(expected), arguments
    typed = [date(2024, 1, 21), timedelta(days=10)]
    assert scores(small, "?, ?", typed) == pytest.approx(expected)
    assert scores(small, "'2024-02', '10d'")["in_degree", "di"] == 1
    assert scores(small, "")["in_degree", "di"] == 1


def test_the_stock_shell_uses_the_databases_zone(db, load_events, shell):
    # Paris put its clocks forward on 26 March, so that day began at 23:00 UTC.
    times = [
        "2023-03-25 22:30",
        "2023-03-25 23:00",
        "2023-03-26 21:59",
        "2023-03-26 22:00",
    ]
    load_events(db, [("a", "b", time) for time in times], time_zone="Europe/Paris")
    path = db.session.path
    db.close()
    query = """
        set timezone = 'Asia/Tokyo';
        select distinct recent, total from popularity_scores('2023-03-27', '1d')
    """
    assert shell(path, query, "-readonly") == ["2,3"]


def test_nothing_recent_gives_numbers(small):
    found = scores(small, "'2030-01-01', '1d'")
    assert found["pbp", "bo"] == pytest.approx(0.1)
    assert found["rbdm", "bo"] == found["rbndm", "bo"] == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("'2024-01-01', '1d'", "No event comes before 2024-01-01 00:00"),
        ("'03/04/2024', '1d'", "is not a time"),
        ("'2024-01-21', '30'", '"30" is not a window'),
        ("'2024-01-21', '3m'", '"3m" is not a window'),
        ("'2024-01-21', interval '-1 day'", "is not a window"),
        ("'2024-01-21', '0d'", "is not a window"),
        ("'2024-01-21', '999999999d'", "is not a window"),
        ("'2024-01-21', '1d', pbp_lambda := 2", "lambda must be"),
        ("'2024-01-21', '1d', tbp_gamma := -1", "gamma must be"),
    ],
)
def test_bad_arguments(small, arguments, message):
    with pytest.raises(DyncentError, match=message):
        small.session.rows(f"from popularity_scores({arguments})")
