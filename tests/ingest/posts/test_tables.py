import pandas as pd
import pytest

from dyncent_sql.errors import DyncentError
from tests.ingest.posts import writers as w
from tests.ingest.posts.writers import STORY, edges_of, write_lines, write_table

HELLO = [("ada", "grace", "mention")]


@pytest.mark.parametrize(
    "lines",
    [
        ["Username,Datetime,Tweet Text", "@ada,2024-03-04 09:30:00,hi @grace"],
        ["text;screenName;created", "hi @grace;ada;04.03.2024 09:30"],
        ["date,time,author,content", "2024-03-04,09:30:00,ada,hi @grace"],
        ["user\ttimestamp\tbody", "ada\t1709544600\thi @grace"],
    ],
)
def test_usual_headings(db, tmp_path, lines):
    db.load(write_lines(tmp_path / "a.csv", lines))
    assert edges_of(db) == HELLO
    assert db.sql("select epoch(time) from tweets").fetchall()[0] == (1709544600,)


def test_columns_can_be_named(db, tmp_path):
    path = write_lines(tmp_path / "a.csv", ["wer,wann,was", "ada,2024-03-04,hi @grace"])
    with pytest.raises(DyncentError, match='called "wo"'):
        db.load(path, columns="author=wer,time=2,text=wo")
    db.load(path, columns="author=wer,time=2,text=was")
    assert edges_of(db) == HELLO


def test_a_data_frame_with_references(db):
    frame = pd.DataFrame(
        {
            "tweet_id": [1, 2],
            "user_id": [11, 12],
            "username": ["ada", "grace"],
            "created_at": pd.to_datetime(["2024-03-04", "2024-03-05"], utc=True),
            "text": ["hello", "@ada hello"],
            "in_reply_to_status_id": [None, 1],
            "in_reply_to_user_id": [None, 11],
        }
    )
    db.load(frame)
    assert edges_of(db) == [("grace", "ada", "reply")]
    assert db.sql("select max(replied_id) from tweets").fetchall()[0] == ("1",)


def test_messages_with_a_recipient_are_an_edge_list(db, tmp_path):
    lines = ["user,recipient,time,text", "ada,alan,2024-03-04,ask @grace"]
    db.load(write_lines(tmp_path / "a.csv", lines))
    assert edges_of(db) == [("ada", "alan", "interaction")]


def test_the_addressee_of_a_scraped_tweet_is_its_reply(db, tmp_path):
    lines = ["date,username,to,retweets,text", "2024-03-04,ada,alan,0,ask @grace"]
    db.load(write_lines(tmp_path / "a.csv", lines))
    assert edges_of(db) == [("ada", "alan", "reply"), *HELLO]


def test_row_numbers_are_not_taken_for_post_ids(db, tmp_path):
    for day in (4, 5):
        lines = ["id,author,time,text", f"1,ada,2024-03-0{day},hi @grace"]
        db.load(write_lines(tmp_path / "a.csv", lines))
    assert edges_of(db) == HELLO * 2


def test_equal_rows_without_an_id_are_separate_posts(db, tmp_path):
    for copies in (2, 3, 1):
        lines = ["author,time,text", *["ada,2024-03-04,hi @grace"] * copies]
        db.load(write_lines(tmp_path / "a.csv", lines))
    assert edges_of(db) == HELLO * 3


@pytest.mark.parametrize(
    ("write", "column", "handle"),
    [
        (w.plain, "user_id", "screen_name"),
        (w.twitwi, "user_id", "user_screen_name"),
        (w.twarc_csv, "author_id", "author.username"),
    ],
)
def test_an_account_with_only_a_rounded_id_is_refused(
    db, tmp_path, write, column, handle
):
    rows = [write(post) for post in STORY]
    rows[2] |= {column: "1.20151E+18", handle: ""}
    path = write_table(tmp_path / "a.csv", rows)
    with pytest.raises(DyncentError, match=f'line 4: .*"{column}".*spreadsheet'):
        db.load(path)
    assert db.load(path, skip_bad_rows=True)[["stored", "rejected"]].sum().tolist() == [
        4,
        1,
    ]


def test_headings_that_were_retyped(db, tmp_path):
    rows = [
        {key.replace("_", " ").title(): cell for key, cell in w.twitwi(post).items()}
        for post in STORY
    ]
    db.load(write_table(tmp_path / "a.csv", rows))
    assert edges_of(db) == w.STORY_EDGES


def test_twarc_csv_writes_line_breaks_as_backslash_n(db, tmp_path):
    row = w.twarc_csv(w.Post(0, "ada")) | {
        "text": r"hi\n@grace",
        "entities.mentions": "",
    }
    db.load(write_table(tmp_path / "a.csv", [row]))
    assert edges_of(db) == HELLO


