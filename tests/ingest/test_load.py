"""The load as a whole: several inputs, all or nothing, and what it says."""

import gzip
import random
import resource
import subprocess
import sys
from collections import Counter

import pytest

import dyncent_sql
from dyncent_sql.ingest.load import opened_table, stage_edge_list
from dyncent_sql.ingest.options import ReadOptions

T = 1600000000


def lines(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


@pytest.mark.parametrize("seed", range(4))
def test_overlapping_parts_in_any_order_equal_the_whole(db, write, stored, seed):
    rng = random.Random(seed)
    rows = [(rng.choice("abc"), rng.choice("abc"), T + n // 6) for n in range(120)]
    cuts = [(0, 60), (30, 90), (84, 120), (0, 12)]
    rng.shuffle(cuts)
    paths = [write(lines(rows[a:b]), f"{a}-{b}.csv") for a, b in cuts]
    tallies = [db.load(paths[:3]), db.load(paths[3])]
    assert max(Counter(rows).values()) > 1
    assert stored("source, target, epoch(time)") == sorted(rows)
    assert sum(each.already_there.sum() for each in tallies) == 30 + 6 + 12


def test_the_quick_and_the_careful_pass_agree(db, write):
    rng = random.Random(5)

    def name():
        return "n" + "".join(rng.choices(['""', ",", " ", "\n", "é", "#", "x"], k=3))

    rows = lines((f'"{name()}"', f'"{name()}"', T + n) for n in range(700))
    db.load(write("source,target,time\n" + rows))
    again = db.load(write("source,target,time\n" + rows + "  \n"))
    assert (again.stored[0], again.already_there[0]) == (0, 700)


def test_folders_and_patterns(db, write, stored, said, tmp_path):
    write(f"a,b,{T}\n", "in [1]/one.csv")
    write(gzip.compress(f"b c {T}\n".encode()), "in [1]/deep/two.gz")
    write("source,target,time\n", "in [1]/quiet-day.csv")
    write("id,title,genre\n1,Up,Comedy\n", "in [1]/films.csv")
    write("id,name,joined\n1,Ada,2020-01-01\n", "in [1]/people.csv")
    write("See, for example, 2020-01-01\n", "in [1]/README")
    write(b"\xff\xd8", "in [1]/logo.jpg")
    write(f"c,d,{T}\n", "day1.csv")
    write(f"d,e,{T}\n", "day2.csv")
    db.load(tmp_path / "in [1]", tmp_path / "day*.csv")
    assert stored("source") == [("a",), ("b",), ("c",), ("d",)]
    passed_over = next(line for line in said().split("\n") if "Passed over" in line)
    assert all(
        name in passed_over
        for name in ("README", "films.csv", "people.csv", "logo.jpg")
    )


def test_a_table_may_be_named_like_a_licence(db, write, stored, tmp_path):
    write(f"a,b,{T}\n", "in/licence_transfers.csv")
    write("Copyright, the authors, 2020-01-01\n", "in/LICENCE.txt")
    write("About the file, by us, 2020-01-01\n", "in/README_edges.csv.txt")
    db.load(tmp_path / "in")
    assert stored("source") == [("a",)]


def test_one_bad_file_undoes_the_others(db, write, refusal, tmp_path):
    db.load(write(f"a,b,{T}\n"))
    write(f"c,d,{T}\n", "in/1.csv")
    write(f"e,f,{T}\ng,h,never\ni,j,{T}\n", "in/2.csv")
    assert "2.csv, line 2" in refusal(tmp_path / "in", interval="1w")
    assert "There is no file" in refusal(tmp_path / "in/1.csv", tmp_path / "3.csv")
    assert "is a database" in refusal(tmp_path / "test.duckdb")
    assert "at least one file" in refusal()


def test_the_summary(db, write, said):
    rows = [("a", "b", T + 3600 * n, "reply") for n in range(9)]
    rows += [("a", "b", 0, "reply"), ("a", "c", T, "follow"), ("a", "a", T, "reply")]
    path = write(lines(rows) + "# end\nx,y\n")
    db.load(path, skip_bad_rows=True, interval="1d")
    assert said().split("\n") == [
        "Long before the rest, and left out of the study period: 1 event dated "
        "1970-01-01. --since all brings it in.",
        f"{path}: comma-separated edge list",
        "  columns source=1, target=2, time=3, kind=4; times in seconds since 1970",
        "  14 rows: 12 stored, 0 already there, 1 not an interaction, 1 rejected "
        "(see the table rejected_rows)",
        "The database holds 12 events among 3 nodes, from 1970-01-01 00:00 to "
        "2020-09-13 20:26 UTC.",
        "  Kinds: reply 11.",
        "  Left out of the graph (see --kinds): follow 1.",
        "  In no graph: 1 event from a node to itself.",
    ]


def test_the_command_reads_stdin_and_talks_on_stderr(cli):
    done = cli("load", "a.duckdb", "-", "--columns", "source=2,target=1,time=3",
               input=f"a b {T}\n")  # fmt: skip
    assert done.stdout == "" and "1 row: 1 stored" in done.stderr
    query = "select source from interactions"
    assert cli("sql", "a.duckdb", query, "--format", "csv").stdout == "source\nb\n"


def test_a_load_imports_no_pandas(write, tmp_path):
    script = (
        "import sys; from dyncent_sql.cli.main import dyncent;"
        "dyncent(sys.argv[1:], standalone_mode=False);"
        "assert 'pandas' not in sys.modules"
    )
    arguments = ["load", tmp_path / "a.duckdb", write(f"a,b,{T}\n")]
    subprocess.run([sys.executable, "-c", script, *arguments], check=True)


def events_in(path):
    with dyncent_sql.connect(path) as database:
        return database.sql("select count(*) from edges").fetchall()[0][0]


def test_a_killed_load_leaves_nothing(cli, write, tmp_path):
    cli("load", "a.duckdb", write(f"a,b,{T}\n"))
    # With no interval set, the load says which it chose just before it commits.
    script = """
import logging, os, signal, sys, dyncent_sql
class Kill(logging.Handler):
    def emit(self, record):
        os.kill(os.getpid(), signal.SIGKILL)
logging.basicConfig(level="INFO", handlers=[Kill()])
db = dyncent_sql.connect(sys.argv[1])
db.sql("update settings set value = null where name = 'interval'")
db.load(query="select i as source, 0 as target, now() as time from range(300000) t(i)")
"""
    done = subprocess.run([sys.executable, "-c", script, tmp_path / "a.duckdb"])
    assert done.returncode == -9
    assert events_in(tmp_path / "a.duckdb") == 1


@pytest.mark.parametrize("separator", [",", "  "])
def test_a_full_disk_leaves_nothing(cli, write, tmp_path, separator):
    cli("load", "a.duckdb", write(f"a,b,{T}\n"))
    rng = random.Random(1)
    rows = lines((f"{rng.getrandbits(256):x}", "hub", T + n) for n in range(150_000))
    room = (tmp_path / "a.duckdb").stat().st_size + 100_000
    done = cli(
        "load",
        "a.duckdb",
        write(rows.replace(",", separator), "more.csv"),
        ok=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert "is full" in done.stderr
    assert events_in(tmp_path / "a.duckdb") == 1


@pytest.mark.parametrize("header", ["", "follower,followee\n"])
def test_a_list_without_times_can_be_staged(db, write, header):
    path = write(header + "ada, bo\ncy,di\n")
    stage_edge_list(db.session, path, ReadOptions(), time_optional=True)
    staged = db.sql("select source, target, time from staged_edges order by all")
    assert staged.fetchall() == [("ada", "bo", None), ("cy", "di", None)]


@pytest.mark.parametrize("header", ["", "handle,name\n"])
def test_text_rows_above_the_first_number_are_rows(db, write, header):
    path = write(header + "@a,Ada\n@b,Bob\n@c,1984\n")
    with opened_table(db.session, path, ReadOptions()):
        assert db.sql("select count(*) from input_rows").fetchall() == [(3,)]


def test_any_table_can_be_opened(db, write):
    with opened_table(db.session, write("Id;Title\n007;Up\n"), ReadOptions()) as table:
        assert table.columns == ["id", "title"]
        assert db.sql("select id, title from input_rows").fetchall() == [("007", "Up")]


@pytest.mark.parametrize("text", ["", "source,target,time\n"])
def test_an_empty_nightly_file_is_no_failure_once_there_is_data(cli, tmp_path, text):
    (tmp_path / "day.csv").write_text("source,target,time\na,b,2024-03-04\n")
    (tmp_path / "night.csv").write_text(text)
    cli("load", "a.duckdb", "night.csv", ok=False)
    cli("load", "a.duckdb", "day.csv")
    done = cli("run", "night.csv", "--db", "a.duckdb", "--quiet")
    assert (done.stderr, "Central now" in done.stdout) == ("", True)
