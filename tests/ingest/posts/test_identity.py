import random

import pytest

import dyncent_sql
from tests.ingest.posts import writers as w
from tests.ingest.posts.writers import (
    Post,
    edges_of,
    with_ids,
    write_lines,
    write_table,
)


@pytest.fixture(scope="module")
def loaded():
    """Load files one by one into an emptied database, and give its contents."""
    with dyncent_sql.connect(":memory:") as db:

        def load(paths):
            if earlier := db.sql("select load_id from loads").fetchall():
                db.unload(*(load_id for (load_id,) in earlier))
            for path in paths:
                db.load(path)
            return {
                "edges": edges_of(db),
                "timed": db.sql("from interactions order by all").fetchall(),
                "nodes": db.sql(
                    "select node, account from nodes order by 2"
                ).fetchall(),
                "tweets": db.sql(
                    "select tweets.* replace (node as author_id) from tweets "
                    "left join nodes on node_id = author_id order by tweet_id"
                ).fetchall(),
            }

        yield load


def in_each_turn(loaded, paths):
    """Each file comes first once and last once, and each pair in both orders."""
    turns = [paths[at:] + paths[:at] for at in range(len(paths))]
    first, *others = map(loaded, turns)
    assert all(other == first for other in others)
    return first


def test_a_handle_in_any_case_and_a_renamed_id_are_one_account(loaded, tmp_path):
    texts = [Post(1, "grace", "hi @Ada"), Post(2, "ADA", "hi @ada_l, hi @grace")]
    renamed = with_ids(Post(9, "ada_l", "new name, @alan"), ada_l=11)
    result = in_each_turn(
        loaded,
        [
            write_table(tmp_path / "a", [w.plain(post) for post in texts]),
            write_lines(tmp_path / "b", [w.v1(Post(3, "ada", "quiet"))]),
            write_lines(tmp_path / "c", [w.v1(renamed)]),
        ],
    )
    assert [node for node, _ in result["nodes"]] == ["grace", "ada_l", "alan"]
    assert [edge[:2] for edge in result["edges"]] == [
        ("ada_l", "ada_l"),
        ("ada_l", "alan"),
        ("ada_l", "grace"),
        ("grace", "ada_l"),
    ]


def test_a_handle_that_changes_hands_means_its_holder_then(loaded, tmp_path):
    texts = [Post(2, "grace", "old @ada"), Post(98, "alan", "new @ada")]
    result = in_each_turn(
        loaded,
        [
            write_table(tmp_path / "a", [w.plain(post) for post in texts]),
            write_lines(tmp_path / "b", [w.v1(Post(1, "ada"))]),
            write_lines(tmp_path / "c", [w.v1(with_ids(Post(99, "ada"), ada=77))]),
        ],
    )
    assert result["edges"] == [
        ("alan", "ada", "mention"),
        ("grace", "ada (11)", "mention"),
    ]


def test_a_handle_in_an_edge_list_means_its_last_holder(loaded, tmp_path):
    row = {"source": "@Grace", "target": "@ADA", "time": "2024-03-04 12:00"}
    paths = [
        write_table(tmp_path / "a", [row]),
        write_lines(tmp_path / "b", [w.v1(Post(1, "ada")), w.v1(Post(2, "grace"))]),
        write_lines(tmp_path / "c", [w.v1(with_ids(Post(99, "ada"), ada=77))]),
    ]
    result = in_each_turn(loaded, paths)
    assert result["edges"] == [("grace", "ada", "interaction")]
    assert loaded([*paths, paths[0]]) == result


def test_the_fuller_copy_of_a_post_wins(loaded, tmp_path):
    whole = Post(2, "grace", "@ada a long reply to @alan", answers=w.FIRST)
    cut = Post(2, "grace", "@ada a long… https://t.co/x", answers=w.FIRST)
    result = in_each_turn(
        loaded,
        [
            write_table(tmp_path / "a", [w.plain(whole)]),
            write_lines(tmp_path / "b", [w.v1(cut)]),
            write_lines(tmp_path / "c", [w.v1(whole)]),
        ],
    )
    assert result["edges"] == [("grace", "ada", "reply"), ("grace", "alan", "mention")]
    assert len(result["tweets"]) == 1


def random_posts(rng):
    """Posts among four handles that four ids keep swapping."""
    handles = ["ada", "grace", "alan", "edsger"]
    ids, posts = [1, 2, 3, 4, 5], []
    for number in range(24):
        if rng.random() < 0.2:
            rng.shuffle(ids)
        names = [rng.choice([str.upper, str])(rng.choice(handles)) for _ in range(3)]
        post = Post(number, names[0], f"to @{names[1]} and @{names[2]}")
        posts.append(with_ids(post, **dict(zip(handles, ids, strict=False))))
    return posts


@pytest.mark.parametrize("seed", range(3))
def test_overlapping_parts_in_any_order_equal_one_load(loaded, tmp_path, seed):
    rng = random.Random(seed)
    posts = random_posts(rng)
    rich, poor = rng.sample(posts, 8), rng.sample(posts, 20)
    whole = [
        write_lines(tmp_path / "rich", map(w.v1, rich)),
        write_table(tmp_path / "poor", [w.plain(post) for post in poor]),
    ]
    parts = [
        write_lines(tmp_path / f"rich{at}", map(w.v1, rich[at : at + 3]))
        for at in (0, 2, 4, 6)
    ] + [
        write_table(tmp_path / f"poor{at}", [w.plain(post) for post in poor[at:][:12]])
        for at in (0, 8)
    ]
    rng.shuffle(parts)
    assert loaded(parts) == loaded(whole)


def test_only_real_changes_retire_results(db, tmp_path):
    day = 24 * 60
    early = [w.plain(Post(0, "ada", "hi @grace")), w.plain(Post(day, "alan", "@ada"))]
    ids = write_lines(tmp_path / "ids", [w.v1(Post(1, "ada")), w.v1(Post(2, "grace"))])
    db.load(write_table(tmp_path / "a", early), ids, interval="1d")
    db.compute()
    fresh = "select distinct interval_start from centrality where measure = 'pagerank'"
    before = set(db.sql(fresh).fetchall())
    assert len(before) == 2
    db.load(tmp_path / "a")
    # A fuller copy with the same edge.
    db.load(write_lines(tmp_path / "b", [w.v1(Post(0, "ada", "hi @grace"))]))
    assert set(db.sql(fresh).fetchall()) == before
    renamed = with_ids(Post(3 * day, "hopper"), hopper=12)
    db.load(write_lines(tmp_path / "c", [w.v1(renamed)]))
    assert set(db.sql(fresh).fetchall()) == {max(before)}
