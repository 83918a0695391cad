"""The report as a reader meets it, in Chromium: by mouse, keyboard and touch."""

import re
import struct
from datetime import datetime, timedelta
from xml.etree import ElementTree

import pandas as pd
import pytest

from dyncent_sql.report import assets, scope
from dyncent_sql.text import inert
from tests import awkward_names
from tests.report.pages import (
    PHONE,
    cells,
    copied,
    download,
    go,
    listed,
    numbers,
    search,
)

PEAK = "2024-03-01 20:00"


def top_list(db, measure, time):
    query = "select node from top_at(?, ?)"
    return [node for (node,) in db.sql(query, [time, measure]).fetchall()]


def opened(page):
    return page.inner_text("#node h3")


def is_in_view(page, selector):
    """Whether it starts on the screen, and not under the bar."""
    bar, box = (page.locator(each).bounding_box() for each in ("#bar", selector))
    return bar["y"] + bar["height"] <= box["y"] < page.viewport_size["height"] - 30


def test_every_chart_is_drawn_and_every_query_runs_as_shown(full, page, shell):
    for name in assets.chart_names():
        assert page.locator(f"#chart-{name} .role-mark > *").count(), name
        titles = page.locator(f"#chart-{name} .role-axis-title").count()
        assert titles == (0 if name == "network" else 2), name
    assert "…" not in "".join(page.locator(".chart text").all_text_contents())
    queries = page.locator(".sql code").all_text_contents()
    assert page.locator("figure:not(:has(.sql))").count() == 0
    shell(full, "\n".join(dict.fromkeys(queries)), "-readonly")
    page.evaluate("scrollTo(0, 0)")
    for answer in page.locator(".cards :is(.answer, .short-list):visible").all():
        box = answer.bounding_box()
        assert box["y"] + box["height"] < page.viewport_size["height"]


def test_one_measure_drives_every_section_and_its_sql(page, full_db):
    page.select_option("[name=measure]", "out_degree")
    now = top_list(full_db, "out_degree", "2024-03-31")
    assert listed(page) == now
    assert page.locator("#now li:visible .name").all_inner_texts() == now[:5]
    assert opened(page) == now[0]
    coming = list(full_db.forecast(measure="out_degree")["node"])
    assert page.locator("#next li:visible .name").all_inner_texts() == coming[:5]
    assert [row[1] for row in cells(page, "#forecast-list")] == coming
    assert "top list by out-degree" in page.inner_text("#agreement")
    for chart in ("bump", "network", "gain", "quality"):
        rows = copied(full_db, page, f"#chart-{chart}")
        assert set(rows["measure"]) == {"out_degree"}, chart
    assert list(numbers(page, "network").dropna(subset="Place")["Node"]) == now


def test_the_keyboard_chooses_and_searches(crowd, crowded):
    assert crowd.session.value("select count(distinct node) from top_nodes") > 3000
    crowded.locator("[name=measure]").focus()
    for key in ("Home", "Tab", "Tab", "Enter"):  # in-degree, one hour earlier
        crowded.keyboard.press(key)
    expected = top_list(crowd, "in_degree", "2024-03-13 10:00")
    assert listed(crowded) == expected
    assert "13 Mar 2024 10:00" in crowded.inner_text("#top-list figcaption")
    assert list(copied(crowd, crowded, "#top-list")["node"]) == expected

    crowded.keyboard.press("Tab")
    crowded.keyboard.press("Tab")
    crowded.keyboard.type("@STAR7_")
    matches = crowded.locator("[role=search] a").all_inner_texts()
    assert len(matches) == 8 and all(each.startswith("star7_") for each in matches)
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        crowded.keyboard.press(key)
    assert opened(crowded) == matches[1]
    assert is_in_view(crowded, "#node h3")
    assert crowded.locator("#node h3:focus").count() == 1

    search(crowded, "nobody")
    assert "No such name among the" in crowded.inner_text("[role=search]")
    crowded.keyboard.press("Escape")
    assert crowded.locator("[role=search] li").count() == 0