@pytest.mark.parametrize("write", [w.plain, w.twitwi, w.twarc_csv])
def test_a_spreadsheet_that_rounded_every_id_changes_no_event(db, tmp_path, write):
    rows = [
        {
            key: "1,20151E+18" if key.endswith("id") else cell
            for key, cell in write(post).items()
        }
        for post in STORY[:2] * 2
    ]
    db.load(write_table(tmp_path / "a.csv", rows))
    assert edges_of(db) == w.STORY_EDGES[:3]


@pytest.mark.parametrize("order", ["true first", "true last", "together"])
@pytest.mark.parametrize("id", ["1.20151E+18", ""])
def test_a_post_that_lost_its_id_gives_way_to_its_true_copy(db, tmp_path, id, order):
    posts = [w.Post(n + 0.5, "ada", "hi @grace") for n in range(3)]
    seconds = [
        w.plain(post) | {"id": f"12015053192574033{n}"} for n, post in enumerate(posts)
    ]
    true = write_table(tmp_path / "true.csv", seconds[:2])
    rows = [row | {"id": id} for row in seconds]
    rows[1]["created_at"] = w.Post(1, "ada").iso  # the seconds are gone too
    saved = write_table(tmp_path / "saved.csv", rows)
    files = [true, saved] if order == "true first" else [saved, true]
    for each in [files] if order == "together" else files:
        db.load(each)
    stored = "select left(tweet_id, 7) = '1201505', text from tweets order by time"
    merged = [(True, "hi @grace"), (True, "hi @grace"), (False, "hi @grace")]
    assert db.sql(stored).fetchall() == merged and len(edges_of(db)) == 3
    db.unload(true)
    assert db.sql(stored).fetchall() == merged[2:] * 3 and len(edges_of(db)) == 3
    db.load(true)
    db.unload(saved)
    assert db.sql(stored).fetchall() == merged[:2] and len(edges_of(db)) == 2


@pytest.mark.parametrize("step", [1, -1])
def test_two_copies_that_lost_their_ids_are_one_post(db, tmp_path, step):
    rows = [w.twitwi(w.Post(n, "ada", "hi @grace")) | {"id": ""} for n in (0, 1)]
    lost = {"id": "1.20151E+18", "user_id": "1.1E+18"}
    files = [
        write_table(tmp_path / "no-ids.csv", rows),
        write_table(tmp_path / "rounded.csv", [row | lost for row in rows]),
    ]
    for each in files[::step]:
        db.load(each)
    assert edges_of(db) == HELLO * 2
    db.unload(files[0])
    assert edges_of(db) == HELLO * 2


@pytest.mark.parametrize("step", [1, -1])
def test_one_twin_does_not_stand_for_two_posts(db, tmp_path, step):
    rows = [w.plain(w.Post(n, "ada", "hi @grace")) for n in (0, 0.5)]
    files = [
        write_table(tmp_path / "both.csv", [row | {"id": ""} for row in rows]),
        write_table(tmp_path / "one.csv", [rows[1] | {"id": w.FIRST.id}]),
    ]
    for each in files[::step]:
        db.load(each)
    assert edges_of(db) == HELLO * 2


@pytest.mark.parametrize(
    ("via", "matched", "is_collected"),
    [
        ("retweet", 1, False),
        ("quote|retweet", 0, False),
        ("thread", 0, False),
        ("quote", 1, True),
        ("retweet|search", 1, True),
    ],
)
def test_how_twitwi_met_a_post(db, tmp_path, via, matched, is_collected):
    rows = [w.twitwi(post) for post in STORY[:2]]
    rows[0] |= {"collected_via": via, "match_query": matched}
    db.load(write_table(tmp_path / "a.csv", rows))
    assert (HELLO[0] in edges_of(db)) == is_collected


def test_a_post_both_embedded_and_collected_counts(db, tmp_path):
    collected = w.twitwi(w.FIRST)
    embedded = collected | {"collected_via": "retweet"}
    db.load(write_table(tmp_path / "a.csv", [embedded, collected, embedded]))
    assert edges_of(db) == HELLO


def test_two_columns_of_one_role_stop_the_load(db, write, refusal):
    path = write("id,id,author,time,text\n1,2,ada,2024-03-04,hi @grace\n")
    assert "--columns id=1 or --columns id=2" in refusal(path)
    db.load(path, columns="id=2")
    assert edges_of(db) == HELLO


