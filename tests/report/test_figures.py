"""Each figure's numbers, against the database or a count made here."""

import numpy as np
import pandas as pd
import pytest

from dyncent_sql import DyncentError
from dyncent_sql.report import scope
from tests.report.pages import cells, copied, figure, go, numbers, search

# Each chart's columns, and a query that gives them from the public views.
START = "strftime(interval_start, '%Y-%m-%d %H:%M:%S')"
CHARTS = {
    "events": (
        ["From", "Events", "Edges", "Nodes"],
        f"select {START}, events, edges, nodes from interval_stats",
    ),
    "nodes": (
        ["From", "New", "Seen before"],
        f"select {START}, new_nodes, nodes - new_nodes from interval_stats",
    ),
    "edge_classes": (
        ["From", "Class", "Edges"],
        f"select {START}, edge_class, edges from edge_classes",
    ),
    "bump": (
        ["From", "Node", "Place", "Score"],
        f"select {START}, node, place, score from top_nodes "
        "where measure = 'pagerank' and interval_start >= '2024-03-25'",
    ),
    "forecast_ranges": (
        ["Node", "Expected", "80% range from", "80% range to"],
        "select node, expected, low, high from forecasts "
        "where is_upcoming and measure = 'pagerank' and model = 'learned'",
    ),
    "gain": (
        ["Model", "Gain", "95% interval from"],
        "select model, gain, gain_low from leaderboard "
        "where measure = 'pagerank' and metric = 'ndcg' and not sees_future",
    ),
    "quality": (
        ["Model", "From", "NDCG"],
        f"select model, {START}, value from forecast_quality "
        "where measure = 'pagerank' and metric = 'ndcg' and not sees_future",
    ),
    "homophily": (
        ["Model", "From", "NDCG"],
        f"select model, {START}, value from forecast_quality "
        "where measure = 'pagerank' and metric = 'ndcg' "
        "and model in ('previous', 'homophily_oracle')",
    ),
    "agreement": (
        ["List of", "Judged by", "Shared"],
        "select measure, other_measure, overlap from measure_agreement",
    ),
    "link_precision": (
        ["Model", "From", "Precision"],
        f"select model, {START}, precision from link_quality where edge_class = 'all'",
    ),
    "sweep": (
        ["Mean", "Baseline"],
        "select mean, baseline from sweep_results where metric = 'precision' "
        "and measure = 'links' and parameter = "
        "(select arg_min(parameter, trial) from sweep_results)",
    ),
    "rising_models": (
        ["Predictor", "Mean"],
        "select model, mean from rising_leaderboard where metric = 'precision' "
        "and n = (select median(distinct n) from rising_leaderboard)",
    ),
    "rising_windows": (
        ["Predictor", "Future", "Mean"],
        "select model, future, mean from rising_sweep where metric = 'precision' "
        "and n = (select median(distinct n) from rising_sweep)",
    ),
}


def assert_same(shown, expected):
    shown, expected = (sorted(map(tuple, rows)) for rows in (shown, expected))
    assert len(shown) == len(expected) > 0
    for ours, theirs in zip(shown, expected, strict=True):
        near = [v if isinstance(v, str) else pytest.approx(v, rel=1e-5) for v in theirs]
        assert list(ours) == near


def events_of(db):
    return db.sql("from interactions where source <> target").df()


@pytest.mark.parametrize("chart", CHARTS)
def test_a_chart_has_the_numbers_of_its_view(page, full_db, chart):
    columns, query = CHARTS[chart]
    assert_same(numbers(page, chart)[columns].values, full_db.sql(query).fetchall())


def test_the_numbers_table_reaches_the_newest_interval(crowded):
    crowded.locator("#chart-edge_classes").get_by_text("Numbers").click()
    crowded.locator("#chart-edge_classes table").wait_for()
    rows = cells(crowded, "#chart-edge_classes")
    assert len(rows) > 500 and rows[-1][0] == "13 Mar 2024 10:00"


