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


def test_ids_saved_as_floats_name_their_nodes(db, load_events, file):
    load_events(db, [("1", "2", "2024-01-01")])
    found = db.label(file("name,id\nAda,1.0\nBo,2.0\n"))
    assert rows(found[["node", "label"]]) == [["1", "Ada"], ["2", "Bo"]]


def test_a_number_among_the_labels_loses_no_row(people, file):
    found = people.label(file("handle,name\nada,Ada\nbo,Bo\ncy,1984\n"))
    assert found["label"].tolist() == ["Ada", "Bo", "1984"]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("node,label\nbo,B\nada,A\nada,Z\n", {}, '"ada" more than one label'),
        ("node,label\nbo,B\nada,L, A\ncy,C\n", {}, "line 3.*\n.*double quotes"),
        ("ada\nbo\n", {}, "needs a column of nodes"),
        ("node,label\nzed,Z\n", {}, "no row has a node"),
        ("node,label\nada,A\n", {"columns": "label=titel"}, 'no column "titel"'),
        ("node,age\nada,36\n", {"columns": "node=1,label=1"}, "both node and label"),
        ("node,label\nada,A\n", {"side": "target"}, "not bipartite"),
    ],
)
def test_a_refusal_changes_nothing(people, file, text, options, message):
    with pytest.raises(DyncentError, match=message):
        people.label(file(text), **options)
    assert people.session.value("select count(label) from nodes") == 0


def attributes(db):
    query = "select node || '.' || attribute, value from node_attributes"
    return dict(db.sql(query).fetchall())


@pytest.mark.parametrize(
    "text",
    [
        "who,colour,age\nada,red,\nbo,red,7\ncy,blue,9\n",
        "Our members,,\n\nWho,Colour,Age\nada,red,NA\n bo ,red,7\ncy,blue,9\n,,\n",
        "Saved,today,\nwho,colour,age\nada,red,\nbo,red,7\ncy,blue,9\n",
        "who,colour,age\nzed\nada,red\nbo,red,7\ncy,blue,9\nyan,red\nxi,red\nwu,red",
        "age;colour;who\n;red;ada\n7;red;bo\n9;blue;cy\n",
        ",who,colour,age\n0,ada,red,\n1,bo,red,7\n2,cy,blue,9\n",
        '"who" "colour" "age"\n"1" "ada" "red" NA\n"2" "bo" "red" 7\n"3" "cy" "blue" 9',
        "who,colour,age\nzed,,\nada,red,\nbo,red,7\ncy,blue,9\nbo,red,7\n",
        '[{"who": "ada", "colour": "red"}, {"who": "bo", "colour": "red", "age": 7},'
        '{"who": "cy", "colour": "blue", "age": 9}]',
    ],
)
def test_other_columns_are_attributes_however_the_table_is_saved(people, file, text):
    assert people.label(file(text)).empty
    assert attributes(people) == {
        "ada.colour": "red",
        "bo.colour": "red",
        "bo.age": "7",
        "cy.colour": "blue",
        "cy.age": "9",
    }


@pytest.mark.parametrize("heading", ["label", "title", "whatever"])
def test_a_few_repeated_values_are_no_labels(people, file, heading):
    text = f"node,{heading},called\nada,Dr,Ada L\nbo,Dr,Bo K\ncy,Dr,Cy T\n"
    assert people.label(file(text))["label"].tolist() == ["Ada L", "Bo K", "Cy T"]
    assert set(attributes(people).values()) == {"Dr"}


@pytest.mark.parametrize(
    "cells", [("1,234,567", "12", "3,000"), ("5%", "12%", "7%"), ("left us", "", "")]
)
def test_figures_and_stray_remarks_are_no_labels(people, cells):
    table = pd.DataFrame({"node": ["ada", "bo", "cy"], "about": cells})
    assert people.label(table).empty


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("node;x\nada;1.450,5\nbo;0,25\ncy;#DIV/0!\n", ["1450.5", "0.25"]),
        ('node,x\nada,"1,450"\nbo,25\ncy,n/a\n', ["1450", "25"]),
        ("node;x\nada;1,450\nbo;25\n", ["1,450", "25"]),
        ('node,x\nada,"1,2"\nbo,3\n', ["1,2", "3"]),
    ],
)
def test_commas_in_numbers_are_read_where_there_is_no_doubt(people, file, text, values):
    people.label(file(text))
    assert attributes(people) == dict(zip(["ada.x", "bo.x"], values, strict=True))


def test_a_dataframes_headings_match_in_any_case_too(people):
    table = {"Who": ["ada", "bo"], "Motto": ["Go", "Wait"], "Name": ["Ada", "Bo"]}
    assert people.label(pd.DataFrame(table)).label.tolist() == ["Ada", "Bo"]
    assert {*people.groups("Motto").group_name} == {"Go", "Wait", "(none)"}


def test_the_label_can_be_declined(people, file):
    assert people.label(file("node,name\nada,Ada\n"), columns="label=none").empty
    assert attributes(people) == {"ada.name": "Ada"}


def test_a_file_corrects_itself_and_another_only_adds(people, file):
    people.label(file("node,party\nada,left\nbo,left\ncy,left\n"))
    people.label(file("node,party\nada,right\nbo,\n"))
    people.label(pd.DataFrame({"node": ["ada", "cy"], "party": [None, "green"]}))
    assert attributes(people) == {"ada.party": "right", "cy.party": "green"}


def test_a_name_waits_for_its_node(people, file, load_events):
    people.label(file("node,name,party\nada,Ada,left\nzed,Zed,left\n"))
    load_events(people, [("@Zed", "ada", "2024-01-03")])
    assert attributes(people) == {"ada.party": "left", "Zed.party": "left"}
    assert people.sql("select node from nodes where label = 'Zed'").fetchall() == [
        ("Zed",)
    ]


def test_a_column_with_several_values_for_a_node_is_left_out(people, file):
    people.label(file("node,country,tag\nada,NA,x\nada,NA,y\nbo,FR,x\n"))
    assert attributes(people) == {"ada.country": "NA", "bo.country": "FR"}


def test_an_attribute_stays_on_its_side(films, file):
    films.label(file("movieId,genre\n1,comedy\n"))
    assert films.sql("select node, side from node_attributes").fetchall() == [
        ("1", "target")
    ]
