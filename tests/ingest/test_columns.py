"""Which column is which, and how cells become names and weights."""

import re

import pytest

T = 1600000000


@pytest.mark.parametrize(
    "text, kind, weight",
    [
        (f"7 8 2.5 {T}", "interaction", 2.5),
        (f"7 8 {T} RT", "RT", 1),
        (f"7 8 {T} 3", "interaction", 3),
        (f"7,8,-4,{T},vote", "vote", -4),
        ("% asym positive\n% 1 2 2\n7 8\t2\t15", "interaction", 2),
        (f"Type,Weight,Target,Source,Time\nreply,2,8,7,{T}", "reply", 2),
        (f"Source,Target,Type,Timestamp\n7,8,Directed,{T}", "interaction", 1),
        (f"u,i,ts,value\n7,8,{T},high", "interaction", 1),
        (f"from,to,date,text,user\n7,8,{T},hi @bo,x", "interaction", 1),
        (f"source;target;time;weight\n7;8;{T};1.234,5", "interaction", 1234.5),
        (f'source,target,time,weight\n7,8,{T},"1,234.5"', "interaction", 1234.5),
        (f"source,target,time,weight\n7.0,8,{T},", "interaction", 1),
    ],
)
def test_roles(db, write, stored, text, kind, weight):
    db.load(write(text))
    assert stored("source, target, kind, weight") == [("7", "8", kind, weight)]


@pytest.mark.parametrize(
    "weight", ['"1,234"', "NA", "nan", "inf", "1e308", "(inferred)"]
)
def test_a_dirty_weight_stops_only_a_weighted_load(
    db, write, stored, said, refusal, weight
):
    path = write(f"source,target,time,weight\na,b,{T},2\nb,c,{T},{weight}")
    message = refusal(path, weighted=True)
    assert "line 3: " in message and 'in column "weight" is not a number' in message
    db.load(path)
    assert stored("source, weight::varchar") == [("a", "2.0"), ("b", "nan")]
    assert "stored as NaN" in said()


@pytest.mark.parametrize(
    "weight", ["-1,234", "(2)", "2-", "-$5", "$-5", "USD -5", "-Inf"]
)
def test_a_doubtful_weight_does_not_lose_its_sign(write, refusal, weight):
    path = write(f'from,to,time,weight\na,b,{T},"{weight}"')
    assert f'"{weight}" in' in refusal(path)


@pytest.mark.parametrize(
    "other, weight", [("7", "nan"), ("2,5", "1234.0"), ("0.125", "1.234")]
)
def test_a_point_between_semicolons(db, write, stored, other, weight):
    db.load(write(f"from;to;time;weight\na;b;{T};1.234\nb;c;{T};{other}"))
    assert stored("source, weight::varchar")[0] == ("a", weight)


def test_a_comma_beside_a_decimal_point(db, write, stored):
    db.load(write(f"from\tto\ttime\tweight\na\tb\t{T}\t1,200\nb\tc\t{T}\t2.5"))
    assert stored("weight") == [(2.5,), (1200,)]


def rows_of(row, count=20):
    return "\n".join(row(n, f"u{n % 3}", f"u{(n + 1) % 3}") for n in range(count))


@pytest.mark.parametrize(
    "text, spec",
    [
        (rows_of(lambda n, a, b: f"{a} {b} {T + n} {T + 2 * n}"), "1,2,3"),
        (rows_of(lambda n, a, b: f"{n},{a},{b},{T + n}"), "2,3,4"),
        (rows_of(lambda n, a, b: f"{3 * n},{a},{b},{T + n}", 3), "2,3,4"),
        (rows_of(lambda n, a, b: f"{n + 1} 7{a[1]} 7{b[1]} {T + n}", 3), "2,3,4"),
        (rows_of(lambda n, a, b: f"{a} likes {b} {T}"), "1,3,4"),
        ("kelle,kellelt,aeg\n" + rows_of(lambda n, a, b: f"{a},{b},{T}"), "1,2,3"),
    ],
    ids=range(6),
)
def test_doubt_gets_the_right_suggestion(db, write, stored, refusal, text, spec):
    path = write(text)
    one_way, other_way = re.findall(r"--columns (\S+\d)", refusal(path))
    a, b, time = spec.split(",")
    assert one_way == f"source={a},target={b},time={time}"
    assert other_way == f"source={b},target={a},time={time}"
    db.load(path, columns=one_way)
    assert len(set(stored("source, target"))) == 3


@pytest.mark.parametrize(
    "text",
    [
        rows_of(lambda n, a, b: f"{a} {b} {n % 5}"),
        rows_of(lambda n, a, b: f"{7 * n} {1558 + n % 3} {1567 - n}"),
        rows_of(lambda n, a, b: f"{n} {n + 1} {a} {b}"),
        "town,degrees,date\n" + rows_of(lambda n, a, b: f"{a},{n % 7},{T}"),
        f"1,ada,{T}\n2,bo,{T}\n",
        "5 12 1600\n3 14 1700\n9 12 1650\n",
    ],
    ids=range(6),
)
def test_no_column_is_suggested_without_evidence(write, refusal, text):
    assert re.search(r"--columns source=N,target=N,time=.,", refusal(write(text)))


def test_a_subject_is_no_target(write, refusal):
    message = refusal(write(f"sender,subject,date\nada,Lunch at noon,{T}"))
    assert "no column is clearly the target" in message


def test_a_first_row_of_unknown_words_is_not_dropped_silently(db, write, said):
    db.load(write(f"x,y,soon\na,b,{T}"), columns="source=1,target=2")
    assert '"x, y, soon" is taken as the header' in said()


