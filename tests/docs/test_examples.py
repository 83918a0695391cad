"""Every sql, python and sh block of the manual runs, in its page's order.

Each page gets a folder with `datasets/` and `demo.duckdb`. Python blocks share their
names, and have `db` open on the demo. SQL blocks that follow each other share a shell.
`<!-- not run: why -->` on the line above a block leaves it out.
"""

import os
import re
import shutil
import subprocess
import sys
import textwrap
from itertools import groupby
from pathlib import Path

import pytest

import dyncent_sql
from tests.demo import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(
    r"^( *<!-- not run: [^\n]+ -->\n+)?( *)```(\w*)\n(.*?)^\2```$",
    re.MULTILINE | re.DOTALL,
)
LANGUAGES = {"sql", "python", "sh"}


def blocks(page):
    found = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [(kind, textwrap.dedent(code)) for skip, _, kind, code in found if not skip]


def by_name(page):
    return page.name


def run_sh(code):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", code],
        env=os.environ | {"PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, f"{code}\n{done.stderr}"


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if LANGUAGES & {kind for kind, _ in blocks(page)}],
    ids=by_name,
)
def test_examples_run(page, demo, shell, tmp_path, monkeypatch):
    shutil.copy(demo, tmp_path)
    shutil.copytree(ROOT / "datasets", tmp_path / "datasets")
    (tmp_path / "egu23").mkdir()  # the tutorial's steps work on any tweets
    shutil.copy(ROOT / "datasets" / "synthetic-tweets.jsonl.gz", tmp_path / "egu23")
    monkeypatch.chdir(tmp_path)
    names = {"dyncent_sql": dyncent_sql}
    runnable = [block for block in blocks(page) if block[0] in LANGUAGES]
    for kind, run in groupby(runnable, lambda block: block[0]):
        codes = [code for _, code in run]
        if kind == "sql":
            shell("demo.duckdb", "\n;\n".join(codes))
            continue
        for code in codes:
            if kind == "sh":
                run_sh(code)
            else:
                with dyncent_sql.connect("demo.duckdb") as names["db"]:
                    exec(compile(code, page.name, "exec"), names)


@pytest.mark.parametrize("page", PAGES, ids=by_name)
def test_no_block_escapes_under_another_name_and_links_lead_somewhere(page):
    assert not {kind for kind, _ in blocks(page)} & {
        "",
        "bash",
        "shell",
        "console",
        "py",
    }
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_recipe_finds_something(demo, tmp_path):
    choice, *recipes = (code for _, code in blocks(ROOT / "docs" / "cookbook.md"))
    with dyncent_sql.connect(shutil.copy(demo, tmp_path)) as db:
        db.session.execute(choice)
        assert [code for code in recipes if not db.session.rows(code)] == []
