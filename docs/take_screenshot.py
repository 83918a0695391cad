"""Make docs/report.png from the demo set: `python -m docs.take_screenshot`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import dyncent_sql

DOCS = Path(__file__).parent


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        with dyncent_sql.connect(Path(folder) / "demo.duckdb") as db:
            db.run(DOCS.parent / "datasets" / "synthetic-tweets.jsonl.gz")
            report = db.report(
                title="Synthetic tweets",
                sections="summary,top,forecast,groups,network,rising",
            )
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 2020})
        page.goto(report.as_uri())
        page.wait_for_selector("html[data-ready]", state="attached")
        page.screenshot(path=DOCS / "report.png")


if __name__ == "__main__":
    main()
