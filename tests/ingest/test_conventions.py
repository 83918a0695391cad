"""Edge lists as SocioPatterns, Gephi, statnet, NodeXL and KONECT write them."""

from pathlib import Path

import openpyxl
import pytest

from dyncent_sql.ingest.load import load
from dyncent_sql.ingest.options import ReadOptions
from dyncent_sql.ingest.tables.table import SAMPLE_ROWS

CASES = Path(__file__).parents[1] / "cases"
NUMBERS = [("1", "2"), ("2", "3"), ("3", "1"), ("4", "1"), ("5", "4"), ("1", "3")]
PEOPLE = dict(zip("12345", ["ana", "ben", "cleo", "dov", "eli"], strict=True))
NAMES = [(PEOPLE[a], PEOPLE[b]) for a, b in NUMBERS]
MORNING = 1614852000  # 2021-03-04 10:00


def events(pairs, first, step):
    return sorted((a, b, first + step * n) for n, (a, b) in enumerate(pairs))


@pytest.fixture
def read(db, stored):
    """The input's tally, and all events with their times in seconds."""

    def load_one(path, **options):
        [tally] = load(db.session, [path], None, ReadOptions(**options), {})
        return tally, stored("source, target, epoch(time)")

    return load_one


@pytest.mark.parametrize(
    "case, expected, undirected",
    [
        (
            "contacts-tij-classes.dat",
            events([(f"110{a}", f"110{b}") for a, b in NUMBERS], 140, 20),
            True,
        ),
        ("actor-target.csv", events(NUMBERS, 900, 7), False),
        ("spells.csv", events(NUMBERS, 5, 1), False),
        ("subject-tail.txt", events(NUMBERS, MORNING, 60), False),
        ("nodexl-timed.xlsx", events(NAMES, MORNING, 60), False),
        ("out.konect-sym", events([("1", b) for b in "234"], 1262304000, 10), True),
        ("out.konect-dynamic", events([("1", b) for b in "23"], 1262304000, 10), False),
    ],
)
def test_case(read, stored, case, expected, undirected):
    tally, found = read(CASES / case)
    assert (found, tally.undirected) == (expected, undirected)
    assert set(stored("lower(kind), weight")) <= {("interaction", 1), ("mentions", 1)}
    assert tally.not_an_interaction == (case == "out.konect-dynamic")


@pytest.mark.parametrize(
    "header, row, undirected",
    [
        ("", "{t} {i} {j}", True),
        ("", "{t},{i},{j},MED,NUR", True),
        ("", "{t}.0;{i};{j};", True),
        ("t\ti\tj\tDateTime\n", "{t}\t{i}\t{j}\t{t}", True),
        (",contact_time,day,id1,id2\n", "0,{t},1,{i},{j}", True),
        ("time,from,to\n", "{t},{i},{j}", False),
    ],
)
@pytest.mark.parametrize("start", [1385982020, 1240913019])
def test_contacts(read, write, header, row, undirected, start):
    expected = events([(f"155{a}", f"155{b}") for a, b in NUMBERS], start, 20)
    rows = (row.format(t=t, i=i, j=j) for i, j, t in expected)
    tally, found = read(write(header + "\n".join(rows)))
    assert (found, tally.undirected) == (expected, undirected)


@pytest.mark.parametrize("start", [1600, 31220])
def test_contact_times_are_no_years_or_serial_dates(read, write, start):
    expected = events(NUMBERS, start, 20)
    assert read(write("".join(f"{t} {i} {j}\n" for i, j, t in expected)))[1] == expected


def test_mail_timed_to_the_minute_keeps_its_direction(read, write):
    rows = "".join(f"{t} {i} {j}\n" for i, j, t in events(NUMBERS, MORNING, 60))
    assert not read(write(rows))[0].undirected


def test_gephi_time_sets(read, stored):
    assert not read(CASES / "gephi-timeset.csv")[0].undirected
    assert stored() == sorted(
        (a, b, f"{2010 + n + later}-01-01 00:00:00")
        for n, (a, b) in enumerate(NAMES)
        for later in (0, 2)
    )


@pytest.mark.parametrize("last", ["Directed", "Undirected"])
def test_gephis_last_type_counts_too(read, write, last):
    rows = f"a,b,Undirected,{MORNING}\n" * SAMPLE_ROWS + f"b,c,{last},{MORNING}\n"
    tally, _ = read(write("Source,Target,Type,Time\n" + rows))
    assert tally.undirected == (last == "Undirected")


