"""What the commands tell a user to do: `--help`, and the commands in `status`."""

import shlex
import shutil

import click
import pytest
from click.testing import CliRunner

import dyncent_sql
from dyncent_sql.cli.main import dyncent
from dyncent_sql.synthetic.tweets import write_tweets

PREDICT = (
    "insert into predictions by name select 'mine' as model, '{}' as measure, "
    "node, 1 as score, timestamptz '2024-03-06 00:00Z' as interval_start from nodes"
)
STATES = {
    "fresh": "",
    "scored": "compute DB --measures katz,temporal_katz; set DB --interval 12h",
    "damped": "forecast DB; set DB --damping 0.5 --top-k 5",
    "sampled": "compute DB --measures harmonic --sample 10",
    "trees": "set DB --kinds first_influence",
    "trees after results": "rising DB; groups DB; set DB --kinds last_influence",
    "rising": "rising DB --past 2d --model tbp --risers --top 3; load DB MORE",
    "rising at": "rising DB --at '2024-03-08 12:00' --future 1d; set DB --weighted",
    "links": "links DB --negatives 5; groups DB; load DB MORE",
    "sweep": "sweep DB --negatives 2,4 --measures in_degree; set DB --undirected",
    "inferred": "infer DB --model power_law --window 6h; load DB MORE",
    "own": f'sql DB "{PREDICT.format("katz")}"; set DB --interval 2d',
    "unknown measure": f'sql DB "{PREDICT.format("PageRank")}"',
    "from a file": "infer DB --cascades EDGES --columns cascade=3,node=2,time=1 "
    "--measures pagerank; set DB --damping 0.5",
    "no retweets left": "infer DB; load DB EDGES; unload DB 1",
    "no graph": "rising DB; groups DB; set DB --kinds reply; "
    "sql DB \"delete from edges where kind = 'reply'\"",
    "narrowed": "forecast DB; links DB --negatives 5; set DB --until 2024-03-05",
    "rising, narrowed": "rising DB --at 2024-03-08; set DB --until 2024-03-06",
    "unloaded": "forecast DB; infer DB; rising DB; groups DB; unload DB 1",
}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("states")
    for seed, name in enumerate(["first.jsonl", "more.jsonl"]):
        write_tweets(folder / name, 600, seed=seed, days=6)
    (folder / "an edge list.csv").write_text(
        "time,target,source\n2024-03-05 10:00,b,a\n2024-03-05 11:00,c,a\n"
    )
    with dyncent_sql.connect(folder / "a.duckdb") as db:
        db.load(folder / "first.jsonl", interval="1d")
    return folder


def run(line, **paths):
    words = [str(paths.get(word, word)) for word in shlex.split(line)]
    done = CliRunner().invoke(dyncent, words)
    assert done.exit_code == 0, (line, done.exception, done.output)


def advice(path):
    with dyncent_sql.connect(path, read_only=True) as db:
        named = "select task, subject, state, command from status"
        return db.sql(f"{named} where command is not null").fetchall()


def follow_advice(path):
    """Each command must do alone what its row says; one core measure stands for all."""
    rows = advice(path)
    core = {"out_degree", "negative_beta", "salsa_authority", "salsa_hub"}
    for row in (each for each in rows if each[1] not in core):
        copy = shutil.copy(path, path.with_name("copy.duckdb"))
        run(row[-1].removeprefix("dyncent "), DB=copy)
        assert row not in advice(copy)
    return rows


@pytest.mark.parametrize("state", STATES)
def test_each_command_in_status_takes_its_row_away(files, tmp_path, state):
    path = tmp_path / "a.duckdb"
    shutil.copy(files / "a.duckdb", path)
    for line in filter(None, STATES[state].split("; ")):
        run(line, DB=path, MORE=files / "more.jsonl", EDGES=files / "an edge list.csv")
    assert follow_advice(path) or state in ("no graph", "unloaded")


def test_so_does_each_on_a_clusters_database(files, tmp_path):
    path = tmp_path / "a.duckdb"
    with dyncent_sql.connect(path) as db:
        db.run(files / "first.jsonl", cluster="local", interval="1d")
        db.rising()
        db.set(kinds="retweet")
    assert len(follow_advice(path)) > 6


def test_help_has_each_command_in_a_section_and_in_whole_sentences():
    page = CliRunner().invoke(dyncent, ["--help"]).output
    assert "More:" not in page
    for name, command in dyncent.commands.items():
        summary = command.get_short_help_str(limit=200)
        assert f"{name} {summary}" in " ".join(page.split())
        options = [each for each in command.params if isinstance(each, click.Option)]
        for text in summary, *(option.help for option in options):
            sentences = (text or "").partition(" [")[0]
            assert sentences[:1].strip() and sentences.endswith("."), (name, text)
