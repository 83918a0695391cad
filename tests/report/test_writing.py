"""What the report says, and how its file is written."""

import base64
import gzip
import html
import json
import random
import re
import subprocess
import sys
from datetime import datetime, timedelta

import pandas as pd
import pytest

import dyncent_sql
from dyncent_sql import DyncentError
from dyncent_sql.centrality.measures import MEASURES
from dyncent_sql.forecast.forecast import advice
from dyncent_sql.groups import communities
from dyncent_sql.report import assets
from dyncent_sql.report.packing import columns_of
from dyncent_sql.report.queries import Rows
from dyncent_sql.report.scope import Scope, scope_of
from dyncent_sql.report.wording import Calendar, number, percent


def words(file, part):
    """The text of the article or section with this id."""
    pattern = rf'<(article|section) id="{part}".*?</\1>'
    found = re.search(pattern, file.read_text(encoding="utf-8"), re.DOTALL)[0]
    found = re.sub(r"<div [^>]* hidden>.*?</div>", "", found, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", found)).split())


def days(count, hour="20:00"):
    return [("a", "b", f"2024-03-{day + 1:02} {hour}") for day in range(count)]


def test_the_first_screen_agrees_with_the_database(full, full_db):
    report = full.with_suffix(".html")
    assert re.search(
        f"{full_db.top().node[0]} .*leads.* on 31 Mar 2024", words(report, "now")
    )
    first = full_db.forecast().iloc[0]
    assert f"{first.node} heads the forecast for 1 Apr 2024" in words(report, "next")
    assert f"{first.node} {first.chance:.0%}" in words(report, "next")
    precision = full_db.session.value(
        "select mean from forecast_record "
        "where (model, measure, metric) = ('learned', 'pagerank', 'precision')"
    )
    assert f"{10 * precision:.1f} of the top 10" in words(report, "trust")
    assert f"{advice(precision, 26)}." in words(report, "trust")
    for row in full_db.sql("from period_leaders limit 5").df().itertuples():
        assert f"{row.node} {row.events:,} from {row.senders:,}" in words(
            report, "period"
        )


def test_an_interval_under_way_is_told_as_the_terminal_tells_it(cli, tmp_path):
    draw, start = random.Random(1), datetime(2024, 3, 1)
    lines = ["source,target,time"] + [
        f"fan{draw.randrange(300)},star{int(30 * draw.random() ** 2)},"
        f"{start + timedelta(minutes=minute)}"
        for minute in range(0, 1440 * 14 + 360, 5)
    ]
    (tmp_path / "a.csv").write_text("\n".join(lines))
    told = cli("run", "a.csv", "--interval=1d", "--measure=in_degree").stdout
    coming, trust, table = (
        words(tmp_path / "a.html", part) for part in ("next", "trust", "forecast")
    )
    leader, expected, span = re.search(
        r"(\w+) heads it, with links from about (\S+) nodes (\(.*?\))", told
    ).groups()
    assert f"{leader} heads the forecast for 15 Mar 2024, now under way" in coming
    assert f"about {expected} {span}" in coming
    assert re.search(r"with \d+% of", told)[0] in coming
    advice, hits, bounds = re.search(
        r"(.*): over .* named (.*) on average.*95% interval (.*)\)", told
    ).groups()
    assert advice in trust and hits in trust and bounds.replace("-", "−") in trust
    assert "than the standings so far" in trust and "Score so far" in table


@pytest.mark.parametrize(
    ("gains", "verdict"),
    [
        ((0.2, 0.1, 0.3), "20% better"),
        ((-0.2, -0.3, -0.1), "20% worse"),
        ((0.2, -0.1, 0.5), "not clearly better or worse"),
        ((0.2, None, None), "cannot yet be compared"),
    ],
)
def test_the_verdict_follows_the_interval(full_db, tmp_path, gains, verdict):
    record = dict(zip(("gain", "gain_low", "gain_high"), gains, strict=True))
    template = tmp_path / "verdict.jinja"
    template.write_text(
        '{% import "verdict.html" as verdict %}'
        f"{{{{ verdict.comparison({record | {'model': 'learned'}}) }}}}"
    )
    assert (
        verdict in full_db.report(tmp_path / "out.html", template=template).read_text()
    )


def test_missing_results_name_their_command_and_little_history_no_number(
    db, load_events
):
    load_events(db, days(3), interval="1d")
    report = db.report()
    assert "dyncent backtest test.duckdb" in words(report, "forecast")
    assert "dyncent links test.duckdb" in words(report, "links")
    db.backtest(models="previous", measures="pagerank")
    assert "too early to say" in words(
        db.report(sections="summary", measure="pagerank"), "trust"
    )


@pytest.mark.parametrize(("hour", "day"), [("20:00", 3), ("02:00", 2)])
def test_now_is_not_an_interval_that_has_hardly_begun(db, load_events, hour, day):
    load_events(db, days(3, hour), interval="1d")
    assert scope_of(db.session).now_start.day == day


def test_the_frame_leaves_out_strays_at_both_ends_but_not_a_quiet_start(
    db, load_events
):
    strays = [("a", "b", "1970-01-01"), ("a", "b", "2099-01-01")]
    load_events(db, [*strays, ("a", "b", "2024-02-25"), *days(20) * 20], interval="1d")
    frame = scope_of(db.session)
    assert (f"{frame.since:%F}", f"{frame.until:%F}") == ("2024-02-25", "2024-03-21")


def test_many_intervals_of_long_names_stay_under_five_megabytes(db, load_events):
    draw, start = random.Random(1), datetime(2020, 1, 1, 20)

    def name():
        return "".join(chr(draw.randrange(0x4E00, 0x9FFF)) for _ in range(400))

    times = [str(start + timedelta(days=day)) for day in range(600)]
    load_events(db, [(name(), name(), time) for time in times * 5], interval="1d")
    report = db.report()
    assert report.stat().st_size < 5_000_000
    assert "holds the lists of the last" in words(report, "top")


def test_pending_scores_are_computed_unless_read_only(tmp_path, load_events, cli):
    with dyncent_sql.connect(tmp_path / "raw.duckdb") as db:
        load_events(db, days(3), interval="1d")
    with (
        dyncent_sql.connect(tmp_path / "raw.duckdb", read_only=True) as db,
        pytest.raises(DyncentError, match="open read-only"),
    ):
        db.report()
    cli("report", "raw.duckdb", "--measure", "harmonic", "--sections", "summary")
    assert "b leads on 3 Mar 2024" in words(tmp_path / "raw.html", "now")


def test_only_a_report_is_replaced(full, cli, tmp_path):
    mine = tmp_path / "mine.html"
    mine.write_text("<p>my page</p>")
    for out in (mine, full):
        assert "left alone" in cli("report", full, "--out", out, ok=False).stderr
    assert mine.read_text() == "<p>my page</p>"
    for title in ("First", "Second"):
        cli("report", full, "--out=new.html", "--sections=activity", "--title", title)
    text = (tmp_path / "new.html").read_text(encoding="utf-8")
    assert "<h1>Second</h1>" in text
    assert re.findall(r'<section id="(\w+)"', text) == ["activity"]


def everything_in(file):
    """The page's text, and the rows that are packed in it."""
    text = file.read_text(encoding="utf-8")
    packed = re.findall(r'data-rows="\w+">([^<]*)', text)
    return text + "".join(gzip.decompress(base64.b64decode(p)).decode() for p in packed)


def test_post_texts_are_announced_or_left_out(cli, tmp_path):
    posts = tmp_path / "posts.csv"
    lines = ["id,author,time,text"]
    surge = [2000] * 60  # originals, all in one minute of the second day
    for post, minute in enumerate([*range(0, 7200, 30), *surge]):
        time = datetime(2024, 3, 1) + timedelta(minutes=minute)
        text = f"zebra <img src=x> #okapi #quagga{post % 2} @user{post % 2}"
        shared = f"RT @user{post % 2}: {text}" if 1 < post < 240 else text
        lines.append(f"{post + 1},user{post % 20},{time},{shared}")
    posts.write_text("\n".join(lines))
    cli("run", posts, "--no-post-texts")
    cli("report", "posts.duckdb", "--no-post-texts", "--out", "again.html")
    with dyncent_sql.connect(tmp_path / "posts.duckdb") as db:
        db.run(posts, report=tmp_path / "run.html", post_texts=False)
        db.report(tmp_path / "python.html", post_texts=False)
    cli("report", "posts.duckdb", "--out", "whole.html", "--sections", ",")
    whole = everything_in(tmp_path / "whole.html")
    assert re.search(
        "surge user.*: zebra <img", words(tmp_path / "whole.html", "diffusion")
    )
    assert "zebra" in whole and "okapi" in whole and "the texts of posts" in whole
    for name in ("posts", "again", "run", "python"):
        text = everything_in(tmp_path / f"{name}.html")
        assert not re.search("zebra|okapi|quagga", text), name
        assert "no text of any post" in text


def test_ties_are_marked_and_counted(db, load_events):
    rows = [("fan", f"star{number}", "2024-03-01 20:00") for number in range(12)]
    load_events(db, rows, interval="1d")
    report = db.report(sections="summary")
    assert "star0 shares the lead" in words(report, "now")
    assert "Place 1 is shared with 7 more." in words(report, "now")
    assert 'data-place="=1"' in report.read_text(encoding="utf-8")


def test_own_templates(full_db, tmp_path):
    template, out = tmp_path / "own.html", tmp_path / "out.html"
    template.write_text(
        '{% extends "report.html" %}{% block before %}'
        """<p>{{ query("select '<b>' as tag")[0].tag }}</p>{% endblock %}"""
    )
    full_db.report(out, template=template, sections="status")
    assert "<p>&lt;b&gt;</p>" in out.read_text(encoding="utf-8")
    before = out.read_bytes()
    template.write_text("\n{% if %}")
    with pytest.raises(DyncentError, match=r"own\.html, line 2"):
        full_db.report(out, template=template)
    assert out.read_bytes() == before


def test_a_templates_query_keeps_what_it_quotes(full_db, tmp_path):
    (template := tmp_path / "own.html").write_text(
        """{{ query("select 'a $measure' /* it's */, $measure, ''")[0] | join }}"""
    )
    out = full_db.report(tmp_path / "a.html", template=template, measure="in_degree")
    assert out.read_text(encoding="utf-8").startswith("a $measurein_degree")


@pytest.mark.parametrize(
    ("call", "message"),
    [("rows('nope')", "no query"), ("query('select 1 as one').where(on=1)", "one")],
)
def test_a_templates_mistake_is_named(full_db, tmp_path, call, message):
    (template := tmp_path / "own.html").write_text("{{" + call + "}}")
    with pytest.raises(DyncentError, match=message):
        full_db.report(tmp_path / "a.html", template=template)


def test_mistyped_names_get_the_nearest(full_db, tmp_path):
    with pytest.raises(DyncentError, match="Did you mean forecast"):
        full_db.report(tmp_path / "a.html", sections="forcast")
    with pytest.raises(DyncentError, match="Did you mean bump"):
        full_db.chart("bmup")


def test_the_report_needs_no_pandas(full, tmp_path):
    script = (
        "import sys, dyncent_sql;"
        "dyncent_sql.connect(sys.argv[1], read_only=True).report(sys.argv[2]);"
        "sys.exit('pandas' in sys.modules)"
    )
    subprocess.run(
        [sys.executable, "-c", script, full, tmp_path / "a.html"], check=True
    )


def test_every_measure_is_explained():
    assert set(MEASURES) <= set(assets.glossary())


@pytest.mark.parametrize(
    ("interval", "expected"),
    [
        ("15min", "in the 15 minutes from 4 Mar 2024 06:00"),
        ("1d", "on 4 Mar 2024"),
        ("1week", "in the week from 4 Mar 2024"),
        ("1mo", "in March 2024"),
        ("2yrs", "in the 2 years from 2024"),
    ],
)
def test_intervals_in_a_sentence(interval, expected):
    assert (
        Calendar(interval).during(datetime(2024, 3, 4, 6)).split() == expected.split()
    )


def test_rounding_never_claims_certainty():
    assert list(map(percent, (0, 0.001, 0.999, 1))) == ["0%", "<1%", ">99%", "100%"]
    assert list(map(number, (1234.5678, 0.012345, 7.0))) == ["1,235", "0.0123", "7"]


def test_chart_values_keep_their_types():
    rows = Rows([(False, 0.0, float("nan"))], ["flag", "gain", "bound"], "")
    assert json.dumps(list(columns_of(rows).values())) == "[[false], [0.0], [null]]"


def test_the_heading_names_the_attributes_that_the_page_holds(db, load_events):
    load_events(db, days(3), interval="1d")
    db.label(
        pd.DataFrame({"node": ["a", "b"], "label": ["A", "B"], "ward": ["x", "y"]})
    )
    for sections, is_held in (("top", True), ("summary", False)):
        text = everything_in(db.report(sections=sections))
        assert ("attributes</b> (ward)" in text) == ("ward:x" in text) == is_held


def test_communities_that_do_not_fit_in_memory_stop_no_report(
    db, load_events, monkeypatch
):
    monkeypatch.setattr(communities, "_BYTES_PER_EDGE", 10**15)
    load_events(db, days(3), interval="1d")
    report = db.report(sections="groups,network")
    assert "no communities. To fill this in, run dyncent groups" in words(
        report, "groups"
    )


def test_a_lead_that_chance_explains_is_not_told_plainly(db, load_events):
    pairs = [("a", "x"), ("b", "x"), ("c", "y")]
    load_events(db, [(*pair, "2024-03-01 20:00") for pair in pairs], interval="1d")
    report = db.report(sections="summary", measure="in_degree")
    assert "x leads, but not clearly" in words(report, "now")
    assert "lead is clear has not been tested" in report.read_text(encoding="utf-8")


def test_large_data_has_its_diffusion_if_that_is_named(db, load_events, monkeypatch):
    load_events(db, days(3), interval="1d")
    monkeypatch.setattr(Scope, "is_large", True)
    assert "on request" in words(db.report(), "diffusion")
    assert "Bursts" in words(db.report(sections="summary,diffusion"), "diffusion")


def test_many_better_models_do_not_hide_the_forecasts_record(db, load_events):
    events = [
        (f"star{fan}", f"star{day % 4}", f"2024-03-{day + 1:02} 23:00")
        for day in range(9)
        for fan in range(4)
    ]
    load_events(db, events, interval="1d")
    for each in range(8):
        db.add_model(
            f"cycle{each}",
            lambda history: {f"star{history.interval_start.nunique() % 4}": 1},
        )
    db.backtest(measures="in_degree")
    report = db.report(measure="in_degree", sections="summary,forecast")
    assert "Over 7 past days" in words(report, "trust")
    assert "Up to 8 models are drawn" in words(report, "forecast")


def test_a_window_and_weights_are_told_as_they_are(db, load_events):
    load_events(db, days(3), interval="1d")
    db.set(window="all", weighted=True)
    report = db.report(sections="summary,top")
    assert "on all events so far" in words(report, "now")
    assert "a degree adds up weights" in words(report, "top")
