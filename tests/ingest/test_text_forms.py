"""The same three events, however a text file spells them."""

import gzip

import pytest
import zstandard

from dyncent_sql.ingest.files import MAX_ROW_CHARACTERS
from dyncent_sql.ingest.tables.table import SAMPLE_ROWS

EVENTS = [
    ("ada", "bo", "2020-09-13 12:26:40"),
    ("bo", "cy", "2020-09-13 12:26:41"),
    ("cy", "ada", "2020-09-13 12:26:42"),
]
ROWS = "ada,bo,1600000000\nbo,cy,1600000001\ncy,ada,1600000002\n"
HEADER = "source,target,time\n"
PLAIN = HEADER + ROWS
LONG = HEADER + "x,y,1600000000\n" * (SAMPLE_ROWS + 100)
AFTER_LONG = SAMPLE_ROWS + 102

FORMS = {
    "plain": PLAIN,
    "no header": ROWS,
    "tabs": PLAIN.replace(",", "\t"),
    "semicolons": PLAIN.replace(",", ";"),
    "bars": ROWS.replace(",", "|"),
    "spaces": ROWS.replace(",", " "),
    "aligned": "  ada bo   1600000000\n   bo cy   1600000001\n   cy ada  1600000002 \n",
    "aligned by tabs": "ada\tbo\t\t1600000000\nbo\t\tcy\t\t1600000001\n"
    "cy\tada\t1600000002\n",
    "spaces with dates": "from to time\n" + "\n".join(map(" ".join, EVENTS)),
    "windows": "\ufeff" + PLAIN.replace("\n", "\r\n"),
    "mark without header": "\ufeff" + ROWS,
    "old mac": PLAIN.replace("\n", "\r"),
    "mixed line ends": PLAIN.replace("\n", "\r\n", 2),
    "no last line end": PLAIN.strip(),
    "blank rows": "\n" + PLAIN.replace("1\n", "1\n\n  \n,,\n") + "\n",
    "space after commas": PLAIN.replace(",", ", "),
    "quoted": '"' + PLAIN.strip().replace(",", '","').replace("\n", '"\n"') + '"',
    "trailing commas": PLAIN.replace("\n", ",\n"),
    "trailing comma in the header only": "source,target,time,\n" + ROWS,
    "titles": 'Export,,\n"Made, by hand"\nDate:,2024-01-31,\n\n' + PLAIN,
    "title without header": "My network\n\n" + ROWS,
    "sep line": "sep=;\n" + PLAIN.replace(",", ";"),
    "snap": "# Directed graph\n# Nodes: 3 Edges: 3\n" + ROWS.replace(",", "\t"),
    "comment between rows": PLAIN.replace("1\n", "1\n# bo,ada,1600000009\n"),
    "header in a comment": "# ToNodeId FromNodeId Time\n"
    "bo ada 1600000000\ncy bo 1600000001\nada cy 1600000002\n",
    "joined files": PLAIN.replace("1\n", "1\n" + HEADER),
    "header in capitals": "SENDER ,Recipient ID,Sent At\n" + ROWS,
    "R's names": "V1,V2,V3\n" + ROWS,
    "pandas labels": "0,1,2\n" + ROWS,
    "pandas index": ",0,1,2\n"
    + "".join(f"{n},{row}\n" for n, row in enumerate(ROWS.split())),
    "R row numbers": '"from" "to" "time"\n'
    + "".join(f'"{n}" "{a}" "{b}" {t}\n' for n, (a, b, t) in enumerate(EVENTS, 1)),
    "double colons": ROWS.replace(",", "::"),
    "twin names": "SRC_HOST,DST_HOST,ts,port\n" + ROWS.replace("\n", ",80\n"),
    "one name for many columns": "u,v,ts,features\n" + ROWS.replace("\n", ",1,2,3\n"),
    "time first": "\n".join(f"{t},{a},{b}" for a, b, t in EVENTS),
    "date and clock": "from,to,date,time\n"
    + "\n".join(",".join(event).replace(" ", ",") for event in EVENTS),
    "json lines": "".join(
        f'{{"to": "{b}", "from": "{a}", "ts": "{t}"}}\n' for a, b, t in EVENTS
    ),
    "json array": str(
        [dict(zip(["source", "target", "time"], e, strict=True)) for e in EVENTS]
    ).replace("'", '"'),
    "gzip": gzip.compress(PLAIN.encode()),
    "zstd": zstandard.compress(PLAIN.encode()),
    "zstd in frames, irregular": zstandard.compress(HEADER.encode() + b" \n")
    + zstandard.compress(ROWS.encode()),
}


@pytest.mark.parametrize("form", FORMS)
def test_form(db, write, stored, form):
    db.load(write(FORMS[form]))
    assert stored() == EVENTS


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_must_be_named(db, write, stored, refusal, encoding):
    path = write((HEADER + "José,bo,1600000000\n").encode(encoding))
    assert f"--encoding {encoding}" in refusal(path)
    db.load(path, encoding=encoding)
    assert stored("source") == [("José",)]


def test_unknown_encoding(write, refusal):
    assert 'no encoding "latin-99"' in refusal(write(PLAIN), encoding="latin-99")


def test_a_late_byte_of_another_encoding_is_located(write, refusal):
    path = write(HEADER.encode() + b"x,y,1600000000\n" * 5000 + b"Jos\xe9,y,1\n")
    assert "line 5002: this is not utf-8" in refusal(path)


