"""The tutorial's study on its real data, against pandas and NetworkX on the files."""

import io
import re
import shlex

import networkx as nx
import pandas as pd
import pytest

from tests.docs.test_examples import ROOT, blocks

ORGANISER = "eurogeosciences"


def events_of(posts):
    """(source, target, day, kind, post), by the rules in docs/posts.md."""
    for post in posts[posts.collected_via.isna()].drop_duplicates("id").itertuples():
        text = re.sub(r"(?s)« \w+: .* »|https?://\S+", "", post.text)
        if shared := re.match(r"RT @(\w+):?", text):
            targets, kind = {"retweet": shared[1]}, "retweeted_mention"
            text, said = text[shared.end() :], post.retweeted_id
        else:
            targets = {"quote": post.quoted_user, "reply": post.to_username}
            text = re.sub(rf"(?i)^(\s*(?:@\w+\s+)*?)@{post.to_username}\b", r"\1", text)
            kind, said = "mention", post.id
        found = [(k, name.lower()) for k, name in targets.items() if pd.notna(name)]
        named = {name.lower() for name in re.findall(r"(?<!\w)@(\w+)", text, re.ASCII)}
        for each, target in [*found, *((kind, name) for name in named)]:
            yield (
                post.user_screen_name.lower(),
                target,
                post.local_time[:10],
                each,
                said,
            )


def renamed(posts):
    """Each handle whose account was later seen under another."""
    seen = []
    for post in posts.sort_values("timestamp_utc").fillna("").itertuples():
        names = f"{post.mentioned_names}|{post.user_screen_name}".lower().split("|")
        seen += zip(
            f"{post.mentioned_ids}|{post.user_id}".split("|"), names, strict=False
        )
    latest = dict(seen)
    return {name: latest[key] for key, name in seen if key and latest[key] != name}


@pytest.fixture
def study(data, cli, tmp_path):
    """Run the tutorial's commands, and return each one's rows by its last words."""
    (tmp_path / "egu23").symlink_to(data / "posts/egu23")
    found = {}
    for kind, code in blocks(ROOT / "docs/tutorial.md"):
        for line in code.splitlines() if kind == "sh" else ():
            _, *words = shlex.split(line)
            if words[0] == "top":
                rows = cli(*words, "--format", "csv").stdout
                found[words[-1]] = pd.read_csv(
                    io.StringIO(rows), dtype={"post_id": str}
                )
            else:
                cli(*words)
    return found


def assert_leads(rows, scores):
    scores = pd.Series(scores)
    assert rows.score.tolist() == pytest.approx(scores.nlargest(len(rows)).tolist())
    assert rows.score.tolist() == pytest.approx(scores[rows.node.str.lower()].tolist())


def graph_of(events):
    return nx.from_pandas_edgelist(events, create_using=nx.DiGraph)


def test_the_study(study, data, cli, tmp_path):
    files = sorted((data / "posts/egu23").glob("*.csv"))
    posts = pd.concat(pd.read_csv(file, dtype=str) for file in files)
    columns = ["source", "target", "day", "kind", "post"]
    events = pd.DataFrame(events_of(posts), columns=columns)
    events[columns[:2]] = events[columns[:2]].replace(renamed(posts))
    events = events.query("source != target")
    events = events[(events.source != ORGANISER) & (events.target != ORGANISER)]

    days = pd.read_csv(tmp_path / "days.csv")
    assert events.day.nunique() == 5
    for day, own in events.groupby("day"):
        lists = days[days.local_start.str.startswith(day)].groupby("measure")
        assert_leads(lists.get_group("in_degree"), dict(graph_of(own).in_degree))
        assert_leads(
            lists.get_group("pagerank"),
            nx.pagerank(graph_of(own), tol=1e-13, max_iter=1000),
        )

    for kind in "mention", "retweet":
        assert_leads(study[kind], dict(graph_of(events[events.kind == kind]).in_degree))

    def rows(*words):
        text = cli(*words, "--format", "csv").stdout
        return pd.read_csv(io.StringIO(text), keep_default_na=False)

    members = rows(
        "sql", "egu.duckdb", "from node_groups where grouped_by = 'community'"
    )
    group = members.set_index(members.node.str.lower()).group_name
    graph = graph_of(events)
    assert set(group.index) == set(graph)
    plain = nx.Graph(graph)
    ours = nx.community.modularity(plain, group.groupby(group).groups.values())
    louvain = nx.community.louvain_communities(plain, seed=0)
    assert ours > nx.community.modularity(plain, louvain) - 0.01
    crossing = [edge for edge in graph.edges if group[edge[0]] != group[edge[1]]]
    bridges = rows("groups", "egu.duckdb", "--show", "bridges")
    assert_leads(bridges.assign(score=bridges.edges), dict(nx.DiGraph(crossing).degree))

    texts = posts.drop_duplicates("id").set_index("id").text
    for leader in study["--posts"].itertuples():
        heard = events[events.target == leader.node.lower()]
        reach = heard[heard.kind.isin(["retweet", "retweeted_mention", "mention"])]
        reach = reach.groupby("post").source.nunique()
        assert reach[leader.post_id] == reach.max() <= leader.post_senders
        assert leader.post[:40] == texts[leader.post_id][:40]
