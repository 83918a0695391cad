import json

import pytest

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.posts import documents, json_reader
from dyncent_sql.ingest.posts.limits import MAX_BYTES, MAX_DEPTH
from tests.ingest.posts import writers as w
from tests.ingest.posts.writers import STORY, edges_of, write_lines

GOOD = [json.dumps(w.v1(post)) for post in STORY]
COUNTS = ["stored", "already_there", "not_an_interaction", "rejected"]


def counts(tallies):
    return tallies[COUNTS].sum().tolist()


def nested(depth):
    """A tweet that is so many levels deep."""
    return GOOD[4][:-1] + ', "x": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


def test_notices_are_counted_and_passed_over(db, tmp_path):
    notices = [
        {"delete": {"status": {"id_str": STORY[0].id}}},
        {"limit": {"track": 12}},
        {"errors": [{"code": 88, "message": "Rate limit exceeded"}]},
        {"disconnect": {"code": 4}},
    ]
    path = write_lines(tmp_path / "a", [*notices * 100, *GOOD, GOOD[0], *notices])
    assert counts(db.load(path)) == [5, 1, 404, 0]
    assert edges_of(db) == w.STORY_EDGES


def test_empty_pages_and_errors_of_v2(db, tmp_path):
    empty = [{"meta": {"result_count": 0}}, {"data": []}, {"errors": [{"title": "x"}]}]
    path = write_lines(tmp_path / "a", [empty[0], w.v2_page(STORY), *empty])
    assert counts(db.load(path)) == [5, 0, 4, 0]


BAD_LINES = {
    "cut off": (GOOD[4][:50], "not valid JSON"),
    "two in one": (GOOD[4][:50] + GOOD[4], "not valid JSON"),
    "no object": ("42", "no post"),
    "another format": ('{"colour": "red"}', "no post"),
    "a page among tweets": (json.dumps(w.v2_page(STORY)), "no post"),
    "no author": (json.dumps(w.v1(STORY[4]) | {"user": None}), "no author"),
    "bad time": (json.dumps(w.v1(STORY[4]) | {"created_at": "soon"}), '"soon"'),
    "endless time": (json.dumps(w.v1(STORY[4]) | {"created_at": "infinity"}), "time"),
    "rounded id": (json.dumps(w.v1(STORY[4]) | {"user": {"id": 1.2e18}}), "rounded"),
    "control character": (GOOD[4].replace("nothing", "\x01"), "not valid JSON"),
    "too deep": (nested(MAX_DEPTH + 1), "256 levels"),
    "far too deep": ("[" * 10**6, "256 levels"),
    "too long": (GOOD[4].replace("nothing", "x" * MAX_BYTES), "16 MB"),
}


@pytest.mark.parametrize("case", BAD_LINES)
def test_a_bad_line_is_named_or_kept_aside(db, tmp_path, case):
    bad, reason = BAD_LINES[case]
    path = write_lines(tmp_path / "a.jsonl", [*GOOD[:2], "", bad, *GOOD[2:4]])
    message = rf"(?s)a\.jsonl, line 4: .*{reason}.*--skip-bad-rows"
    with pytest.raises(DyncentError, match=message):
        db.load(path)
    assert db.sql("select count(*) from tweets").fetchall()[0] == (0,)
    assert counts(db.load(path, skip_bad_rows=True)) == [4, 0, 0, 1]
    [(line, content)] = db.sql("select line, content from rejected_rows").fetchall()
    assert (line, content[:20]) == (4, bad[:20])
    assert edges_of(db) == w.STORY_EDGES


def test_a_last_line_that_is_cut_off(cli, tmp_path):
    (tmp_path / "a.jsonl").write_text("\n".join(GOOD)[:-9])
    message = cli("load", "a.duckdb", "a.jsonl", ok=False).stderr
    assert "line 5" in message
    assert "--skip-bad-rows" in message


def test_what_is_within_the_limits_is_read(db, tmp_path):
    brackets = GOOD[3].replace("read this", '\\"' + "[" * 999)
    assert (
        counts(db.load(write_lines(tmp_path / "a", [nested(MAX_DEPTH), brackets])))[0]
        == 2
    )


def test_a_broken_item_of_an_array(db, tmp_path):
    text = json.dumps([w.v1(post) for post in STORY], indent=2)
    start = text.rindex("{", 0, text.index(STORY[4].time.strftime("%a %b %d %H:%M")))
    path = tmp_path / "a.json"
    path.write_text(text[:-30].replace('"@ada @edsger gladly"', "oops"))
    assert counts(db.load(path, skip_bad_rows=True)) == [3, 0, 0, 2]
    last = db.sql("select max(line) from rejected_rows").fetchall()[0]
    assert last == (text.count("\n", 0, start) + 1,)


def test_an_array_cut_between_items_is_noticed(db, tmp_path):
    path = write_lines(tmp_path / "a.json", ["[", GOOD[0] + ",", GOOD[1] + ","])
    with pytest.raises(DyncentError, match="cut off"):
        db.load(path)


@pytest.mark.parametrize("size", [7, 300])
def test_records_across_blocks_and_batches(db, tmp_path, monkeypatch, size):
    monkeypatch.setattr(documents, "_BLOCK", size)
    monkeypatch.setattr(json_reader, "_BATCH_BYTES", 900)
    path = tmp_path / "a.json"
    path.write_text(json.dumps([w.v1(post) for post in STORY], indent=1))
    assert counts(db.load(path)) == [5, 0, 0, 0]
    assert edges_of(db) == w.STORY_EDGES


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"colour": {"red": 1}}', r"no known format.*colour"),
        ("[]", "no records"),
        ("[" * 10**6, "256 levels"),
        ('{"a":' * 10**6, "256 levels"),
        ('{"a": "' + "x" * 2 * MAX_BYTES, "16 MB"),
    ],
    ids=["unknown", "empty", "deep array", "deep object", "long"],
)
def test_json_without_posts(db, tmp_path, content, message):
    with pytest.raises(DyncentError, match=message):
        db.load(write_lines(tmp_path / "a.json", [content]))


def test_posts_are_not_bipartite(db, tmp_path):
    with pytest.raises(DyncentError, match="--bipartite"):
        db.load(write_lines(tmp_path / "a", GOOD), bipartite=True)


@pytest.mark.parametrize("save", [write_lines, w.write_table])
def test_skipping_is_advised_only_if_it_leaves_a_post(tmp_path, refusal, save):
    form = w.v1 if save is write_lines else w.plain
    bad = [form(post) | {"created_at": "2024-13-45"} for post in STORY]
    assert "--skip-bad-rows" not in refusal(save(tmp_path / "a", bad))
    assert "--skip-bad-rows" in refusal(save(tmp_path / "a", [*bad, form(STORY[0])]))