def test_posts_are_counted_and_not_made_a_rate(db, visit):
    times = pd.date_range("2024-03-01", periods=3000, freq="10s", tz="UTC")
    kinds = ["mention", "mention", "retweet"] * 1000
    db.load(pd.DataFrame({"source": "a", "target": "b", "time": times, "kind": kinds}))
    page = visit(db.report(sections="diffusion"))
    assert "Posts in 10 minutes" in page.text_content("#chart-pulse")
    shown = numbers(page, "pulse")
    assert (set(shown["Originals"]), set(shown["Retweets"])) == ({40}, {20})
    assert len(shown) == 50


def test_a_node_has_its_places_at_any_depth(crowd, crowded):
    go(crowded, "node=fan7&measure=out_degree")
    edges = crowd.sql("from interval_edges").df()
    degrees = edges.groupby(["interval_start", "source"]).size()
    places = degrees.groupby("interval_start").rank("min", ascending=False)
    shown = numbers(crowded, "rank_history")
    assert list(shown["Place"]) == list(places[:, "fan7"])
    assert list(numbers(crowded, "score_history")["Score"]) == list(degrees[:, "fan7"])
    assert shown["Place"].max() > 100
    assert list(copied(crowd, crowded, "#chart-rank_history").place) == list(
        shown["Place"]
    )


def test_a_node_has_its_senders_group_and_posts(page, full_db):
    name = full_db.top().node[2]
    search(page, name)
    received = events_of(full_db).query("target == @name")
    counts = received.source.value_counts()
    shown = {node: int(n) for node, n in cells(page, "[data-part=senders]")}
    assert list(shown.values()) == list(counts[:5])
    assert list(shown) == list(copied(full_db, page, "[data-part=senders]").node[:5])
    assert shown == counts[list(shown)].to_dict()
    total = f"{len(received):,} events from {len(counts):,} nodes."
    assert page.inner_text("[data-part=total]") == total
    for by, group in full_db.sql(
        "select grouped_by, group_name from node_groups "
        "where node = ? and grouped_by in ('community', 'team')",
        [name],
    ).fetchall():
        assert f"{by} {group}" in page.inner_text("[data-part=groups]")
    posts = copied(full_db, page, "[data-part=posts]").query("retweets > 0")[:3]
    shown = cells(page, "[data-part=posts]")[: len(posts)]
    assert shown
    assert [(int(row[1]), row[3]) for row in shown] == list(
        zip(posts.retweets, posts.text, strict=True)
    )


def test_the_network_counts_every_neighbour(crowd, crowded):
    crowded.select_option("[name=now_id]", label="1 Mar 2024 20:00 (peak)")
    events = events_of(crowd).query("time.dt.day == 1 and time.dt.hour == 20")

    def around(node):
        return set(events.source[events.target == node]), set(
            events.target[events.source == node]
        )

    shown = numbers(crowded, "network").rename(columns=lambda c: c.replace(" ", "_"))
    for row in shown.dropna(subset="Place").itertuples():
        counts = (row.That_point_at_it, row.That_it_points_at)
        assert counts == tuple(map(len, around(row.Node)))
    pairs = shown.dropna(subset="Other_node")
    assert len(pairs) == 45
    for row in pairs.itertuples():
        own, other = (set.union(*around(n)) for n in (row.Node, row.Other_node))
        assert row.Shared_neighbours == len(own & other)
        sent = (events.source == row.Node) & (events.target == row.Other_node)
        assert row.Events_to_the_other == sent.sum()
    most = str(int(pairs.Shared_neighbours.max()))
    assert most in crowded.locator("#chart-network text").all_text_contents()


def test_groups_agree_with_the_command_and_colour_the_network(page, full_db):
    page.select_option("[name=grouped_by]", "team")
    groups = full_db.groups("team").sort_values("group_name")
    assert [row[:3] for row in cells(page, "#group-list")] == [
        [row.group_name, f"{row.nodes:,}", f"{row.inside:.0%}"]
        for row in groups.itertuples()
    ]
    flows = full_db.groups("team", show="flows")
    assert_same(
        numbers(page, "group_flows")[["From", "To", "Edges", "Share"]].values,
        flows[["source_group", "target_group", "edges", "share"]].values,
    )
    shares = (
        f"select {START}, group_name, top_share from group_stats "
        "where grouped_by = 'team' and top_share > 0"
    )
    assert_same(
        numbers(page, "group_shares")[["From", "Group", "Share"]].values,
        full_db.sql(shares).fetchall(),
    )
    teams = full_db.sql("from node_groups where grouped_by = 'team'").df()
    team_of = dict(zip(teams.node, teams.group_name, strict=True))
    palette = {"team 0": "#2a7fbf", "team 1": "#e69f00", "team 2": "#009e73"}
    circles = page.locator("#chart-network .role-mark.mark-symbol").last.locator("path")
    assert circles.evaluate_all("all => all.map(e => e.getAttribute('fill'))") == [
        palette[team_of[node]] for node in full_db.top().node
    ]


