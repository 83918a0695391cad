import csv
import io
import json
import re
import subprocess
import sys
from pathlib import Path

import networkx as nx
import pytest

import dyncent_sql
from dyncent_sql.synthetic.edge_lists import write_edge_list


def test_run_makes_a_database_and_a_report_and_adds_to_them(cli, tmp_path, shell):
    write_edge_list(tmp_path / "talk.csv.gz", 2000, days=6)
    done = cli("run", "talk.csv.gz", "--interval", "1d", "--top-k", "3")
    for heading in "Central now", "Expected next", "How the forecasts have done":
        assert heading in done.stdout
    [leader] = shell(
        tmp_path / "talk.duckdb",
        "select node from top_nodes where measure = 'pagerank' "
        "order by interval_start desc, rank limit 1",
    )
    assert leader in done.stdout
    assert leader in (tmp_path / "talk.html").read_text()

    (tmp_path / "more.csv").write_text("source,target,time\na,star,2024-03-10 20:00\n")
    again = cli("run", "more.csv", "--db", "talk.duckdb", "--format", "csv")
    rows = list(csv.DictReader(io.StringIO(again.stdout)))
    assert [row["list"] for row in rows] == ["now"] * 2 + ["next"] * 3
    assert rows[0]["node"] == "star"
    assert shell(tmp_path / "talk.duckdb", "select count(*) from edges") == ["2001"]


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "no file"), ("", "empty|no rows"), ("from,to,time\na,b,never\n", "never")],
)
def test_a_failed_first_run_leaves_nothing(cli, tmp_path, content, message):
    if content is not None:
        (tmp_path / "in.csv").write_text(content)
    errors = cli("run", "in.csv", ok=False).stderr
    assert any(words in errors for words in message.split("|"))
    assert {file.name for file in tmp_path.iterdir()} <= {"in.csv"}


@pytest.mark.parametrize("option", ["--db", "--report"])
def test_run_overwrites_no_file_but_its_own(cli, tmp_path, option):
    text = "from,to,time\na,b,2024-01-01\n"
    (tmp_path / "in.csv").write_text(text)
    cli("run", "in.csv", option, "in.csv", ok=False)
    assert [file.read_text() for file in tmp_path.iterdir()] == [text]


def test_the_same_job_from_python(db, tmp_path):
    write_edge_list(tmp_path / "talk.csv", 1000, days=4)
    lists = db.run(tmp_path / "talk.csv", interval="1d", measure="in_degree")
    now = lists[lists.list == "now"]
    assert list(now.node) == list(db.top("in_degree").node)
    assert lists[lists.list == "next"].interval_start.min() > now.interval_start.max()
    assert (tmp_path / "test.html").exists()


def test_names_stay_text_in_every_format(cli, tmp_path, load_events):
    names = ["=1+1", "[bold]x[/]", "'); drop table edges; --", "-5"]
    with dyncent_sql.connect(tmp_path / "a.duckdb") as db:
        load_events(db, [("s", name, "2024-01-01") for name in names])
    query = "select target from interactions"
    printed = {
        style: cli("sql", "a.duckdb", query, "--format", style).stdout
        for style in ("table", "csv", "json")
    }
    assert all(name in printed["table"] for name in names)
    assert {row["target"] for row in json.loads(printed["json"])} == set(names)
    cells = {cell for (cell,) in csv.reader(io.StringIO(printed["csv"]))}
    assert cells == {"target", "'=1+1", *names[1:]}
    assert "\x1b" not in cli("sql", "a.duckdb", "select chr(27) || '[2J'").stdout


def test_sql_can_write_and_explains_its_errors(cli, tmp_path, load_events):
    with dyncent_sql.connect(tmp_path / "a.duckdb") as db:
        load_events(db, [("a", "b", "2024-01-01")])
    assert "nonsense" in cli("sql", "a.duckdb", "from nonsense", ok=False).stderr
    cli("sql", "a.duckdb", "create table mine as select 7 as x")
    assert cli("sql", "a.duckdb", "from mine", "--format=csv").stdout == "x\n7\n"
    assert "pending" in cli("status", "a.duckdb").stdout


def test_connecting_imports_nothing_heavy():
    code = "import sys, dyncent_sql.database; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "duckdb" in done.stdout.split()
    assert not {"numba", "pandas", "scipy"} & set(done.stdout.split())


def test_help_imports_nothing_heavy():
    code = "import sys, dyncent_sql.cli.main; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "click" in done.stdout.split()
    assert not {"duckdb", "numba", "numpy", "pandas"} & set(done.stdout.split())


def test_everything_names_the_same_leaders(cli, tmp_path, shell):
    """The newest day has barely begun, and another file has a row dated 2099."""
    cases = Path(__file__).parent / "cases"
    (tmp_path / "stray.csv").write_text("source,target,time\nzed,yan,2099-01-01\n")
    printed = cli("run", cases / "barely-begun-day.csv", "stray.csv", "--db=a.duckdb")
    now = printed.stdout.partition("Central now, 1d from 2024-03-20")[2]
    leaders = [line.split()[1] for line in now.splitlines()[3:13]]
    assert len(set(leaders)) == 10

    by_top = cli("top", "a.duckdb", "--format=json").stdout
    assert [row["node"] for row in json.loads(by_top)] == leaders
    for query in "top_at()", "current_leaders semi join headline using (measure)":
        found = shell(tmp_path / "a.duckdb", f"select node from {query} order by rank")
        assert found == leaders
    page = (tmp_path / "a.html").read_text().partition('id="now"')[2]
    shown = page.partition('data-if-measure="pagerank"')[2].partition("<ol")[2]
    assert re.findall(r"<bdi>(.*?)<", shown)[:5] == leaders[:5]
    with dyncent_sql.connect(tmp_path / "a.duckdb", read_only=True) as db:
        assert db.top().node.tolist() == leaders
        graph = nx.read_graphml(db.export(tmp_path / "a.graphml"))
    scored = sorted(graph.nodes.values(), key=lambda node: -node["pagerank"])
    assert [node["name"] for node in scored[:10]] == leaders
