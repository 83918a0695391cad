"""Any sequence of loads and unloads equals a fresh load of what remains."""

import random
from collections import Counter

import pytest

import dyncent_sql
from tests.ingest.posts import writers as w
from tests.ingest.posts.test_identity import random_posts

CONTENTS = (
    "from interactions order by all",
    "select node, side, account from nodes order by all",
    """select tweets.* replace (node as author_id)
    from tweets left join nodes on node_id = author_id order by tweet_id""",
    "select count(*) from edges",
    "from rejected_rows order by all",
    "select file, events, first_time, last_time from loads order by all",
    "from settings order by all",
)


def contents(db):
    return [db.sql(query).fetchall() for query in CONTENTS]


def write_rows(path, rows, header="source,target,time"):
    lines = [header, *(",".join(map(str, row)) for row in rows)]
    path.write_text("\n".join(lines) + "\n")
    return path


def random_rows(rng, names, count=90):
    """In order of time, with equal rows and many that share an instant."""
    rows = [
        (rng.choice(names), rng.choice(names), f"2024-03-04 10:{n // 3:02}")
        for n in range(count)
    ]
    return [row for row in rows for _ in range(1 + (rng.random() < 0.15))]


def random_files(rng, folder):
    rows = random_rows(rng, list("abcdefg"))
    handles = random_rows(rng, ["@ada", "@Ada", "@GRACE", "@alan", "a", "@bo"], 20)
    posts = random_posts(rng)
    thread = [
        (n, rng.choice(["ada", "Grace", "cy"]), f"2024-03-05 10:{n - 100:02}", "hi",
            rng.choice([rng.randrange(100, 112), ""]) if n > 100 else "")
        for n in range(100, 112)
    ]  # fmt: skip
    thread_header = "tweet_id,author,time,text,in_reply_to_status_id"
    cuts = [sorted(rng.sample(range(len(rows)), 2)) for _ in range(3)]
    return [
        *(write_rows(folder / f"span{n}", rows[a:b]) for n, (a, b) in enumerate(cuts)),
        write_rows(folder / "even", rows[::2]),
        write_rows(folder / "odd", [*rows[1::2], ("a", "b", "never")]),
        write_rows(folder / "handles", handles[:15]),
        write_rows(folder / "more handles", handles[8:]),
        w.write_lines(folder / "rich", map(w.v1, rng.sample(posts, 7))),
        w.write_lines(folder / "also rich", map(w.v1, rng.sample(posts, 7))),
        w.write_table(folder / "poor", [w.plain(p) for p in rng.sample(posts, 15)]),
        write_rows(folder / "thread", thread[::2], thread_header),
        write_rows(folder / "rest of thread", thread[1::2], thread_header),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_what_remains_equals_a_fresh_load_of_it(db, tmp_path, seed):
    rng = random.Random(seed)
    files, present = random_files(rng, tmp_path), set()
    db.load(some := rng.sample(files, 5), skip_bad_rows=True)
    files.append(db.export(tmp_path / "export.csv", relation="interactions"))
    db.unload(*some)
    for step in range(12):
        if len(present) > 3 and rng.random() < 0.5:
            gone = rng.sample(sorted(present), rng.randint(1, 3))
            db.unload(*gone)
            present -= set(gone)
        else:
            new = rng.sample(files, rng.randint(1, 4))
            db.load(new, skip_bad_rows=True)
            present |= set(new)
        if step % 4 == 3:
            with dyncent_sql.connect(tmp_path / f"{step}.duckdb") as fresh:
                fresh.load(
                    rng.sample(sorted(present), len(present)), skip_bad_rows=True
                )
                assert contents(db) == contents(fresh)
    db.unload(*present)
    kept = db.sql(
        "select schema_name || '.' || table_name from duckdb_tables() "
        "where table_name ~ '(load|listed|own|overlap|post_c|hand|sight).*'"
    ).fetchall()
    for (table,) in [*kept, ("edges",), ("tweets",), ("nodes",), ("rejected_rows",)]:
        assert db.sql(f"from {table}").fetchall() == [], table


@pytest.mark.parametrize("seed", range(3))
def test_exports_of_one_history_give_the_rows_that_they_cover(db, tmp_path, seed):
    rng = random.Random(seed)
    rows = random_rows(rng, list("abc"))
    minutes = sorted({row[2] for row in rows})
    spans = [sorted(rng.sample(minutes, 2)) for _ in range(5)]
    present = {}
    for _ in range(10):
        number = rng.randrange(len(spans))
        since, until = spans[number]
        if number in present:
            db.unload(f"{number}.csv")
            del present[number]
        else:
            present[number] = {
                at for at, row in enumerate(rows) if since <= row[2] <= until
            }
            db.load(
                write_rows(
                    tmp_path / f"{number}.csv",
                    [rows[at] for at in sorted(present[number])],
                )
            )
        stored = db.sql(
            "select source, target, strftime(time, '%Y-%m-%d %H:%M') from interactions"
        )
        covered = set().union(*present.values())
        assert Counter(stored.fetchall()) == Counter(rows[at] for at in covered)