def test_the_small_groups_together_are_grey(page):
    legend = page.locator("#chart-group_shares .role-legend-entry")
    assert legend.locator("text").all_text_contents()[-1] == "(other)"
    fills = [
        each.get_attribute("fill")
        for each in legend.locator(".role-legend-symbol path").all()
    ]
    assert (fills[0], fills[-1]) == ("#2a7fbf", "#8b8f96")


def test_what_was_said_is_what_the_commands_show(page, full_db):
    for selector, answer in {
        "#top-list": full_db.top(posts=True),
        figure("The strongest bursts"): full_db.bursts(posts=True),
        figure("The largest cascades"): full_db.cascades(posts=True),
    }.items():
        shown = [row[-1] for row in cells(page, selector)]
        assert len(shown) == len(answer[:10]) > 0, selector
        assert all(map(str.endswith, shown, answer.post.fillna(""))), selector


def test_a_past_forecast_stands_beside_what_came(page, full_db):
    page.select_option("[name=now_id]", label="20 Mar 2024")
    expected = full_db.sql(
        "select f.node, format('{:.0f}%', 100 * chance), place from forecasts as f "
        "left join (select *, rank() over (partition by measure, interval_id "
        "order by score::float desc) as place from internal.scores "
        "join nodes using (node_id)) using (measure, interval_id, node) "
        "where (measure, model) = ('pagerank', 'learned') "
        "and interval_start = '2024-03-20' order by f.rank"
    ).fetchall()
    shown = [(a, b, c.lstrip("=")) for _, a, b, c in cells(page, "#past-forecast")]
    assert shown == [(a, b, str(place or "not listed")) for a, b, place in expected]
    assert max(place or 0 for _, _, place in expected) > 10
    assert len(copied(full_db, page, "#past-forecast")) == len(shown) == 10


def test_the_most_retweeted_are_in_the_order_of_the_figure_shown(page, full_db):
    counts = events_of(full_db).query("kind == 'retweet'").target.value_counts()
    rows = cells(page, figure("Whose posts drew most retweets"))
    shown = {row[0]: int(row[1].replace(",", "")) for row in rows}
    assert list(shown.values()) == list(counts[:10])
    assert shown == counts[list(shown)].to_dict()


@pytest.mark.parametrize("metric", ["precision", "auc", "kendall_tau"])
def test_the_best_predictor_follows_the_metric(page, metric):
    page.select_option("[name=metric]", metric)
    best = numbers(page, "rising_models").sort_values("Mean").iloc[-1]
    [sentence] = page.locator("#rising p:visible", has_text="the best was").all()
    name = {"tbp": "TBP", "in_degree": "in-degree"}[best["Predictor"]]
    assert name in sentence.inner_text()
    assert f"with {best['Mean']:.3f}" in sentence.inner_text()


def test_the_verdicts_bars_are_of_the_metric_of_its_gain(page, full_db):
    record = full_db.sql(
        "from forecast_record where measure = 'pagerank' and metric = 'ndcg'"
    ).df()
    own, before = record.set_index("model").loc[["learned", "previous"]].itertuples()
    bars = page.locator("#trust li:visible").all_inner_texts()
    assert [bar.split()[-1] for bar in bars] == [f"{r.mean:.3f}" for r in (own, before)]
    assert "By NDCG" in page.inner_text("#trust")
    assert f"to {own.gain_high:+.0%}" in page.inner_text("#trust")