def test_ids_that_start_again_stop_the_load(db, write, refusal):
    header = "id,parent_id,author,time,text\n"
    one, other = "1,,ada,2024-03-04,hi @grace\n", "1,,alan,2024-03-05,ho @grace\n"
    assert 'different posts have the id "1"' in refusal(write(header + one + other))
    first, path = write(header + one), write(header + other, "other.csv")
    assert "different posts" in refusal(first, path)
    db.load(first)
    assert "--columns id=none" in refusal(path)
    db.load(path, columns="id=none")
    assert edges_of(db) == [*HELLO, ("alan", "grace", "mention")]


def test_a_comment_need_not_open_with_its_addressee(db, write):
    rows = "1,,alan,2024-03-04,so\n2,1,ada,2024-03-05,@grace look\n"
    db.load(write("id,parent_id,author,time,text\n" + rows))
    assert edges_of(db) == [("ada", "alan", "reply"), *HELLO]


def test_parent_ids_need_no_text(db, write):
    rows = "a,,alan,2024-03-04\nb,a,ada,2024-03-05\n"
    db.load(write("id,parent_id,author,time\n" + rows))
    assert edges_of(db) == [("ada", "alan", "reply")]


TEN = 1614852000
ID_AT_TEN = (TEN * 1000 - 1288834974657) << 22


@pytest.mark.parametrize("heading", ["tweet", "text"])
def test_a_column_of_zones(db, write, heading):
    rows = [
        (1, "15:30:00", "+05:30"),
        (2, "15:30:00", "530"),
        (3, "05:00:00", "-500"),
        (4, "07:00:00", "-03"),
        (5, "10:00:00", "0"),
        (6, "10:00:00", "UTC"),
        (7, "11:00:00", "Europe/Paris"),
        (ID_AT_TEN, "11:00:00", "+0200"),  # collected in summer
        (ID_AT_TEN + 1, "15:30:00", "IST"),
    ]
    lines = [f"{id},2021-03-04,{time},{zone},ada,{id} @bo" for id, time, zone in rows]
    header = f"id,date,time,timezone,username,{heading}"
    db.load(write("\n".join([header, *lines])), time_zone="Asia/Tokyo")
    assert db.sql("select epoch(time) from edges").fetchall() == [(TEN,)] * len(rows)


@pytest.mark.parametrize("zone", ["IST", "Mars/Olympus"])
def test_a_zone_in_doubt_stops_the_load(db, write, refusal, zone):
    path = write(f"date,time,timezone,user,text\n2021-03-04,15:30,{zone},ada,@bo\n")
    assert "--columns zone=none" in refusal(path)
    db.load(path, columns="zone=none", time_zone="Asia/Kolkata")
    assert db.sql("select epoch(time) from edges").fetchall() == [(TEN,)]


def test_twint_before_its_last_version(db, tmp_path):
    def row(id, name, *addressed, **more):
        people = [{"user_id": str(w.IDS[each]), "username": each} for each in addressed]
        return {
            "id": id,
            "conversation_id": 1,
            "created_at": TEN * 1000,
            "date": "2021-03-04",
            "time": "11:00:00",
            "timezone": "CET",
            "user_id": w.IDS[name],
            "username": name,
            "tweet": "so",
            "reply_to": repr(people),
        } | more

    shared = {"user_rt": "alan", "user_rt_id": 13, "retweet_id": ID_AT_TEN}
    rows = [
        row(1, "ada", "ada", "grace", tweet="hi @grace"),
        row(2, "grace", "grace", "ada", quote_url="https://twitter.com/alan/status/9"),
        row(1, "ada", "ada", retweet_date="2021-03-04 11:00:00", **shared),
    ]
    db.load(write_table(tmp_path / "a.csv", rows))
    assert edges_of(db) == [
        *HELLO,
        ("alan", "ada", "retweet"),
        ("grace", "ada", "reply"),
        ("grace", "alan", "quote"),
    ]
    assert db.sql("select distinct epoch(time) from edges").fetchall() == [(TEN,)]


def test_an_embedded_original_tells_its_authors_followers(db, write):
    rows = (
        "id,timestamp_utc,user_screen_name,text,user_id,user_followers,collected_via,"
        "retweeted_id,retweeted_user,retweeted_user_id,mentioned_names\n"
        "1100000000000000000,1551090000,bo,old news,12,70,retweet,,,,\n"
        "1100000000000000001,1551090060,ada,RT @bo: old news,11,5,api,"
        "1100000000000000000,bo,12,\n"
    )
    db.load(write(rows))
    counts = db.sql("select followers, retweeted_followers from tweets").fetchall()
    assert counts == [(5, 70)]
