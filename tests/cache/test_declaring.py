"""What a maintainer adds in one file, tried on a copy of the package."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import dyncent_sql
from dyncent_sql.store import sources

ROOT = Path(__file__).parent.parent.parent
EVENTS = """from,to,time
a,b,2024-03-04 10:00
b,a,2024-03-04 11:00
a,c,2024-03-04 12:00
c,b,2024-03-04 13:00
a,c,2024-03-05 22:00
"""
MEASURE = """-- @measures partners
create or replace macro internal.partners(links) as table
select unnest([source, target]) as node, 1 as partners from query_table(links);
"""
OPENING = """
import json, dyncent_sql
from dyncent_sql.cache.ensure import ensure
db = dyncent_sql.connect("a.duckdb")
def show(query): print(json.dumps(db.sql(query).fetchall()))
"""


@pytest.fixture
def package(tmp_path):
    copy = tmp_path / "dyncent_sql"
    shutil.copytree(sources.PACKAGE, copy)
    shutil.copytree(sources.FOLDER, copy / "sql", dirs_exist_ok=True)
    (tmp_path / "a.csv").write_text(EVENTS)
    return copy


def python(package, code):
    done = subprocess.run(
        [sys.executable, "-c", OPENING + code],
        cwd=package.parent,
        env=os.environ | {"XDG_CACHE_HOME": str(package.parent)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_the_manuals_result_and_a_measure_are_one_file_each(package):
    manual = (ROOT / "docs" / "architecture.md").read_text()
    (package / "sql" / "reciprocity.sql").write_text(
        re.search(r"```sql\n(.*?)```", manual, re.DOTALL)[1]
    )
    (package / "sql" / "partners.sql").write_text(MEASURE)
    shown = "show('select reciprocity from internal.reciprocity order by interval_id')"
    pending = "show(\"select intervals from status where subject = 'reciprocity'\")"
    assert python(
        package,
        f"""
db.load("a.csv", interval="1d")
ensure(db.session, "reciprocity"); {shown}
db.sql("insert into edges select * replace (target_id as source_id, source_id as "
       "target_id) from edges where day(time) = 5"); {shown}; {pending}
ensure(db.session, "reciprocity"); {shown}
print(db.top("partners", "2024-03-04")[["node", "score"]].to_json(orient="values"))
""",
    ) == [
        [[0.5], [0.0]],
        [[0.5]],
        [[1]],
        [[0.5], [1.0]],
        [["a", 3], ["b", 3], ["c", 2]],
    ]


def test_other_code_drops_the_results_and_reaches_new_databases(package):
    count = "show('select count(*) > 0 from top_nodes')"
    top_k = "show(\"select value from settings where name = 'top_k'\")"
    load = "db.load('a.csv', interval='1d'); db.compute()"
    assert python(package, f"{load}; {count}; {top_k}") == [[[True]], [["10"]]]
    assert python(package, count) == [[[True]]]
    for file in "kernels/katz.py", "forecast/default_weights.json":
        with (package / file).open("a") as text:
            text.write("\n")
        assert python(package, f"{count}; db.compute()") == [[[False]]]
    settings = package / "settings" / "__init__.py"
    settings.write_text(settings.read_text().replace('Setting("10"', 'Setting("7"'))
    (package.parent / "a.duckdb").unlink()
    assert python(package, top_k) == [[["7"]]]


def test_a_name_has_one_definition():
    twice = [
        sources.Definition(f"create or replace macro internal.f(x) as {body}")
        for body in ("1", "'a'")
    ]
    with pytest.raises(ValueError, match=r"internal\.f is defined twice"):
        sources.in_order(twice)


def test_temporary_tables_and_the_analysts_never_meet(tmp_path):
    (tmp_path / "a.csv").write_text(EVENTS)
    with dyncent_sql.connect(tmp_path / "a.duckdb") as db:
        db.sql("create table staged_edges as select 'mine' as x")
        db.sql("create temp table seen_names as select 'mine too' as x")
        db.run(tmp_path / "a.csv", interval="1d")
        db.export(tmp_path / "a.gexf")
        assert db.sql("from staged_edges, seen_names").fetchall() == [
            ("mine", "mine too")
        ]
        db.sql("create temp table more as select 'd' source, 'a' target, now() as time")
        db.load(query="from more")
        db.export(tmp_path / "more.csv", relation="more")
        temporary = db.sql(
            "select name from (show all tables) where temporary order by 1"
        )
        assert temporary.fetchall() == [("more",), ("seen_names",)]
        assert db.sql("from seen_names").fetchall() == [("mine too",)]
