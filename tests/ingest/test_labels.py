import pandas as pd
import pytest

from dyncent_sql.errors import DyncentError


@pytest.fixture
def films(db, load_events):
    rows = [("1", "1", "2024-01-01"), ("2", "007", "2024-01-02")]
    load_events(db, rows, bipartite=True)
    return db


@pytest.fixture
def people(db, load_events):
    load_events(db, [("ada", "bo", "2024-01-01"), ("bo", "cy", "2024-01-02")])
    return db


@pytest.fixture
def file(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "labels.csv").write_text(text, encoding)
        return tmp_path / "labels.csv"

    return write


def rows(frame):
    return frame.values.tolist()


def test_the_header_tells_the_side(films, file):
    titles = (
        "movieId,year,title\n1,1995,Été\n007,1962,'); drop table edges; --\n7,1,No\n"
    )
    films.label(file(titles, "cp1252"), encoding="cp1252")
    assert rows(films.label(pd.DataFrame({"userId": [1], "who": ["Ada"]}))) == [
        ["007", "target", "'); drop table edges; --"],
        ["1", "source", "Ada"],
        ["1", "target", "Été"],
    ]


def test_an_unclear_side_is_asked_for(films, file):
    with pytest.raises(DyncentError, match="--side"):
        films.label(file("id,title\n1,One\n"))
    assert rows(films.label(file("id,title\n1,One\n"), side="source")) == [
        ["1", "source", "One"]
    ]
    assert rows(films.label(file("007,Agent\n")))[0] == ["007", "target", "Agent"]


def test_handles_match_in_any_case_and_plain_names_exactly(db, load_events, file):
    load_events(db, [("@Ada", "bo", "2024-01-01"), ("@cy", "Di", "2024-01-01")])
    table = file("who,handle\nA,ada\nB, bo \nC,@CY\nD,di\n,Di\n")
    found = db.label(table, columns="node=handle,label=1")
    assert rows(found[["node", "label"]]) == [["Ada", "A"], ["bo", "B"], ["cy", "C"]]


def test_a_number_among_the_labels_loses_no_row(people, file):
    found = people.label(file("handle,name\nada,Ada\nbo,Bo\ncy,1984\n"))
    assert found["label"].tolist() == ["Ada", "Bo", "1984"]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("node,label\nbo,B\nada,A\nada,Z\n", {}, '"ada" more than one label'),
        ("node,label\nzed,Z\n", {}, "no row has a node"),
        ("node,label\nada,A\n", {"columns": "label=titel"}, 'no column "titel"'),
        ("node,label\nada,A\n", {"side": "target"}, "not bipartite"),
    ],
)
def test_a_refusal_changes_nothing(people, file, text, options, message):
    with pytest.raises(DyncentError, match=message):
        people.label(file(text), **options)
    assert people.session.value("select count(label) from nodes") == 0
