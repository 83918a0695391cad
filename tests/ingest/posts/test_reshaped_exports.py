"""Posts that have been through pandas, a spreadsheet or another client."""

import json

import pytest

DAY = "2020-03-14 00:00:00"
LINKS = "source, target, kind"


@pytest.mark.parametrize("end", ["\n", "\n\n# one, stray, ragged, remark\n"])
def test_a_text_may_start_like_a_comment(db, write, stored, end):
    rows = f"# 1 fan of @bo,ada,{DAY}\n% of @cy,bo,{DAY}"
    db.load(write(f"# export\ntext,author,time\n{rows}{end}"))
    assert stored("source, target") == [("ada", "bo"), ("bo", "cy")]


@pytest.mark.parametrize(
    "columns", ["id=none,time=posted", "author=2,time=4,text=5,id=none"]
)
def test_columns_turns_a_role_off(db, write, stored, columns):
    rows = f"id,author,created_at,posted,text\n1.2E+18,ada,2001-01-01,{DAY},hi @bo\n"
    db.load(write(rows), columns=columns)
    assert stored() == [("ada", "bo", DAY)]


def test_columns_may_name_the_time_alone(db, write, stored):
    rows = f"author,date,time,posted,text\nada,2001-01-01,09:00,{DAY},hi @bo\n"
    db.load(write(rows), columns="time=posted")
    assert stored() == [("ada", "bo", DAY)]


def test_a_flattened_tweet_with_a_full_text_only_when_long(db, write, stored):
    header = "created_at,user.screen_name,text,extended_tweet.full_text"
    rows = f"{DAY},ada,hi @bo,,\n{DAY},ada,hi…,hi @cy,di\n"
    db.load(write(f"{header},quoted_status.user.screen_name\n{rows}"))
    assert stored("target, kind") == [
        ("bo", "mention"),
        ("cy", "mention"),
        ("di", "quote"),
    ]


def test_handles_that_are_domains(db, write, stored):
    rows = f"ada.bsky.social,{DAY},see @news.example.org.\nbo,{DAY},hi @cy.see you\n"
    db.load(write(f"handle,time,text\n{rows}"))
    assert stored("target") == [("cy",), ("news.example.org",)]


def test_a_retweet_without_its_space(db, write, stored):
    db.load(write(f"name,date,comment\nada,{DAY},RT@bo: hi\n"))
    assert stored(LINKS) == [("ada", "bo", "retweet")]


def test_a_spreadsheet_error_is_no_author(write, refusal):
    message = refusal(write(f"author,time,text\n#NAME?,{DAY},hi @bo\n"))
    assert 'line 2: the author "#NAME?" is a spreadsheet error' in message


@pytest.mark.parametrize("id", [2, 1201505319257403393])
def test_a_reply_whose_addressee_went_through_a_float(db, write, stored, id):
    def tweet(number, user, text):
        return {"id": number, "created_at": DAY, "user": user, "text": text}

    reply = tweet(1, {"id": 1, "name": "Ada L", "username": "ada"}, "@bo hi")
    reply |= {"in_reply_to_user_id": float(id), "in_reply_to_screen_name": "bo"}
    db.load(write(json.dumps([reply, tweet(2, {"id": id, "screen_name": "bo"}, "")])))
    assert stored(LINKS) == [("ada", "bo", "reply")]
    assert db.sql("select count(*) from nodes").fetchall() == [(2,)]


def test_a_quote_as_akkoma_writes_it(db, write, stored):
    def status(name):
        account = {"acct": name, "url": f"https://x.example/@{name}"}
        return {"uri": name, "created_at": DAY, "account": account, "content": ""}

    db.load(write(json.dumps(status("ada") | {"quote": status("bo")})))
    assert stored(LINKS) == [("ada@x.example", "bo@x.example", "quote")]


def test_a_bluesky_feed_in_snake_case(db, write, stored):
    def profile(name):
        return {"did": f"did:plc:{name}", "handle": f"{name}.test"}

    facet = {
        "index": {"byte_start": 3, "byte_end": 11},
        "features": [
            {"py_type": "app.bsky.richtext.facet#mention", "did": "did:plc:b"}
        ],
    }
    record = {"created_at": DAY + "Z", "text": "hi @bo.test", "facets": [facet]}
    post = {"uri": "at://did:plc:ada/p/1", "author": profile("ada"), "record": record}
    reason = {"by": profile("cy"), "indexed_at": "2020-03-15T00:00:00Z"}
    db.load(write(json.dumps({"feed": [{"post": post, "reason": reason}]})))
    assert stored() == [
        ("cy.test", "ada.test", "2020-03-15 00:00:00"),
        ("cy.test", "bo.test", "2020-03-15 00:00:00"),
    ]


def test_a_cell_of_spaces_is_empty(db, write, stored):
    header = "id, timestamp_utc, user_screen_name, text, retweeted_id, to_username"
    db.load(write(f"{header}\n1, 1584144000, ada, @bo hi, , bo\n"))
    assert stored(LINKS) == [("ada", "bo", "reply")]