def test_a_clock_saved_as_part_of_a_day(write, refusal):
    message = refusal(write("from,to,date,time\na,b,2020-03-14,0.4375"))
    assert "save that column formatted as a time" in message


def test_german_headings(db, write, stored):
    db.load(write(f"Empfänger;Absender;Datum\nbo;ada;{T}"))
    assert stored("source, target") == [("ada", "bo")]


@pytest.mark.parametrize(
    "heading, cell, time",
    [
        ("Uhrzeit", "10:30", "10:30"),
        ("hour", "9", "09:00"),
        ("length", "3:25", "00:00"),
    ],
)
def test_a_clock_away_from_its_date(db, write, stored, heading, cell, time):
    db.load(write(f"date,from,to,{heading}\n2020-03-14,a,b,{cell}"))
    assert stored("utc") == [(f"2020-03-14 {time}:00",)]


@pytest.mark.parametrize("clock, time", [("4", "10:30"), ("none", "00:00")])
@pytest.mark.parametrize(
    "text",
    ["{},10:30", "date,from,to,kl\n{},10:30", "date,from,to,time\n{},1030"],
)
def test_a_doubtful_clock(db, write, stored, refusal, text, clock, time):
    path = write(text.format("2020-03-14,a,b"))
    assert "add clock=4 to --columns; if not, add clock=none" in refusal(path)
    db.load(path, columns=f"clock={clock}")
    assert stored() == [("a", "b", f"2020-03-14 {time}:00")]


@pytest.mark.parametrize(
    "text",
    ["from,to,time\na,b,soon", "from,to,time\na,b,10:30", "from,to,time,x\na,b,1"],
)
def test_skipping_every_row_is_not_advised(write, refusal, text):
    assert "--skip-bad-rows" not in refusal(write(text))


@pytest.mark.parametrize(
    "columns",
    [
        "source=3,target=1,time=2",
        "source=C, target=a,time=b",
        {"source": 3, "target": "a"},
    ],
)
def test_columns_by_position_or_name(db, write, stored, columns):
    db.load(write(f"a,b,c,d\nx,{T},y,z\n"), columns=columns)
    assert stored("source, target") == [("y", "x")]


def test_a_column_can_be_left_out(db, write, stored):
    db.load(write(f"from,to,time,weight\na,b,{T},heavy"), columns="weight=none")
    assert stored("weight") == [(1,)]


@pytest.mark.parametrize(
    "columns, cause",
    [
        ("sorce=1", "Did you mean source"),
        ("time=9", "are 1 to 3"),
        ("time=tiem", "Did you mean time"),
        ("1,2,3", "is not a role and its column"),
        ("source=1,target=1", "both source and target"),
        ("text=1", "author, time, text"),
    ],
)
def test_mistakes_in_columns(write, refusal, columns, cause):
    assert cause in refusal(write(f"from,to,time\na,b,{T}"), columns=columns)


def test_columns_can_name_a_table_of_posts(db, write, stored):
    path = write(f"Export\nwann;wer;was\n{T};ada;hallo @bo\n")
    db.load(path, columns="author=wer,time=1,text=was")
    assert stored("source, target, kind") == [("ada", "bo", "mention")]


def test_flat_json_can_be_a_table_of_posts(db, write, stored):
    db.load(write(f'{{"author": "ada", "date": {T}, "body": "hi @bo"}}'))
    assert stored("source, target, kind") == [("ada", "bo", "mention")]


def test_names_are_exact_text(db, write):
    names = ["1201505319257403392", "1201505319257403393", "007", "7", "7.0", "Bo"]
    names += ["bo", "NA", "=1+1", "'); drop table edges; --", "</script>"]
    db.load(write("".join(f"{name}\thub\t{T}\n" for name in names)))
    assert {n for (n,) in db.sql("select node from nodes").fetchall()} == {
        *names,
        "hub",
    }


def test_spellings_of_one_name_are_one_node(db, write):
    names = ["Jos\u00e9", "Jose\u0301", " Jos\u00e9\t", "@Ada", " @ada"]
    db.load(write("".join(f"{name},hub,{T}\n" for name in names)))
    assert db.sql("select count(*) from nodes").fetchall() == [(3,)]


@pytest.mark.parametrize(
    "text, options, nodes",
    [
        (f"1,1,{T}", {}, 1),
        (f"1,1,{T}", {"bipartite": True}, 2),
        (f"userId,movieId,rating,timestamp\n1,1,4,{T}", {}, 2),
        (f"% bip unweighted\n1 1 1 {T}", {}, 2),
    ],
)
def test_bipartite(db, write, text, options, nodes):
    db.load(write(text), **options)
    assert db.sql("select count(*) from nodes").fetchall() == [(nodes,)]


@pytest.mark.parametrize("is_reversed", [False, True])
@pytest.mark.parametrize(
    "header", ["n1,n2", "Protein A,Protein B", "start_node,end_node", "payer,payee"]
)
def test_headings_that_show_their_order(db, write, stored, header, is_reversed):
    ends = header.split(",")[:: -1 if is_reversed else 1]
    db.load(write(f"{ends[0]},{ends[1]},time\nada,bo,{T}"))
    assert stored("source") == [("bo" if is_reversed else "ada",)]


def test_years_beside_ids_that_are_nothing_like_them(db, write, stored):
    db.load(write("90210 7 1999\n7 3120 1994\n3120 90210 1996"))
    assert stored("source, year(time)") == [
        ("3120", 1996),
        ("7", 1994),
        ("90210", 1999),
    ]