def test_gephi_years(read, stored):
    assert read(CASES / "gephi-years.csv")[0].undirected
    assert stored("source, target, utc[:10], weight") == sorted(
        (a, b, f"{1871 + n // 2}-01-01", n + 1) for n, (a, b) in enumerate(NUMBERS)
    )


@pytest.mark.parametrize(
    "heading, cell, days",
    [
        ("timeset", "<[2020-03-01, 2020-03-02, 2020-03-04]>", "124"),
        ("timeset", "<[2020-03-01, 2020-03-02]; [2020-03-04, 2020-03-05]>", "14"),
        ("timeset", "<[2020-03-01T00:00:00.000Z, Infinity]>", "1"),
        ("Interval", "<[2020-03-01, 2020-03-02]>", "1"),
        ("Timestamp", "<[1.5830208E12]>", "1"),
    ],
)
def test_gephi_times_and_intervals(db, write, stored, heading, cell, days):
    db.load(write(f'Source,Target,Id,Label,{heading},Weight\na,b,0,,"{cell}",1\n'))
    assert stored("utc") == [(f"2020-03-0{day} 00:00:00",) for day in days]


def test_a_static_gephi_table_has_no_times(write, refusal):
    message = refusal(write("Source,Target,Type,Id,timeset\na,b,Directed,0,\n"))
    assert (
        "no column is clearly the time" in message and "--skip-bad-rows" not in message
    )


def test_nodexl_sheets_that_repeat_the_edges(read, tmp_path):
    book = openpyxl.load_workbook(CASES / "nodexl-timed.xlsx")
    book.copy_worksheet(book["Edges"]).title = "Time Series Edges"
    book.create_sheet("Misc").append(["Show", "Graph Directedness", "Undirected"])
    book.save(tmp_path / "a.xlsx")
    tally, found = read(tmp_path / "a.xlsx")
    assert tally.undirected and found == events(NAMES, MORNING, 60)
    assert "other sheets: Vertices, Time Series Edges, Misc" in tally.understood[0]


@pytest.mark.parametrize("top", ['"% sym dynamic",,,', "%,sym,dynamic,\n%,2,2,2"])
def test_konect_saved_by_a_spreadsheet(read, write, top):
    tally, found = read(write(f"{top}\n1,2,1,5\n1,2,-1,9\n"))
    assert tally.undirected and found == [("1", "2", 5)]


def test_snap_says_undirected(read, write):
    assert read(write(f"# Undirected graph: a.txt\n1\t2\t{MORNING}\n"))[0].undirected


@pytest.mark.parametrize("careful", ["", " \n"])
def test_a_row_without_a_recipient(read, write, careful):
    tally, found = read(write((CASES / "eth-creation.csv").read_text() + careful))
    assert (tally.stored, tally.not_an_interaction, tally.rejected) == (5, 1, 0)
    assert "0xa4" not in [source for source, _, _ in found]


@pytest.mark.parametrize(
    "text",
    [
        "ada bo {0} Lunch, then, a walk\nbo cy {0}\ncy ada {0} Re: 2 of them\n",
        "time from to subject\n{0} ada bo Hi\n{0} bo cy a b c\n{0} cy ada x y\n",
        "ada\tbo\t{0}\tLunch at noon\nbo\tcy\t{0}\tKeys\ncy\tada\t{0}\tRe: keys\n",
    ],
)
def test_free_text_after_the_columns(db, write, stored, text):
    db.load(write(text.format(MORNING)))
    pairs = [("ada", "bo"), ("bo", "cy"), ("cy", "ada")]
    assert stored("source, target, kind") == [(*pair, "interaction") for pair in pairs]


def test_names_with_spaces_are_no_free_text(write, refusal):
    rows = ["ada bo", "Ada King bo", "cy Bo van Dam", "cy ada", "cy bo"]
    assert "fields" in refusal(write("".join(f"{MORNING} {row}\n" for row in rows)))


@pytest.mark.parametrize(
    "case, cause",
    [
        ("matrix-weights.mtx", "this MatrixMarket file has no times"),
        ("clock-only.csv", "has a time of day but no date"),
        ("year-9999.csv", 'line 3: "9999-12-31" in column "time" is not a time before'),
    ],
)
def test_case_without_usable_times(refusal, case, cause):
    message = refusal(CASES / case)
    assert cause in message
    assert "time=" not in message.replace("time=N", "")


def test_the_advice_for_a_clock_without_a_date_works(db, stored, refusal):
    path = CASES / "clock-only.csv"
    query = refusal(path).partition("as in: ")[2].partition(".\n")[0]
    db.load(query=query.replace("clock", "timeinterval").replace("FILE", str(path)))
    assert stored()[0] == ("ana", "ben", "2024-03-01 09:10:02.123456")
