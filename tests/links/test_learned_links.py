import logging
import math
import random
from collections import Counter, defaultdict
from contextlib import ExitStack
from datetime import datetime, timedelta

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

import dyncent_sql
from dyncent_sql.errors import DyncentError
from dyncent_sql.kernels.ranking import fit_logistic
from dyncent_sql.links import backtest, learned
from dyncent_sql.links.upcoming import answers, calibrated, find_node

START = datetime(2024, 3, 1)


def habits(days, seed=0):
    """40 nodes, in which each of 200 pairs has its own chance on every day."""
    draw = random.Random(seed)
    pairs = [(f"n{a}", f"n{b}") for a in range(40) for b in range(40) if a != b]
    chances = {pair: draw.random() ** 3 for pair in draw.sample(pairs, 200)}
    return [
        (*pair, START + timedelta(days=day + draw.random()))
        for day in range(days)
        for pair, chance in chances.items()
        if draw.random() < chance
    ]


def opened(events, **options):
    db = dyncent_sql.connect(":memory:", threads=1)
    db.load(
        pd.DataFrame(events, columns=["source", "target", "time"]),
        **{"interval": "1d", "since": "all", "until": "all"} | options,
    )
    return db


def by_day(events):
    days = defaultdict(set)
    for source, target, time in events:
        days[(time - START).days].add((source, target))
    return days


EVENTS = habits(14)


@pytest.fixture(scope="module")
def habitual():
    with opened(EVENTS) as db:
        db.links(model="learned")
        yield db


def features_of(db, last):
    """The features of the last few lists, with the nodes' names."""
    with ExitStack() as stack:
        memory = learned.Memory(db.session, stack, 0)
        table = stack.enter_context(
            memory.features(memory.lists["interval_id"][-last:])
        )
        numbers = memory.inputs["node_numbers"]
        names = f"select number, node from {numbers} natural join nodes"
        name = dict(db.sql(names).fetchall())
        rows = db.sql(f"from {table}").df()
    return rows.assign(source=rows.source.map(name), target=rows.target.map(name))


def amounts_by_hand(events, source, target, today):
    """None stands for anyone."""
    times = defaultdict(list)
    for a, b, time in events:
        day = (time - START) / timedelta(days=1)
        if source in (a, None) and target in (b, None) and day < today:
            times[a, b, int(day)].append(day)
    found, seen = Counter(), set()
    for (a, b, day), all_times in sorted(times.items()):
        amount, gap = 1 + math.log(len(all_times)), today - day - 1
        found["amount_1"] += amount * 0.5**gap
        found["amount_4"] += amount * 0.5 ** (gap / 4)
        found["pairs_16"] += 0.5 ** (gap / 16)
        found["second_last"] += amount * (gap == 1) / 3
        if (a, b) not in seen:
            found["new_pairs_2"] += 0.5 ** (gap / 2)
            found["new_pairs_16"] += 0.5 ** (gap / 16) / 3
        seen.add((a, b))
    newest = max((day for *_, day in times), default=today - 1)
    found["silence"] = (today - newest - 1) / 10
    for (*_, day), all_times in times.items():
        amount = (day == newest) * (1 + math.log(len(all_times)))
        found["late"] += amount * 0.5 ** (4 * (today - max(all_times)))
        found["latest"] += amount * 0.5 ** (32 * (today - max(all_times))) * 3
    return found


@pytest.mark.parametrize("days", [9, 770, 1600])
def test_features_match_sums_by_hand(days):
    """The longer histories cross the restarts of the clock."""
    draw = random.Random(days)
    events = [
        (
            *draw.sample("abcdefgh", 2),
            START + timedelta(days=day + 0.5 + draw.random() / 2),
        )
        for day in range(days)
        for _ in range(draw.randrange(1, 6))
    ]
    with opened(events) as db:
        rows = features_of(db, last=5)
    occurred = by_day(events)
    for row in rows.sample(25, random_state=0).to_dict("records"):
        a, b, today = row["source"], row["target"], row["step"] - 1
        roles = {"pair": (a, b), "reverse": (b, a), "sent": (a, None)}
        roles |= {"received": (None, b), "source_got": (None, a)}
        roles |= {"target_sent": (b, None), "network": (None, None)}
        expected = {
            f"{role}_{name}": math.log(1 + 10 * amount) - 7 * (role == "network")
            for role, ends in roles.items()
            for name, amount in amounts_by_hand(events, *ends, today).items()
        }
        for name in list(row)[7:]:
            assert row[name] == pytest.approx(expected.get(name, 0), abs=2e-3), name
        past = set().union(*(occurred[day] for day in range(today)))
        assert row["kind"] == (0 if (a, b) in past else 1 if (b, a) in past else 2)
        assert row["occurs"] == ((a, b) in occurred[today])


