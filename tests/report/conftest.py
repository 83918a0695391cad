import random
import shutil
from datetime import datetime, timedelta

import pandas as pd
import pytest

import dyncent_sql
from tests.demo import demo_database
from tests.report.pages import PHONE, go


@pytest.fixture(scope="session")
def full(tmp_path_factory):
    """The demo database with every optional result, and its report beside it."""
    path = tmp_path_factory.mktemp("report") / "full.duckdb"
    shutil.copy(demo_database(tmp_path_factory.getbasetemp()), path)
    with dyncent_sql.connect(path) as db:
        db.backtest(models="homophily_oracle", measures="pagerank")
        db.links()
        db.sweep(measures="pagerank", negatives=[2, 5], learning_rate=[0.05, 0.1])
        db.rising(backtest=True, cutoffs=2, models="tbp,in_degree")
        db.rising(sweep="future", windows="1d,2d", cutoffs=2, models="tbp,in_degree")
        names = db.sql("select node from nodes order by node").df()
        db.label(names.assign(team=[f"team {n % 3}" for n in names.index]))
        db.report()
    return path


@pytest.fixture
def full_db(full):
    with dyncent_sql.connect(full, read_only=True) as db:
        yield db


@pytest.fixture(scope="session")
def crowd(tmp_path_factory):
    """300 hours, each with stars of its own, and an early peak. Open, with a report."""
    draw, rows = random.Random(1), []
    for hour in range(300):
        time = datetime(2024, 3, 1, 0, 45) + timedelta(hours=hour)
        stars = [f"star{hour}_{number}" for number in range(12)]
        stars += [f"regular{draw.randrange(40)}" for _ in range(4)]
        for _ in range(3000 if hour == 20 else 170):
            fan = f"fan{draw.randrange(2000 if hour == 20 else 400)}"
            source = draw.choice(stars) if draw.random() < 0.05 else fan
            rows.append((source, draw.choices(stars, range(16, 0, -1))[0], time))
    path = tmp_path_factory.mktemp("crowd") / "crowd.duckdb"
    with dyncent_sql.connect(path) as db:
        db.load(pd.DataFrame(rows, columns=["source", "target", "time"]), interval="1h")
        db.report(measure="pagerank", sections="summary,activity,top,network")
        yield db


@pytest.fixture(scope="session")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("there is no chromium on PATH")
    api = pytest.importorskip("playwright.sync_api")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="session")
def pages(browser):
    """The open pages by file and options, and the faults that they have shown."""
    return {}, []


@pytest.fixture
def visit(browser, pages):
    """Open a file, or reset it. A console message, error or request fails the test."""
    opened, faults = pages

    def open_page(file, address="", **options):
        key = (file, str(options))
        if key in opened:
            go(opened[key], address)
            return opened[key]
        page = opened[key] = browser.new_page(**options)
        own = (file.as_uri(), "blob:")
        page.set_default_timeout(60_000)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        page.goto(f"{file.as_uri()}#{address}")
        page.frames[-1].wait_for_selector("html[data-ready]", state="attached")
        return page

    faults.clear()
    yield open_page
    assert faults == []


@pytest.fixture
def page(full, visit):
    """The full report, read far from its time zone."""
    return visit(full.with_suffix(".html"), timezone_id="Pacific/Auckland")


@pytest.fixture
def phone(full, visit):
    return visit(full.with_suffix(".html"), color_scheme="dark", **PHONE)


@pytest.fixture
def crowded(crowd, visit):
    return visit(crowd.session.path.with_suffix(".html"))
