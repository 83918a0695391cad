import shutil

import duckdb
import pytest


def rows(db, query):
    return db.sql(query).fetchall()


def test_top_at_picks_the_interval_and_measure(small):
    found = rows(
        small, "select rank, node, score from top_at('2024-03-02', 'In_Degree')"
    )
    assert found == [(1, "cy", 3), (2, "ada", 2)]
    assert rows(small, "select node from top_at() where rank = 1") == [("grace",)]
    assert rows(small, "from top_at('2024-03-03')") == []


def test_times_are_on_the_databases_clock_in_any_shell(small_file, shell):
    leader = "select node from top_at({}, 'in_degree') where rank = 1;"
    times = ["'2024-03-01 23:00'", "date '2024-03-02'", "'2024-03-01 23:00+00'"]
    query = "set TimeZone = 'America/Lima';" + "".join(map(leader.format, times))
    assert shell(small_file, query, "-readonly") == ["ada", "cy", "cy"]


def test_node_history(small):
    found = rows(
        small,
        "select day(interval_start), score, rank from node_history('ada') "
        "where measure = 'in_degree'",
    )
    assert found == [(1, 3, 1), (2, 2, 2), (4, 0, None)]


def test_movers(small):
    found = rows(
        small,
        "select node, movement, rank, previous_rank, score, previous_score "
        "from movers('2024-03-02', 'in_degree')",
    )
    assert found == [
        ("cy", "entered", 1, 3, 3, 1),
        ("ada", "fell", 2, 1, 2, 3),
        ("bo", "left", None, 2, 0, 2),
    ]


def test_neighbors(small):
    found = rows(small, "select direction, node from neighbors('ada', '2024-03-02')")
    assert found == [("in", "bo"), ("in", "grace"), ("out", "cy")]


def test_top_network_keeps_shared_neighbours_and_six_others(db, load_events):
    links = [(f"fan{n}", "ada") for n in range(20)] + [("both", "ada"), ("both", "bo")]
    links += [("ada", "bo"), ("far", "away")]
    load_events(db, [(*link, "2024-03-01") for link in links], interval="1d", top_k=2)
    db.compute()
    found = rows(db, "select source, target from top_network(null, 'in_degree')")
    fans = {link for link in found if link[0].startswith("fan")}
    assert len(fans) == 6
    assert set(found) - fans == {("both", "ada"), ("both", "bo"), ("ada", "bo")}


def test_a_node_is_found_by_handle_and_by_label(db, load_events):
    load_events(db, [("@Bo", "@Ada", "2024-03-01")], interval="1d")
    db.sql("update nodes set label = 'The Countess' where lower(node) = 'ada'")
    for name in ("@ADA", "ada", "The Countess"):
        [(node,)] = db.sql("select node from neighbors(?)", [name]).fetchall()
        assert node.lower() == "bo"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("node_history('garce')", 'no node "garce". Did you mean grace?'),
        ("neighbors('Grace', '2024-03-03')", "Did you mean grace?"),
        ("neighbors('zzz')", r'no node "zzz"\.$'),
        ("top_at(null, 'pagernak')", "Did you mean pagerank?"),
        ("movers('2024-03-03', 'indegree')", "Did you mean in_degree"),
        (
            "top_at('2020-01-01')",
            "period, which runs 2024-03-01 19:00",
        ),
        ("movers('soon')", "is not a time"),
    ],
)
def test_mistakes_are_named(small, call, message):
    with pytest.raises(duckdb.Error, match=message):
        rows(small, f"from {call}")


def test_the_guide_lists_what_is_there_once_when_attached_too(small, small_file, shell):
    listed = [name for (name,) in rows(small, "select name from guide")]
    assert {name for (name,) in rows(small, "show tables")} < set(listed)
    assert {"top_at", "node_history", "movers", "neighbors"} < set(listed)
    attached = f"attach '{small_file}' as other (read_only); create table mine (x int);"
    assert shell(":memory:", attached + "select name from other.guide") == listed


def test_the_shell_is_read_only_and_on_the_databases_clock(small_file, cli):
    typed = "select min(time)::varchar from edges;\ndelete from edges;\n"
    done = cli("shell", small_file, input=typed, ok=False)
    assert "2024-03-01 19:00:00+09" in done.stdout
    assert "from guide;" in done.stderr
    assert "read-only mode" in done.stderr


def test_the_shell_writes_on_request_and_makes_no_database(small_file, cli, tmp_path):
    shutil.copy(small_file, tmp_path / "copy.duckdb")
    cli("shell", "copy.duckdb", "--write", input="create table notes (text varchar);")
    cli("shell", "copy.duckdb", input="from notes;")
    assert "no such database" in cli("shell", "typo.duckdb", ok=False).stderr
    assert not (tmp_path / "typo.duckdb").exists()


def test_pending_scores_are_an_error_not_an_empty_list(db, load_events):
    load_events(db, [("a", "b", f"2024-03-0{day}") for day in (1, 2, 3)], interval="1d")
    with pytest.raises(duckdb.Error, match="dyncent compute"):
        rows(db, "from top_at()")
    db.compute()
    db.sql("insert into edges from edges where day(time) = 2")
    for macro in ("top_at", "movers", "top_network"):
        with pytest.raises(duckdb.Error, match="pending"):
            rows(db, f"from {macro}('2024-03-03')")
