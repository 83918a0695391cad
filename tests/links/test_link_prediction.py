import random
from collections import defaultdict

import networkx as nx
import pytest

import dyncent_sql
from dyncent_sql.errors import DyncentError
from dyncent_sql.links import factor_model

EVERY_LINK = """
    select model, day(interval_start), rank, source, target, score, edge_class
    from predicted_links order by all
"""


def rows(db, query=EVERY_LINK):
    return db.sql(query).fetchall()


def predicted_pairs(db):
    pairs = defaultdict(set)
    for model, day, _, source, target, *_ in rows(db):
        pairs[model, day].add((source, target))
    return pairs


def class_of(pair, day, daily_pairs):
    past = set().union(*(pairs for each, pairs in daily_pairs.items() if each < day))
    if pair in past:
        return "former"
    seen = [any(node in earlier for earlier in past) for node in pair]
    return [["neither_seen", "target_seen"], ["source_seen", "homophily"]][seen[0]][
        seen[1]
    ]


@pytest.fixture
def other(tmp_path):
    with dyncent_sql.connect(tmp_path / "other.duckdb") as database:
        yield database


def test_quality_by_class_matches_counting_by_hand(loaded, daily_pairs):
    board = loaded.links(learning_rate=0.3, negatives=5, top_links=90)
    expected = {}
    for (model, day), named in predicted_pairs(loaded).items():
        for name in ("all", "former", "homophily", "source_seen", "target_seen"):
            guessed, true = (
                {p for p in pairs if name in ("all", class_of(p, day, daily_pairs))}
                for pairs in (named, daily_pairs.get(day, ()))
            )
            if day < 8 and (guessed or true):
                hits = len(guessed & true)
                expected[model, day, name] = (
                    hits / len(guessed) if guessed else None,
                    hits / len(true) if true else None,
                )
    found = rows(
        loaded,
        """select model, day(interval_start), edge_class, precision, recall
        from link_quality where edge_class <> 'neither_seen'""",
    )
    assert {row[:3]: row[3:] for row in found} == expected
    recalls = [expected["sgd", day, "homophily"][1] for day in (2, 3, 5, 6, 7)]
    mean = board.set_index(["model", "edge_class"]).recall["sgd", "homophily"]
    assert mean == pytest.approx(sum(recalls) / 5)
    assert mean > 0


def test_by_default_as_many_links_are_named_as_last_time(loaded, daily_pairs):
    loaded.links()
    named = predicted_pairs(loaded)
    last = {2: 1, 3: 2, 5: 3, 6: 5, 7: 6, 8: 7}  # day 8 has barely begun
    assert {day for _, day in named} == set(last)
    for day, before in last.items():
        assert named["edgebank", day] == daily_pairs[before]
        for model in "sgd", "learned":
            assert len(named[model, day]) == len(daily_pairs[before])
    for _, day, _, source, target, _, edge_class in rows(loaded):
        assert edge_class == class_of((source, target), day, daily_pairs)


@pytest.mark.parametrize("sgd", ["default", "batch,biased,sigmoid"])
def test_neither_load_order_nor_the_future_changes_a_prediction(
    loaded, other, load_events, events, sgd
):
    loaded.set(sgd=sgd)
    loaded.links()
    early = [event for event in events if event[2] < "2024-03-06"]
    random.Random(1).shuffle(early)
    load_events(other, [e for e in early if e[0] >= "n2"], interval="1d", sgd=sgd)
    load_events(other, [e for e in early if e[0] < "n2"])
    other.links()
    ids = "select node_id, node from nodes"
    assert not set(rows(other, ids)) <= set(rows(loaded, ids))
    assert rows(other) == [row for row in rows(loaded) if row[1] <= 6]


def test_new_events_are_learned_without_replaying_the_old(
    loaded, other, load_events, events, monkeypatch
):
    whole = loaded.links(biased=True)
    load_events(other, [e for e in events if e[2] < "2024-03-07 3"], interval="1d")
    other.links(biased=True)
    load_events(other, [e for e in events if e[2] >= "2024-03-07 3"])
    assert {row[1] for row in rows(other)} == {2, 3, 5, 6, 7}
    learned, train = [], factor_model.train

    def counted(p, q, examples, *rest):
        learned.extend(examples.source)
        train(p, q, examples, *rest)

    monkeypatch.setattr(factor_model, "train", counted)
    assert other.links(model="sgd").equals(whole)
    assert rows(other) == rows(loaded)
    assert len(learned) == sum(a != b and t[:10] == "2024-03-07" for a, b, t in events)
    assert "links" not in set(other.status().task)


def test_days_added_in_any_order_give_the_predictions_of_one_load(
    loaded, other, load_events, events
):
    loaded.links()
    for days in "23", "6", "15", "7", "8":
        some = [event for event in events if event[2][9] in days]
        load_events(other, some, interval="1d")
        other.links()
    assert rows(other) == rows(loaded)


