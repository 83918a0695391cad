"""The report as a reader meets it, in Chromium."""

import re
from datetime import datetime, timedelta

import pytest

from dyncent_sql.report import assets
from tests import awkward_names

PHONE = {"width": 360, "height": 740}


def top_list(db, measure, day):
    query = "select node from top_at(?, ?)"
    return [node for (node,) in db.sql(query, [day, measure]).fetchall()]


def listed(page):
    return page.locator("#top-list tbody .name").all_inner_texts()


def numbers(page, chart):
    """The rows under a chart's "Numbers"."""
    figure = page.locator(f"#chart-{chart}")
    figure.get_by_text("Numbers").click()
    figure.locator("table").wait_for(state="attached")
    return [row.split("\t") for row in figure.locator("tbody tr").all_inner_texts()]


def test_every_chart_is_drawn_and_every_query_runs_as_shown(full, visit, shell):
    page = visit(full.with_suffix(".html"))
    for name in assets.chart_names():
        assert page.locator(f"#chart-{name} .role-mark > *").count(), name
        titles = page.locator(f"#chart-{name} .role-axis-title").count()
        assert titles == (0 if name == "network" else 2), name
    queries = page.locator(".sql code").all_text_contents()
    assert page.locator("figure:not(:has(.sql))").count() == 0
    shell(full, "\n".join(dict.fromkeys(queries)), "-readonly")
    for card in page.locator(".cards article").all():
        box = card.bounding_box()
        assert box["y"] + box["height"] < page.viewport_size["height"]


def test_lists_and_histories_follow_the_keyboard(full, full_db, visit):
    page = visit(full.with_suffix(".html"), timezone_id="Pacific/Auckland")
    assert listed(page) == top_list(full_db, "pagerank", "2024-03-31")
    page.locator("#top [name=measure]").focus()
    for key in ("Home", "Tab", "Tab", "Enter"):  # in-degree, one day earlier
        page.keyboard.press(key)
    expected = top_list(full_db, "in_degree", "2024-03-30")
    assert listed(page) == expected
    assert "30 Mar 2024" in page.inner_text("#top-list figcaption")
    query = page.text_content("#top-list code")
    assert [row[2] for row in full_db.sql(query).fetchall()] == expected

    for key in ("Tab", "Tab", "Tab", "Enter"):  # the second name
        page.keyboard.press(key)
    assert page.inner_text("#history-title") == f"History of {expected[1]}"
    history = full_db.sql(
        "select strftime(interval_start, '%-d %b %Y'), score from node_history(?) "
        "where measure = 'pagerank'",
        [expected[1]],
    ).fetchall()
    shown = {day: float(score) for day, score in numbers(page, "score_history")}
    assert shown == pytest.approx(dict(history), rel=1e-3)


def test_the_mouse_gets_details_and_picks_a_node(full, full_db, visit):
    page = visit(full.with_suffix(".html"))
    page.locator("#chart-events .role-mark path").first.hover()
    events = full_db.session.value("select events from interval_stats limit 1")
    assert page.locator("#tooltip b").all_inner_texts()[:2] == [
        "4 Mar 2024",
        f"{events:,}",
    ]
    third = listed(page)[2]
    page.locator("#chart-bump .role-mark").get_by_text(third, exact=True).click()
    assert page.inner_text("#history-title") == f"History of {third}"

    page.select_option("#forecast [name=measure]", "out_degree")
    shown = page.locator("#forecast-list tr:visible .name").all_inner_texts()
    assert shown == list(full_db.forecast(measure="out_degree")["node"])


def test_a_dark_phone_and_paper(full, visit):
    page = visit(full.with_suffix(".html"), viewport=PHONE, color_scheme="dark")

    def lightness(selector, style):
        colour = page.eval_on_selector(selector, f"e => getComputedStyle(e).{style}")
        return sum(map(int, re.findall(r"\d+", colour)[:3])) / 765

    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert lightness("body", "backgroundColor") < 0.2
    assert lightness(".role-axis-label text", "fill") > 0.6
    page.emulate_media(media="print")
    assert lightness(".role-axis-label text", "fill") < 0.45
    assert not page.is_visible("nav")


def test_awkward_names_stay_text(db, load_events, visit):
    load_events(db, awkward_names.events(), interval="1d", top_k=12)
    db.backtest(models="previous", measures="in_degree")
    page = visit(db.report(measure="in_degree", title=awkward_names.NAMES[0]))
    assert listed(page) == awkward_names.NAMES
    assert page.inner_text("h1") == awkward_names.NAMES[0]
    for button, name in zip(
        page.locator("#top-list tbody button").all(), awkward_names.NAMES, strict=True
    ):
        button.click()
        query = page.text_content("#chart-score_history code")
        assert {row[3] for row in db.sql(query).fetchall()} == {name}
    assert {row[0] for row in numbers(page, "bump")} == set(awkward_names.NAMES)
    page.locator("#chart-bump .role-mark text").nth(1).hover()
    assert page.locator("img").count() == 0
    assert page.evaluate("window.ran") is None


def test_a_stray_date_is_named_and_the_charts_fit_the_rest(db, load_events, visit):
    start = datetime(2024, 3, 1, 9, 0, 40)
    minutes = [minute for minute in range(30) if minute not in (10, 11)]
    events = [("a", "b", str(start + timedelta(minutes=each))) for each in minutes]
    load_events(db, [("old", "b", "1970-01-01 00:00"), *events * 4], interval="1min")
    page = visit(db.report())
    assert "leaves out 1 event dated before" in page.inner_text("header")
    assert "2 of the 30 intervals are empty" in page.inner_text("#activity")
    assert "1 Jan 1970" in page.inner_text("#activity")
    assert len(numbers(page, "events")) == 30


def test_one_event_that_forms_no_edge_still_makes_a_page(db, load_events, visit):
    load_events(db, [("a", "a", "2024-03-01")], interval="1d")
    assert "No node has" in visit(db.report()).inner_text("#now")


def test_a_notebook_chart_draws_offline(full_db, visit, tmp_path):
    chart = full_db.chart("bump", measure="in_degree")
    notebook = tmp_path / "notebook.html"
    notebook.write_text(f'<meta charset="utf-8">{chart._repr_html_()}', "utf-8")
    frame = visit(notebook).frames[-1]
    labels = frame.locator(".role-mark text").all_text_contents()
    assert labels == top_list(full_db, "in_degree", "2024-03-31")
    assert chart.spec["datasets"]["top_lists"][0]["rank"] == 1
