"""Workbooks, Parquet, DataFrames and queries."""

from datetime import date, datetime

import openpyxl
import pandas as pd
import pytest

NOON = datetime(2020, 7, 14, 12, 0)
BIG = 1201505319257403393


@pytest.fixture
def workbook(tmp_path):
    def save(**sheets):
        book = openpyxl.Workbook()
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return save


@pytest.fixture(params=["frame", "parquet"])
def as_input(request, tmp_path):
    def convert(**columns):
        frame = pd.DataFrame(columns)
        if request.param == "frame":
            return frame
        frame.to_parquet(tmp_path / "edges.pq")
        return tmp_path / "edges.pq"

    return convert


@pytest.mark.parametrize("parts", [2, 12])
def test_hive_folders_give_columns_however_many_files(db, stored, tmp_path, parts):
    rows = [(f"{n:03}", "bo", f"kind{n}") for n in range(parts)]
    frame = pd.DataFrame(rows, columns=["source", "target", "kind"]).assign(time=NOON)
    frame.to_parquet(tmp_path / "parts", partition_cols=["kind"])
    db.load(tmp_path / "parts")
    assert stored("source, target, kind") == rows


def test_a_hive_folder_neither_overwrites_a_column_nor_drops_zeros(
    db, stored, tmp_path
):
    frame = pd.DataFrame({"source": ["ada"], "target": ["bo"], "time": [NOON]})
    for folder, part in [("source=mail", frame), ("source=007", frame.iloc[:, 1:])]:
        (tmp_path / folder).mkdir()
        part.to_parquet(tmp_path / folder / "edges.parquet")
    db.load(tmp_path / "source=*")
    assert stored("source") == [("007",), ("ada",)]


def test_no_hive_folder_is_dropped_in_silence(db, stored, refusal, tmp_path):
    row = {"source": "ada", "target": "bo", "time": NOON, "meta": {"kind": "x"}}
    for folder in "kind=reply", "source=mail/kind=reply":
        (tmp_path / folder).mkdir(parents=True)
        pd.DataFrame([row]).to_parquet(tmp_path / folder / "edges.parquet")
    assert '"source", which the file has' in refusal(tmp_path / "source=mail")
    db.load(tmp_path / "kind=reply")
    assert stored("kind") == [("reply",)]


def test_every_sheet_of_events_is_loaded(db, workbook, stored, said):
    header = [None, "From", "To", "Date"]
    db.load(
        workbook(
            people=[["name", "age"], ["ada", 36]],
            july=[[], ["July"], header, [None, 7, str(BIG), NOON]],
            august=[header, [None, "ada", 7.0, date(2020, 8, 1)]],
        )
    )
    assert stored() == [
        ("7", str(BIG), "2020-07-14 12:00:00"),
        ("ada", "7", "2020-08-01 00:00:00"),
    ]
    assert 'sheet "people"' in said()


def test_a_workbook_that_has_rounded_its_ids(workbook, refusal):
    rows = [[], [], ["source", "target", "time"], [1, 2, NOON], [BIG, 2, NOON]]
    message = refusal(workbook(edges=rows))
    assert "row 5: " in message and 'column "source" is an id that a spread' in message


@pytest.mark.parametrize(
    "time, hour",
    [
        (NOON, "10"),
        (pd.Timestamp(NOON).as_unit("ns"), "10"),
        (pd.Timestamp(NOON, tz="America/New_York"), "16"),
        (str(NOON), "10"),
        (1594728000, "12"),
        (1594728000.0, "12"),
    ],
)
def test_typed_columns(db, as_input, stored, time, hour):
    data = as_input(Source=[BIG], Target=[12.0], Time=[time], Weight=[3])
    db.load(data, time_zone="Europe/Paris")
    expected = (str(BIG), "12", f"2020-07-14 {hour}:00:00", 3)
    assert stored("source, target, utc, weight") == [expected]


@pytest.mark.parametrize(
    "source, cause", [(float(BIG), "has rounded"), (None, '"source" is empty')]
)
def test_a_bad_cell_is_named_by_its_row(db, as_input, refusal, source, cause):
    data = as_input(source=[1.0, source], target=["a", "b"], time=[NOON] * 2)
    message = refusal(data)
    assert ", row 2: " in message and cause in message
    assert db.load(data, skip_bad_rows=True).stored[0] == 1


def test_a_frame_of_mixed_objects_keeps_every_digit(db, stored):
    sources = pd.Series([BIG, BIG + 1, 2**70, 1.5], dtype=object)
    db.load(pd.DataFrame({"source": sources, "target": "x", "time": NOON}))
    assert stored("source") == sorted((str(each),) for each in sources)


def test_a_frame_without_names_or_with_its_times_as_index(db, stored):
    db.load(pd.DataFrame([("a", "b", NOON)]))
    index = pd.DatetimeIndex([NOON], name="time")
    db.load(pd.DataFrame({"from": ["c"], "to": pd.Categorical(["d"])}, index))
    assert stored() == [("a", "b", str(NOON)), ("c", "d", str(NOON))]


def test_a_frame_of_periods(db, stored):
    months = pd.period_range("2020-07", periods=1, freq="M")
    db.load(pd.DataFrame({"source": "a", "target": "b", "time": months}))
    assert stored() == [("a", "b", "2020-07-01 00:00:00")]


def test_a_query_joins_files(db, write, stored):
    cites, dates = write("a,b\n007,8\n", "c.csv"), write("a,day\n007,2020-07-14\n")
    db.load(query=f"select a as source, b as target, day from '{cites}' "
            f"join '{dates}' using (a);")  # fmt: skip
    assert stored() == [("007", "8", "2020-07-14 00:00:00")]


@pytest.mark.parametrize("query", ["selec 1", "from nowhere", "delete from edges"])
def test_a_query_that_fails(refusal, query):
    assert refusal(query=query).startswith("The query failed")