def test_shared_neighbours_count_less_the_more_they_have():
    pairs = ["ax", "xb", "ay", "by", "yc"]
    with opened([(*pair, START) for pair in pairs]) as db:
        shared = features_of(db, last=1).set_index(["source", "target"]).shared
    assert shared["a", "b"] == pytest.approx(math.log(1 + 3 * (2**-0.5 + 3**-0.5)))
    assert shared["a", "c"] == pytest.approx(math.log(1 + 3 * 3**-0.5))
    assert shared["a", "x"] == 0


def test_a_hub_adds_only_a_few_candidates_for_each_of_its_pairs():
    fans = [(f"in{n}", "hub", START) for n in range(1000)]
    with opened(fans + [("hub", f"out{n}", START) for n in range(1000)]) as db:
        assert 2000 < len(features_of(db, last=1)) < 12_000


def test_the_fit_is_scikit_learns():
    draw = np.random.default_rng(0)
    features, counts = draw.normal(size=(300, 4)), draw.random(300) * 3
    hits = features @ [1, -2, 0, 0.5] > draw.logistic(size=300)
    peer = LogisticRegression(C=1 / 5, fit_intercept=False, tol=1e-9)
    expected = peer.fit(features, hits, counts).coef_[0]
    found = fit_logistic(features, hits, counts, np.zeros(4), 5)
    assert found == pytest.approx(expected, abs=1e-4)


def test_every_feature_has_a_default_weight(habitual):
    names = list(features_of(habitual, last=1))[5:]
    for graph in "directed", "undirected":
        assert list(learned.default_weights()[graph]["former"]) == names


def test_it_starts_as_edgebank_and_learns_to_do_better(habitual):
    rows = habitual.sql("from link_quality where edge_class = 'all'").df()
    by_model = rows.pivot(index="interval_id", columns="model", values="precision")
    gains = (by_model.learned - by_model.edgebank).to_numpy()
    assert gains[0] == 0 and gains[-5:].mean() > 0.02


def replayed(db, node=None, new=False):
    asked = node and find_node(db.session, node)
    with answers(db.session, "learned", 10, asked, new) as table:
        rows = pd.DataFrame(calibrated(db.session, table))
    name = dict(db.sql("select node_id, node from nodes").fetchall())
    return rows.assign(
        source_id=rows.source_id.map(name), target_id=rows.target_id.map(name)
    )


def test_chances_come_true_as_often_as_they_say(habitual):
    rows = replayed(habitual).query("is_over")
    rows = rows[rows.interval_id > rows.interval_id.min() + 3]
    assert rows.chance.mean() == pytest.approx(rows.occurs.mean(), abs=0.05)
    corrected, raw = ((rows[name] - rows.occurs) ** 2 for name in ("chance", "score"))
    assert corrected.mean() < min(raw.mean(), rows.occurs.var())


@pytest.mark.parametrize("question", [{}, {"new": True}, {"node": "n7"}])
def test_the_future_changes_no_link_chance_or_record(habitual, question, caplog):
    """What is said on day 9 is what the replay later credits day 9 with."""
    early = [event for event in EVENTS if event[2] < START + timedelta(days=9)]
    random.Random(1).shuffle(early)
    with opened(early) as db, caplog.at_level(logging.INFO, "dyncent"):
        said = db.links(upcoming=5, **question)
        then = replayed(db, **question)
    later = replayed(habitual, **question)
    later = later[later.interval_id <= then.interval_id.max()]
    facts = ["is_over", "is_known", "occurs"]
    assert then.drop(columns=facts).equals(later.drop(columns=facts))
    last = later[later.interval_id == later.interval_id.max()][:5]
    assert said.chance.tolist() == last.chance.tolist()
    days, first = by_day(early), later.interval_id.max() - 9
    hits = [
        (row.source_id, row.target_id) in days[row.interval_id - first]
        for row in later.itertuples()
        if row.place <= 5 and row.interval_id - first < 8
    ]
    assert f"named {len(hits)} in all, and {sum(hits)} came true" in caplog.text


@pytest.mark.parametrize("question", [{}, {"node": "n7"}])
def test_a_question_late_in_an_interval_is_replayed_as_early(question):
    """What is said at 60% of day 8 is what the replay at 60% of day 12 credits."""

    def until(day):
        moments = [START + timedelta(days=each + 0.6) for each in range(day + 1)]
        marks = [("n1", "n2", moment) for moment in moments]
        return opened([each for each in EVENTS if each[2] < moments[-1]] + marks)

    with until(8) as early, until(12) as late:
        said = early.links(upcoming=5, **question)
        late.links(model="learned")
        lists = [rows for _, rows in replayed(late, **question).groupby("interval_id")]
    credited = lists[-5][:5]
    assert said.target.tolist() == credited.target_id.tolist()
    assert said.chance.tolist() == pytest.approx(credited.chance.tolist())