@pytest.mark.parametrize(
    "row, expected",
    [
        ("p,q,1600000000.25", ("p", "q", "2020-09-13 12:26:40.25")),
        ("p,q,1600000000250", ("p", "q", "2020-09-13 12:26:40.25")),
        ("p,q,2020-01-02T03:04:05Z", ("p", "q", "2020-01-02 03:04:05")),
        ('"p,""r""",q,1600000000', ('p,"r"', "q", EVENTS[0][2])),
        (" p\u00a0,q ,1600000000\r", ("p", "q", EVENTS[0][2])),
        ("#p,q,1600000000", ("#p", "q", EVENTS[0][2])),
    ],
)
def test_a_row_after_the_sample_may_look_different(db, write, stored, row, expected):
    db.load(write(f"{LONG}{row}\n"))
    assert stored()[0] == expected
    assert len(stored()) == SAMPLE_ROWS + 101


BAD_ROWS = {
    "p,q,soon": '"soon" in column "time" is not a time',
    "p,q,": 'column "time" is empty',
    " ,q,1600000000": 'column "source" is empty',
    "p,1.20151E+18,1600000000": '"1.20151E+18" in column "target" is an id that a '
    "spreadsheet",
    "#NAME?,q,1600000000": "is a spreadsheet error",
    "p,q@x.org; r@x.org,1600000000": "is a list of names",
    "p,q": 'the table has 3 fields, but "p,q" has 2',
    "p,q,1600000000,7": "has 4",
    '"p,q,1600000000': "does not close its field",
}


@pytest.mark.parametrize("row", BAD_ROWS)
def test_a_bad_row_is_named_or_kept_aside(db, write, stored, refusal, row):
    path = write(f"{LONG}{row}\n{ROWS}")
    message = refusal(path)
    assert message.startswith(f"{path}, line {AFTER_LONG}: ")
    assert BAD_ROWS[row] in message and "--skip-bad-rows" in message

    for _ in range(2):
        [tally] = db.load(path, skip_bad_rows=True).itertuples()
        assert (tally.stored + tally.already_there, tally.rejected) == (603, 1)
    assert stored()[:3] == EVENTS
    kept = db.sql("select file, line, content from rejected_rows").fetchall()
    assert kept == [(str(path), AFTER_LONG, row)]


def test_line_numbers_count_blank_lines_and_line_breaks_in_cells(write, refusal):
    text = f'# note\n{HEADER}\n"two\nlines",q,1600000000\np,q,never\n'
    assert ", line 6: " in refusal(write(text))


@pytest.mark.parametrize("row", ["", ",,", "# x,y,1600000000", HEADER.strip()])
def test_a_late_line_that_is_no_row_is_passed_over_and_counted(db, write, row):
    db.load(write(f"{LONG}{row}\np,q,never\n"), skip_bad_rows=True)
    assert db.sql("select line from rejected_rows").fetchall() == [(AFTER_LONG + 1,)]
    assert db.sql("select node from nodes order by 1").fetchall() == [("x",), ("y",)]


@pytest.mark.parametrize(
    "first",
    ["ada,zed,never", "yan,zed,", "yan,zed", "p,q,no\nr,s,no", "7,8,never", "y,z,NA"],
)
def test_a_bad_first_row_is_not_taken_for_a_header(write, refusal, first):
    assert ", line 1: " in refusal(write(f"{first}\n{ROWS}"))


def test_a_first_row_with_an_unusual_time_is_kept(db, write, stored):
    db.load(write("a,b,14h03 2020.09\nc,d,15h04 2020.10\n"), columns="time=3",
            time_format="%Hh%M %Y.%m")  # fmt: skip
    assert stored("source") == [("a",), ("c",)]


@pytest.mark.parametrize("compress", [gzip.compress, zstandard.compress])
def test_a_cut_off_archive_is_refused(write, refusal, compress):
    rows = "".join(f"a{n},b,{1600000000 + n}\n" for n in range(50_000))
    packed = compress(rows.encode())
    message = refusal(write(packed[: len(packed) // 2]), skip_bad_rows=True)
    assert "damaged or cut off" in message


@pytest.mark.parametrize(
    "content, cause",
    [
        ("", "is empty"),
        ("# nothing yet\n\n", "is empty"),
        (HEADER, "has no rows"),
        ("hello\nworld\n", "is not a table"),
        ("1 2\n2 3\n", "--query"),
        (PLAIN + "x" * MAX_ROW_CHARACTERS, "line 5: the line is past the limit"),
        (b"PK\x03\x04 and no more", "cannot be read as a workbook"),
        (b"PAR1\x15 and no more", "cannot be read"),
    ],
    ids=range(8),
)
def test_what_is_no_edge_list_is_refused(write, refusal, content, cause):
    assert cause in refusal(write(content))


def test_a_cut_off_json_line_is_named(db, write, refusal):
    path = write(FORMS["json lines"] + '{"to": "a')
    assert "line 4: this is not valid JSON" in refusal(path)
    assert db.load(path, skip_bad_rows=True).stored[0] == 3


def test_a_json_key_may_first_appear_late(db, write, stored):
    record = '{"source": 1201505319257403393, "target": 2, "time": 1600000000%s}\n'
    db.load(write(record % "" * SAMPLE_ROWS + record % ', "weight": 5'))
    assert stored("source, weight")[-1] == ("1201505319257403393", 5)
