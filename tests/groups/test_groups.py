import networkx as nx
import pandas as pd
import pytest

from dyncent_sql.errors import DyncentError


def camp_of(node):
    return "(none)" if node[0] == "d" else node[0]


@pytest.fixture
def camps(db, planted):
    db.load(planted, interval="1d")
    nodes = sorted(node for node in set(planted["source"]) if node[0] != "d")
    db.label(pd.DataFrame({"node": nodes, "camp": [node[0] for node in nodes]}))
    return db


def graph_of(events, undirected=False, weighted=False):
    graph = nx.Graph() if undirected else nx.DiGraph()
    for source, target, _, weight in events.itertuples(index=False):
        if source != target:
            edge = graph.get_edge_data(source, target, {"weight": 0, "events": 0})
            weight = edge["weight"] + weight if weighted else 1
            graph.add_edge(source, target, weight=weight, events=edge["events"] + 1)
    return graph


def check_mixing(graph, stats, flows):
    edges = nx.to_pandas_edgelist(graph.to_directed())
    edges[["source", "target"]] = edges[["source", "target"]].map(camp_of)
    matrix = edges.pivot_table("weight", "source", "target", "sum")
    assert len(flows) == matrix.count().sum()
    for flow in flows.itertuples():
        one, other = flow.source_group, flow.target_group
        ends = [(one, other)] + [(other, one)] * (not graph.is_directed())
        events = [
            count
            for source, target, count in graph.edges(data="events")
            if (camp_of(source), camp_of(target)) in ends
        ]
        assert (flow.edges, flow.events) == (len(events), sum(events))
        assert flow.share == pytest.approx(
            matrix.loc[one, other] / matrix.loc[one].sum()
        )
        assert flow.expected == pytest.approx(matrix[other].sum() / matrix.sum().sum())
    assert sorted(stats["group_name"]) == ["(none)", "a", "b", "c"]
    for row in stats.query("group_name != '(none)'").itertuples():
        camp = row.group_name
        inside = matrix.loc[camp, camp] / matrix.loc[camp].sum()
        chance = matrix[camp].sum() / matrix.sum().sum()
        assert row.nodes == sum(node[0] == camp for node in graph)
        assert row.sent == sum(flows.query("source_group == @camp")["events"])
        assert row.homophily == pytest.approx((inside - chance) / (1 - chance))


@pytest.mark.parametrize("settings", [{}, {"undirected": True}, {"weighted": True}])
def test_the_period_agrees_with_networkx(camps, planted, settings):
    camps.set(**settings)
    graph = graph_of(planted, **settings)
    summary = camps.groups("Camp")
    check_mixing(graph, summary, camps.groups("camp", show="flows"))
    degrees = graph.to_directed().in_degree(weight="weight")
    best = sorted((-degree, node) for node, degree in degrees if node[0] == "a")
    assert summary["leaders"][0] == ", ".join(node for _, node in best[:3])

    crossing = graph.edge_subgraph(
        (u, v) for u, v in graph.edges if u[0] != v[0] and "d" not in (u[0], v[0])
    )
    best = sorted((-degree, node) for node, degree in crossing.degree(weight="weight"))
    bridges = camps.groups("camp", show="bridges")
    assert bridges[["node", "edges"]].values.tolist() == [
        [node, crossing.degree(node)] for _, node in best[:20]
    ]
    known = graph.subgraph(node for node in graph if node[0] != "d")
    for row in bridges.itertuples():
        crossed, total = (each.degree(row.node, "weight") for each in (crossing, known))
        assert row.share == pytest.approx(crossed / total)
        far = {node[0] for node in nx.all_neighbors(crossing, row.node)}
        assert row.other_groups == len(far)
        assert row.mostly in far
    for view, rows in ("group_summary", summary), ("group_bridges", bridges):
        stored = camps.sql(f"select * exclude (grouped_by) from {view}").df()
        pd.testing.assert_frame_equal(stored, rows)


@pytest.mark.parametrize("window", [1, 2])
def test_each_interval_agrees_with_networkx(camps, planted, window):
    camps.set(window=window)
    camps.compute()
    stats, flows = (camps.sql(f"from group_{each}").df() for each in ("stats", "flows"))
    assert stats["interval_start"].nunique() == 4
    for start, rows in stats.groupby("interval_start"):
        days = (planted["time"] - start).dt.days
        graph = graph_of(planted[days.between(1 - window, 0)])
        check_mixing(graph, rows, flows[flows["interval_start"] == start])
        scores = nx.pagerank(graph, tol=1e-12, max_iter=1000)
        ranked = sorted(scores, key=scores.get, reverse=True)
        for row in rows.itertuples():
            members = [node for node in ranked if camp_of(node) == row.group_name]
            assert row.leader == members[0]
            assert row.top_share == len({*members} & {*ranked[:10]}) / 10
    shares = camps.groups("camp").set_index("group_name")["top_share"]
    assert shares.to_dict() == pytest.approx(
        stats.groupby("group_name")["top_share"].mean().to_dict()
    )


@pytest.mark.parametrize(
    ("value", "groups"),
    [
        (lambda n: 3 ** (n % 13), {"0 to <10": 15, "10 to <100": 10}),
        (lambda n: 18 + n, {"10 to <20": 2, "20 to <30": 10, "70 to <80": 8}),
        (lambda n: 1000 * n, {"0 to <10000": 10, "50000 to <60000": 10}),
        (lambda n: n / 100, {"0 to <0.1": 10, "0.3 to <0.4": 10}),
        (lambda n: n % 15, {"0": 4, "14": 4}),
        (lambda n: f"{2010 + n % 2}-03-{1 + n % 28:02}", {"2010": 30, "2011": 30}),
        (lambda n: ("Fan", "fan", "player")[n % 3], {"Fan": 40, "player": 20}),
    ],
)
def test_values_form_groups_that_suit_them(db, planted, value, groups):
    db.load(planted, interval="1d")
    table = pd.DataFrame([(f"a{n}", value(n)) for n in range(60)], columns=["id", "x"])
    db.label(table)
    query = "select group_name, count(*) from node_groups group by all"
    assert groups.items() <= dict(db.sql(query).fetchall()).items()


def test_an_attribute_that_forms_no_groups_is_explained(camps):
    nodes = [f"a{n}" for n in range(60)]
    camps.label(pd.DataFrame({"node": nodes, "motto": nodes}), columns="label=none")
    with pytest.raises(DyncentError, match="60 different values among 60 nodes"):
        camps.groups("motto")
    with pytest.raises(DyncentError, match="Did you mean camp"):
        camps.groups("camps")


def test_the_command_prints_each_table(cli, planted, tmp_path):
    planted.to_csv(tmp_path / "events.csv", index=False)
    cli("load", "a.duckdb", "events.csv")
    done = cli("groups", "a.duckdb")
    assert "160 nodes form 4 communities" in done.stderr
    assert all(part in done.stdout for part in ("homophily", "flows", "Bridges"))
    rows = cli("groups", "a.duckdb", "--top", 2, "--format", "csv").stdout.splitlines()
    assert [row.split(",")[:2] for row in rows[1:]] == [
        ["1", "60"],
        ["2", "45"],
        ["(other)", "55"],
    ]
