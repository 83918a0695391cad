"""Edge lists that invite a wrong reading."""

import json

import openpyxl
import pytest

DAY = "2020-03-14 00:00:00"


def test_the_size_of_a_matrix_is_no_event(db, write, stored):
    banner = "%%MatrixMarket matrix coordinate integer general\n% note\n"
    db.load(write(banner + "3 3 2\n1 2 1584144000\n2 3 1584144000\n"), columns="time=3")
    assert stored() == [("1", "2", DAY), ("2", "3", DAY)]


def test_a_formula_error_is_no_weight(tmp_path, refusal):
    book = openpyxl.Workbook()
    book.active.append(["source", "target", "time", "weight"])
    book.active.append(["a", "b", DAY, 2])
    book.active.append(["a", "c", DAY, "#DIV/0!"])
    book.save(tmp_path / "a.xlsx")
    message = refusal(tmp_path / "a.xlsx", weighted=True)
    assert 'row 3: "#DIV/0!" in column "weight"' in message


@pytest.mark.parametrize("header", ["", "wer,wann,was\n"])
def test_a_text_is_not_taken_for_a_target(db, write, stored, refusal, header):
    path = write(f"{header}ada,{DAY},hello @bo\nbo,{DAY},good morning\n")
    assert "--columns author=1,time=2,text=3" in refusal(path)
    db.load(path, columns="author=1,time=2,text=3")
    assert stored() == [("ada", "bo", DAY)]


@pytest.mark.parametrize("ends", ["user,target_user", "sender,destination"])
def test_messages_with_an_addressee_are_an_edge_list(db, write, stored, ends):
    db.load(write(f"{ends},date,text\nada,bo,{DAY},hello\n"))
    assert stored() == [("ada", "bo", DAY)]


def test_nodexl_headings(db, write, stored):
    header = "Vertex 1,Vertex 2,Relationship,Relationship Date (UTC),Tweet Date (UTC)"
    db.load(write(f"{header}\na,b,Mentions,{DAY},2001-01-01\n"))
    assert stored("source, target, kind, utc") == [("a", "b", "Mentions", DAY)]


def test_any_json_key_may_first_come_late(db, write, stored):
    early = {"source": "a", "target": "b", "time": DAY}
    records = [early] * 600 + [early | {"type": "call", "count": 5}]
    db.load(write("\n".join(map(json.dumps, records))))
    assert set(stored("kind, weight")) == {("interaction", 1), ("call", 5)}


def test_too_many_json_keys(write, refusal):
    record = {"source": "a", "target": "b", "time": DAY} | dict.fromkeys(range(999))
    assert "limit of 1,000 different keys" in refusal(write(json.dumps(record)))


@pytest.mark.parametrize("id", ["1.2015053192574034E18", "1201505319257403392.0"])
def test_ids_that_went_through_a_float(write, refusal, id):
    assert "rounded" in refusal(write(f"from,to,time\na,b,{DAY}\n{id},b,{DAY}\n"))


def test_utf16_without_its_mark_asks_for_the_encoding(write, refusal):
    message = refusal(write(f"a\tb\t{DAY}\r\n".encode("utf-16-le")))
    assert "line 1: this is not utf-8 text" in message


def test_the_ids_of_rows_are_not_taken_for_sources(write, refusal):
    rows = f"id,author,time\n71,ada,{DAY}\n72,ada,{DAY}\n"
    assert "no column is clearly the source" in refusal(write(rows))


def test_two_stray_quotes_between_tabs_swallow_no_rows(db, write, stored):
    notes = ['"to be or', "not", 'a rod of 12"', "fine by me", '"two\nlines"']
    rows = [f"a\t{at}\t{DAY}\t{note}\n" for at, note in enumerate(notes)]
    db.load(write("from\tto\tdate\tnote\n" + "".join(rows)))
    assert stored("target") == [(each,) for each in "01234"]


@pytest.mark.parametrize("header", ["from,to", "author,text"])
@pytest.mark.parametrize(
    ("cells", "time"),
    [
        (f"{DAY},10:30", "10:30"),
        ("2020-03-14 10:30,10:30", "10:30"),
        (f"{DAY},35", "00:00"),
    ],
)
def test_a_date_beside_a_column_called_time(db, write, stored, header, cells, time):
    db.load(write(f"{header},date,time\nada,@bo,{cells}\n"))
    assert stored("utc") == [(f"2020-03-14 {time}:00",)]


def test_a_list_of_one_is_no_name(write, refusal):
    assert "is a list of names" in refusal(write(f"from,to,time\na,['b'],{DAY}\n"))