def test_changes_in_the_shell_hide_what_they_affect(loaded, shell, tmp_path):
    loaded.links()
    before = rows(loaded)
    loaded.close()
    path = tmp_path / "test.duckdb"
    days = "select distinct day(interval_start at time zone 'UTC') from {} order by 1"
    shell(path, "delete from edges where time = '2024-03-05 02:00:00+00'")
    assert shell(path, days.format("predicted_links")) == ["2", "3", "5"]
    assert shell(path, days.format("link_quality")) == ["2", "3"]
    assert shell(path, "from link_leaderboard") == []
    shell(path, "update settings set value = 'seed=1' where name = 'sgd'")
    for view in "predicted_links", "link_quality":
        models = shell(path, f"select distinct model from {view} order by 1")
        assert models == ["edgebank", "learned"]
    assert shell(path, "select max(intervals) from status where task = 'links'") == [
        "6"
    ]
    with dyncent_sql.connect(path) as db:
        db.links()
        first = [row for row in rows(db) if row[:2] == ("sgd", 2)]
        assert first and not set(first) & set(before)


def test_a_failed_run_keeps_the_settings_and_results(loaded):
    loaded.links(negatives=20)
    before = rows(loaded)
    for options, message in [
        ({"learning_rate": 10}, "diverged at a learning rate of 10"),
        ({"learning_rate": "nan"}, "give a number from"),
        ({"dimension": 2.5}, "whole number from 1 to 256"),
        ({"negative": 5}, "Did you mean negatives"),
        ({"top_links": 0}, "--top-links cannot be"),
        ({"top_links": 9_000_000}, "limit of 50,000,000"),
    ]:
        with pytest.raises(DyncentError, match=message):
            loaded.links(**options)
    assert rows(loaded) == before
    assert rows(loaded, "select value from settings where name = 'sgd'") == [
        ("negatives=20",)
    ]


def test_bipartite_links_run_from_sources_to_targets(db):
    db.load(
        query="""select i % 3 as source, i % 4 as target,
        timestamptz '2024-03-01' + to_hours(i) as time from range(60) as t (i)""",
        bipartite=True,
        interval="1d",
    )
    upcoming = db.links(upcoming=100, top_links=100)
    assert sorted(zip(upcoming.source, upcoming.target, strict=True)) == [
        (a, b) for a in "012" for b in "0123"
    ]


def test_a_past_of_self_loops_predicts_nothing(db, load_events):
    pairs = ["aa", "ab", "ab", "ba"]
    events = [(*pair, f"2024-03-0{day}") for day, pair in enumerate(pairs, 1)]
    for event in events:
        load_events(db, [event], interval="1d")
        db.links()
    assert rows(
        db,
        """select day(interval_start), predicted, recall from link_quality
        where model = 'edgebank' and edge_class = 'all'""",
    ) == [(2, 0, 0), (3, 1, 1)]


@pytest.mark.parametrize("model", ["sgd", "learned_links", "homophily_oracle"])
def test_forecasts_are_the_measure_on_the_models_graph(loaded, daily_pairs, model):
    for sgd in ("default", "negatives=3,learning_rate=0.3"):
        loaded.set(sgd=sgd)
        loaded.backtest(models=[model], measures=["pagerank"])
        for day in (2, 5, 7):
            if model != "homophily_oracle":
                pairs = predicted_pairs(loaded)[model.removesuffix("_links"), day]
            else:
                pairs = [
                    pair
                    for pair in daily_pairs[day]
                    if class_of(pair, day, daily_pairs) == "homophily"
                ]
            scores = nx.pagerank(nx.DiGraph(list(pairs)), tol=1e-13, max_iter=1000)
            best = sorted(scores, key=lambda node: (-round(scores[node], 9), node))
            found = loaded.sql(
                """select node, score from forecasts
                where model = ? and day(interval_start) = ? order by rank""",
                [model, day],
            ).fetchall()
            assert found == [(n, pytest.approx(scores[n], abs=1e-7)) for n in best[:10]]


def test_a_model_too_large_for_the_memory_limit_is_refused():
    with dyncent_sql.connect(":memory:", memory_limit="200MB") as db:
        db.load(
            query="select i as source, -i as target, date '2024-03-01' as time "
            "from range(1, 9000) as t (i)"
        )
        with pytest.raises(DyncentError, match=r"takes --memory-limit 0\.6GB"):
            db.links(dimension=256)
        db.set(sgd="dimension=256")
        db.load(query="select 1 as source, -1 as target, date '2024-03-02' as time")
        assert db.links(upcoming=1, model="edgebank").source.tolist() == ["1"]