def test_chances_follow_a_jump_in_the_level_of_the_scores(habitual):
    """One pair in ten occurs throughout. The scores leap from 0.001 to 0.01."""
    turn, place = np.indices((120, 100)).reshape(2, -1)
    rows = {"interval_id": turn, "place": place + 1, "is_known": turn >= 0}
    rows["occurs"] = (place + turn) % 10 == 0
    rows["score"] = np.where(turn < 100, 0.001, 0.01) * (1 - place / 1000)
    with habitual.session.temporary(rows) as table:
        chance = calibrated(habitual.session, table)["chance"]
    assert chance[turn > 101].mean() == pytest.approx(0.1, abs=0.02)


@pytest.mark.parametrize("top_links", ["auto", 150])
def test_batches_change_nothing(monkeypatch, top_links):
    every = "from predicted_links order by all"
    with opened(EVENTS[:400]) as whole, opened(EVENTS[:400]) as parts:
        whole.links(model="learned", top_links=top_links)
        monkeypatch.setattr(learned, "_MOST_PAIRS", 400)
        monkeypatch.setattr(backtest, "_BANK_EVENTS", 100)
        parts.links(model="learned", top_links=top_links)
        assert whole.sql(every).fetchall() == parts.sql(every).fetchall()


def test_any_node_gets_an_answer(caplog):
    with opened([("ada", "n1", START), *EVENTS], window=3, weighted=True) as db:
        found = db.links(node="ada")
        assert set(found.source) == {"ada"} and len(found) == 10
        assert found.target[0] == "n1" and found.chance.is_monotonic_decreasing
        assert "ada" not in set(db.links(upcoming=50).source)
        assert "n1" not in set(db.links(node="ada", new=True).target)
        with pytest.raises(DyncentError, match="Did you mean ada"):
            db.links(node="adaa")
        db.set(exclude="ada")
        with caplog.at_level("INFO", "dyncent"):
            assert db.links(node="ada").empty
        assert "No earlier event that counts" in caplog.text


def test_an_interval_that_has_barely_begun_is_the_upcoming_one(habitual):
    with opened([*EVENTS, ("n1", "n2", START + timedelta(days=14.1))]) as db:
        shown = ["interval_start", "source", "target", "score"]
        assert db.links(upcoming=20)[shown].equals(habitual.links(upcoming=20)[shown])
    with opened([("a", "b", START + timedelta(hours=1))]) as db:
        assert db.links(upcoming=3).empty and db.links(node="a").empty


def test_an_undirected_pair_is_one_prediction():
    events = habits(5)
    days = {d: {*map(frozenset, pairs)} for d, pairs in by_day(events).items()}
    with opened(events, undirected=True) as db:
        db.links()
        named = defaultdict(list)
        for model, day, *pair in db.sql(
            "select model, day(interval_start) - 1, source, target from predicted_links"
        ).fetchall():
            named[model, day].append(frozenset(pair))
        assert len(named) == 15
        for (_, day), pairs in named.items():
            assert len(pairs) == len(set(pairs)) == len(days[day - 1])
        assert set(
            db.sql(
                """select model, day(interval_start) - 1, actual, hits
                from link_quality where edge_class = 'all'"""
            ).fetchall()
        ) == {
            (model, day, len(days[day]), len(days[day].intersection(pairs)))
            for (model, day), pairs in named.items()
            if day < 4
        }
        found = db.links(node="n7")
        assert set(found.source) == {"n7"} and found.target.nunique() == 10


@pytest.mark.parametrize("undirected", [False, True])
def test_either_side_of_bipartite_data_can_be_asked(undirected):
    events = [(f"user_{a}", f"film_{b}", time) for a, b, time in habits(4)]
    with opened(events, bipartite=True, undirected=undirected) as db:
        db.links()
        sides = "select distinct source[:4], target[:4] from predicted_links"
        assert db.sql(sides).fetchall() == [("user", "film")]
        found = db.links(node=events[0][1])
        assert set(found.target) == {events[0][1]} and found.source.nunique() == 10


def test_an_option_of_sgd_chooses_sgd(habitual):
    found = habitual.links(upcoming=3, negatives=5)
    assert set(found.model) == {"sgd"} and found.chance.isna().all()


def test_upcoming_pairs_of_another_model_train_no_sgd():
    with opened(habits(4)) as db:
        assert len(db.links(upcoming=3, model="edgebank")) == 3
        models = db.sql("select distinct model from predicted_links")
        assert models.fetchall() == [("edgebank",)]


def test_a_long_answer_skips_no_pair():
    with opened(EVENTS) as db:
        short = db.links(upcoming=1000, top_links=5)
        whole = db.links(upcoming=1000, top_links=1000)
    assert 100 <= len(short) < len(whole)
    assert list(short.edge_class) == list(whole.edge_class[: len(short)])