def test_room_for_posts_goes_to_nodes_that_have_one(db, visit, tmp_path, monkeypatch):
    lines = ["id,author,time,text"] + [
        f"{day}{fan},fan{fan},2024-03-0{day} 20:00,hello @star{fan % 2}"
        for day in (1, 2, 3)
        for fan in range(9)
    ]
    (tmp_path / "posts.csv").write_text("\n".join(lines))
    db.load(tmp_path / "posts.csv", interval="1d")
    monkeypatch.setattr(scope, "MOST_POSTS", 4)
    page = visit(db.report(sections="top", measure="in_degree"))
    page.get_by_label("Earlier").click()
    first, second = (row[-1] for row in cells(page, "#top-list"))
    assert first.endswith("hello @star0") and "Not on this page" in second
    page.select_option("[name=measure]", "out_degree")
    assert {row[-1] for row in cells(page, "#top-list")} == {""}


def test_a_huge_bound_ends_in_an_arrow_and_leaves_the_gains_apart(db, visit, tmp_path):
    rng = np.random.default_rng(3)
    ends = {"source": rng.integers(0, 900, 112), "target": rng.integers(0, 250, 112)}
    times = 1709251200 + rng.integers(0, 8 * 86400, 112)
    db.load(pd.DataFrame(ends | {"time": times}), interval="1d")
    record = db.backtest(measures="in_degree", metrics="ndcg")
    assert (record.gain_high > 4).sum() == 1 and record.gain.max() == 0
    page = visit(db.report(tmp_path / "sparse.html", measure="in_degree"))
    chart = page.locator("#chart-gain .chart")
    chart.scroll_into_view_if_needed()
    marks = chart.locator(".mark-symbol.role-mark path")
    marks.first.wait_for()
    assert marks.count() == len(record) + 1
    assert "200%" in chart.text_content() and "400%" not in chart.text_content()


@pytest.mark.parametrize("name", ["rising_models", "rising_windows", "sweep"])
def test_a_notebook_chart_starts_on_results_that_exist(db, visit, tmp_path, name):
    days = pd.date_range("2024-03-01", periods=240, freq="h")
    ends = {"source": np.arange(240) % 7, "target": np.arange(240) ** 2 % 11}
    db.load(pd.DataFrame(ends | {"time": days}), interval="1d")
    if name == "sweep":
        db.sweep("in_degree", negatives=[2, 5])
    elif name == "rising_models":
        db.rising(backtest=True, cutoffs=2, models="tbp,in_degree", n=3)
    else:
        db.rising(sweep="both", windows="1d", cutoffs=2, models="tbp,in_degree")
    file = tmp_path / "chart.html"
    file.write_text(db.chart(name).html, "utf-8")
    assert len(numbers(visit(file), name)) == 2


def test_a_notebook_chart_finds_its_node_as_the_commands_do(db, visit, tmp_path):
    days = pd.date_range("2024-03-01 20:00", periods=3)
    db.load(pd.DataFrame({"source": 1, "target": 32, "time": days}), interval="1d")
    file = tmp_path / "chart.html"
    file.write_text(db.chart("rank_history", node=32).html, "utf-8")
    assert list(numbers(visit(file), "rank_history").Place) == [1, 1, 1]
    with pytest.raises(DyncentError, match='no node "33"'):
        db.chart("rank_history", node=33)
    with pytest.raises(DyncentError, match="one node"):
        db.chart("rank_history")


def test_a_page_of_ones_own_has_working_menus_and_any_column(full_db, visit, tmp_path):
    template = tmp_path / "own.jinja"
    template.write_text(
        """{% extends "base.html" %}{% import "parts.html" as ui %}{% block body %}
        {{ ui.chooser("measure", "Measure", frame.measures, frame.measure) }}
        {{ ui.chart("bump") }}
        {{ ui.table(query("select count(*), 7 as class from range(3)"),
                    {"count_star()": "Rows", "class": "Class"}, "Mine") }}
        {% endblock %}"""
    )
    page = visit(full_db.report(tmp_path / "own.html", template=template))
    assert cells(page, figure("Mine")) == [["3", "7"]]
    page.select_option("[name=measure]", "out_degree")
    shown = numbers(page, "bump").query("`From` == '2024-03-31 00:00:00'")
    assert set(shown.Node) == set(full_db.top(measure="out_degree").node)