def test_the_mouse_reaches_an_early_peak_and_a_link_restores_it(crowd, crowded, visit):
    bar = crowded.locator("#chart-events .role-mark > path").nth(1 + 20 // 2)
    bar.hover()
    assert crowded.inner_text("#tooltip b >> nth=0") == "1 Mar 2024 20:00"
    bar.click()
    expected = top_list(crowd, "pagerank", PEAK)
    assert listed(crowded) == expected
    assert list(numbers(crowded, "network").dropna(subset="Place")["Node"]) == expected
    crowded.locator("#chart-bump").get_by_text(expected[2], exact=True).last.click()
    assert opened(crowded) == expected[2]
    assert is_in_view(crowded, "#node h3")

    address = crowded.url.partition("#")[2]
    file = crowd.session.path.with_suffix(".html")
    other = visit(file, address, color_scheme="dark")
    assert (listed(other), opened(other)) == (expected, expected[2])
    assert is_in_view(other, "#node h3")
    crowded.go_back()
    assert (listed(crowded), opened(crowded)) == (expected, expected[0])


def test_an_address_of_another_page_still_opens_this_one(crowd, visit):
    file = crowd.session.path.with_suffix(".html")
    page = visit(file, "measure=katz&interval=7&show=nowhere")
    assert listed(page) == top_list(crowd, "pagerank", None)


def test_every_listed_node_has_its_history(crowd, crowded):
    crowded.select_option("[name=now_id]", label="5 Mar 2024 13:00")
    for link in crowded.locator("#top-list a.name").all():
        link.click()
        assert "5 Mar 2024 13:00: place" in crowded.inner_text("#node")
        assert crowded.locator("#chart-score_history .mark-symbol > *").count()


def test_what_is_left_out_is_said_and_its_sql_gives_it(crowd, visit, monkeypatch):
    monkeypatch.setattr(scope, "MOST_SCORES", 3000)
    file = crowd.session.path.with_name("tight.html")
    page = visit(crowd.report(file, measure="pagerank", sections="top,network"))
    page.select_option("[name=now_id]", label="1 Mar 2024 20:00 (peak)")
    for link in page.locator("#top-list a.name").all():
        link.click()
        assert "It has a score in" in page.inner_text("#node")

    visit(file, "node=regular7")
    assert "only when it was on the list" in page.inner_text("#node")
    places = "select place from top_nodes where (node, measure) = (?, 'pagerank')"
    expected = crowd.sql(places, ["regular7"]).df().place
    assert list(numbers(page, "rank_history")["Place"]) == list(expected) != []

    visit(file, "node=fan7&measure=out_degree")
    assert "not on this page" in page.inner_text("#node [data-part=standing]")
    history = crowd.sql("from node_history('fan7') where measure = 'out_degree'").df()
    assert list(copied(crowd, page, "#chart-score_history").score) == list(
        history.score
    )
    assert page.is_hidden(".not-drawn")
    page.select_option("[name=now_id]", label="1 Mar 2024 03:00")
    assert "no room for the network of 1 Mar 2024 03:00" in page.inner_text("#network")
    assert copied(crowd, page, "#chart-network")["rank"].max() == 10


def test_every_name_opens_its_node(page):
    assert page.locator("main .name:not(a)").count() == 0
    for section in ("summary", "forecast", "groups", "rising", "diffusion"):
        link = page.locator(f"#{section} a.name:visible").last
        name = link.inner_text()
        link.click()
        assert opened(page) == name and is_in_view(page, "#node h3"), section
        assert "It has a score in" in page.inner_text("#node")
    page.get_by_role("link", name="Network", exact=True).click()
    assert is_in_view(page, "#network h2") and opened(page) == name


def test_a_tap_shows_what_a_hover_does(crowd, visit):
    page = visit(crowd.session.path.with_suffix(".html"), **PHONE)
    page.get_by_label("Earlier").tap()
    expected = top_list(crowd, "pagerank", "2024-03-13 10:00")
    assert listed(page) == expected
    circle = (
        page.locator("#chart-network .role-mark.mark-symbol").nth(1).locator("path")
    )
    circle.nth(2).tap(force=True)
    assert page.inner_text("#tooltip b >> nth=0") == expected[2]
    assert opened(page) == expected[0]
    page.locator("#tooltip a").tap()
    assert opened(page) == expected[2] and is_in_view(page, "#node h3")

    dot = page.locator("#chart-score_history .role-mark.mark-symbol path").last
    dot.scroll_into_view_if_needed()
    box = dot.bounding_box()
    page.touchscreen.tap(box["x"] - 12, box["y"] + 12)  # a near miss
    assert page.inner_text("#tooltip b >> nth=0") == "13 Mar 2024 10:00"
    page.locator("#node h3").tap()
    assert page.is_hidden("#tooltip")


def test_a_phone_fits_its_tables_and_has_large_targets(phone):
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    too_wide = "all => all.filter(e => e.scrollWidth > e.clientWidth + 1)"
    named = ".map(e => e.textContent.trim().slice(0, 40))"
    boxes = phone.locator("figure, .scroll, article")
    assert boxes.evaluate_all(too_wide + named) == []
    targets = phone.locator(
        ":is(button, select, input, summary, nav a, li > a, td:not(.post) > a):visible"
    )
    assert targets.count() > 100
    too_low = "all => all.filter(e => e.getBoundingClientRect().height < 43.5)"
    assert targets.evaluate_all(too_low + named) == []


def test_dark_screens_and_paper(phone):
    def lightness(selector, style):
        colour = phone.eval_on_selector(selector, f"e => getComputedStyle(e).{style}")
        return sum(map(int, re.findall(r"\d+", colour)[:3])) / 765

    assert lightness("body", "backgroundColor") < 0.2
    assert lightness(".role-axis-label text", "fill") > 0.6
    phone.emulate_media(media="print")
    assert lightness(".role-axis-label text", "fill") < 0.45
    assert not phone.is_visible("nav")
    phone.emulate_media(media="screen")


def test_a_figure_for_a_paper_is_the_same_from_a_dark_phone(page, phone, full_db):
    for each in (page, phone):
        each.select_option("[name=measure]", "in_degree")
    svg = download(phone, "bump", "SVG")
    texts = list(ElementTree.fromstring(svg).itertext())
    assert texts == list(
        ElementTree.fromstring(download(page, "bump", "SVG")).itertext()
    )
    assert b"currentColor" not in svg and "in-degree · 31 Mar 2024" in texts
    week = full_db.sql(
        "select distinct node from top_nodes "
        "where measure = 'in_degree' and interval_start >= '2024-03-25'"
    ).df()
    assert len(week) > 10 and set(week.node) <= set(texts)
    png = download(phone, "bump", "PNG")
    assert png.startswith(b"\x89PNG") and struct.unpack(">I", png[16:20]) == (2700,)


def test_every_chart_downloads_as_svg(page):
    for name in assets.chart_names():
        drawn = ElementTree.fromstring(download(page, name, "SVG"))
        assert len(drawn.findall(".//{*}path")) > 5, name


def test_awkward_names_stay_text(db, load_events, visit):
    names = [
        *awkward_names.NAMES,
        "a\x07&node=b#c%41+",
        "a very long name " * 3 + "end",
    ]
    rows = [
        (f"fan{fan}", name, f"2024-03-0{day} 20:00")
        for day in (1, 2, 3)
        for place, name in enumerate(names)
        for fan in range(len(names) - place)
    ]
    load_events(db, rows, interval="1d", top_k=len(names))
    teams = pd.DataFrame({"node": names, "it's </b>": names[:2] * (len(names) // 2)})
    db.label(teams)
    db.backtest(models="previous", measures="in_degree")
    page = visit(db.report(measure="in_degree", title=names[0]))
    assert listed(page) == names
    assert page.inner_text("h1") == names[0]
    for place, name in enumerate(names):
        page.locator("#top-list a.name, #forecast-list a.name").nth(
            place + place % 2 * len(names)
        ).click()
        assert page.text_content("#node h3") == name
        assert set(copied(db, page, "#chart-score_history").place) == {place + 1}
        assert len(copied(db, page, "[data-part=senders]")) == len(names) - place
    search(page, names[-2])
    page.reload()
    page.wait_for_selector("html[data-ready]", state="attached")
    assert page.text_content("#node h3") == names[-2]

    page.select_option("[name=grouped_by]", "it's </b>")
    assert set(names[:2]) < {row[0] for row in cells(page, "#group-list")}
    assert set(copied(db, page, "#group-list").grouped_by) == {"it's </b>"}
    assert set(numbers(page, "bump")["Node"]) == set(map(inert, names))
    for chart in ("bump", "network", "group_shares", "score_history"):
        svg = ElementTree.fromstring(download(page, chart, "SVG"))
        assert not svg.findall(".//{*}script") + svg.findall(".//{*}img")
    drawn = ElementTree.fromstring(download(page, "bump", "SVG")).itertext()
    assert names[-1] in " ".join(drawn)
    page.locator("#chart-bump .role-mark text").nth(1).hover(force=True)
    assert names[1] in page.text_content("#tooltip")
    assert page.locator("img").count() == 0
    assert page.evaluate("window.ran") is None


def test_the_two_sides_of_a_name_are_two_nodes(db, load_events, visit):
    pairs = [("1", "1"), ("1", "2"), ("1", "3"), ("2", "1")]
    rows = [(*pair, "2024-03-01 20:00") for pair in pairs]
    load_events(db, rows, interval="1d", bipartite=True)
    page = visit(db.report(sections="top"))
    page.locator("#top-list a.name").first.click()
    assert "with a score of 2" in page.inner_text("#node")
    page.locator("[data-part=senders] a").first.click()
    assert "no score" in page.inner_text("#node")
    page.select_option("[name=measure]", "out_degree")
    assert list(copied(db, page, "#chart-score_history").score) == [3]


def test_a_stray_date_is_named_and_the_charts_fit_the_rest(db, load_events, visit):
    start = datetime(2024, 3, 1, 9, 0, 40)
    minutes = [minute for minute in range(30) if minute not in (10, 11)]
    events = [("a", "b", str(start + timedelta(minutes=each))) for each in minutes]
    load_events(db, [("old", "b", "1970-01-01 00:00"), *events * 4], interval="1min")
    page = visit(db.report(sections="activity"))
    assert "leaves out 1 event dated before" in page.inner_text("header")
    assert "2 of the 30 intervals are empty" in page.inner_text("#activity")
    assert "1 Jan 1970" in page.inner_text("#activity")
    assert len(numbers(page, "events")) == 30


def test_one_event_that_forms_no_edge_still_makes_a_page(db, load_events, visit):
    load_events(db, [("a", "a", "2024-03-01")], interval="1d")
    assert "No node has" in visit(db.report()).inner_text("#now")


@pytest.mark.parametrize("name", ["bump", "score_history"])
def test_a_notebook_chart_draws_offline(full_db, visit, tmp_path, name):
    names = top_list(full_db, "in_degree", "2024-03-31")
    chart = full_db.chart(name, measure="in_degree", node=names[1])
    notebook = tmp_path / "notebook.html"
    notebook.write_text(f'<meta charset="utf-8">{chart._repr_html_()}', "utf-8")
    frame = visit(notebook).frames[-1]
    if name == "bump":
        assert frame.locator(".role-mark text").all_text_contents()[:10] == names
        assert chart.spec["datasets"]["top_lists"][0]["rank"] == 1
    else:
        scores = full_db.sql(frame.text_content(".sql code").split(";")[0]).df()
        assert frame.locator(".role-mark.mark-symbol > *").count() == len(scores) > 1


def test_yellow_shows_above_the_highest_bar_and_holds_one_dot(page):
    def boxes(chart, kind):
        return page.locator(f"#chart-{chart} .role-mark.mark-{kind} > *").evaluate_all(
            "all => all.map(e => e.getBoundingClientRect().toJSON())"
        )

    page.select_option("[name=now_id]", label="20 Mar 2024")
    top = page.locator("#chart-events .role-axis-grid").last.bounding_box()["y"]
    assert boxes("events", "rect")[0]["top"] < top - 4
    for chart in ("score_history", "rank_history"):
        [band] = boxes(chart, "rect")
        middles = [dot["left"] + dot["width"] / 2 for dot in boxes(chart, "symbol")]
        assert sum(band["left"] <= x <= band["right"] for x in middles) == 1, chart


def test_a_downloaded_figure_says_that_its_bars_are_means(crowded):
    svg = ElementTree.fromstring(download(crowded, "events", "SVG"))
    texts = list(svg.itertext())
    assert "Each bar is the mean of 2 intervals." in texts
    assert not re.search("click|Yellow", "".join(texts))


def test_the_search_finds_any_name_on_the_page(db, load_events, visit, monkeypatch):
    monkeypatch.setattr(scope.Scope, "is_tiny", False)
    rows = [
        (f"fan{fan}", name, f"2024-03-0{day} 20:00")
        for day in (1, 2, 3)
        for name in [f"star{day}_{number}" for number in range(110)] + ["steady"]
        for fan in (range(3) if name != "steady" else (3 + day, 6 + day))
    ]
    load_events(db, rows, interval="1d")
    monkeypatch.setattr(scope, "MOST_SCORES", 50)
    page = visit(db.report(sections="summary,top"))
    assert page.inner_text("#period .answer .name") == "steady"
    search(page, "steady")
    assert opened(page) == "steady"


def test_a_recent_history_is_not_told_as_the_whole(db, load_events, visit, monkeypatch):
    monkeypatch.setattr(scope, "MOST_ROWS", 6)
    monkeypatch.setattr(scope.Scope, "is_tiny", False)
    rows = [("b", "z", "2024-03-01 20:00")]
    rows += [(n, "c", f"2024-03-0{day} 20:00") for day in (2, 3, 4, 4) for n in "az"]
    load_events(db, rows, interval="1d", top_k=1)
    page = visit(db.report(sections="top"), "node=z&measure=out_degree")
    assert "this page holds, it has a score in 1 interval" in page.inner_text("#node")
    assert "not on this page" in page.inner_text("[data-part=total]")


def test_an_own_measure_may_have_any_name(db, load_events, visit):
    load_events(db, [("a", "b", "2024-03-01 20:00")], interval="1d")
    db.add_measure("constructor", lambda edges: edges.groupby("target").size())
    page = visit(db.report(sections="top", measure="constructor"), "node=a")
    assert "By constructor, 1 Mar 2024: no score" in page.inner_text("#node")


def test_a_link_pasted_into_the_open_page_shows_its_node(page, full_db):
    name = full_db.top().node[3]
    page.evaluate("scrollTo(0, 0)")
    go(page, f"node={name}&show=node")
    assert opened(page) == name and is_in_view(page, "#node h3")


def test_the_summary_does_not_break_a_name_for_its_figures(db, load_events, visit):
    rows = [(f"fan{fan}", "WideGeosciences", "2024-03-01 20:00") for fan in range(1200)]
    load_events(db, rows, interval="1d")
    page = visit(db.report(sections="summary"))
    assert page.locator("#period li .name").first.bounding_box()["height"] < 30
