"""Reading a page as its reader does."""

import io

import pandas as pd

PHONE = {
    "viewport": {"width": 360, "height": 740},
    "has_touch": True,
    "is_mobile": True,
}


def listed(page):
    return page.locator("#top-list td:nth-child(2) .name").all_inner_texts()


def cells(page, selector):
    """The visible rows of the table in there."""
    return page.locator(f"{selector} tbody tr:visible").evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.textContent.trim()))"
    )


def figure(caption):
    return f'figure:has(figcaption:has-text("{caption}"))'


def download(page, chart, ending):
    page.wait_for_timeout(110)  # Chromium drops downloads beyond ten a second
    with page.expect_download() as started:
        page.locator(f"#chart-{chart}").get_by_label(f"Download {ending}").click()
    assert started.value.suggested_filename == f"{chart}.{ending.lower()}"
    return started.value.path().read_bytes()


def numbers(page, chart):
    """A chart's CSV. Names that look like numbers stay text."""
    names = dict.fromkeys(("Node", "Other node", "Group"), str)
    return pd.read_csv(io.BytesIO(download(page, chart, "CSV")), dtype=names)


def copied(db, page, selector):
    """What the SQL under a figure gives."""
    return db.sql(page.text_content(f"{selector} > .sql code")).df()


def search(page, text):
    page.get_by_label("Find a node by name").fill(text)
    page.keyboard.press("Enter")


def go(page, address):
    page.evaluate("address => { location.hash = address }", address)
