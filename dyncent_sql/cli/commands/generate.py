"""`dyncent generate`."""

from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--events", default=100_000, show_default=True, help="Rows or tweets.")
@click.option("--days", default=28, show_default=True, help="How long the data lasts.")
@click.option(
    "--seed",
    default=0,
    show_default=True,
    type=click.IntRange(0),
    help="The same seed gives the same data.",
)
def generate(file: Path, events: int, days: int, seed: int) -> None:
    """Write invented data: tweets to a .jsonl file, else a CSV edge list."""
    from dyncent_sql.synthetic.edge_lists import write_edge_list
    from dyncent_sql.synthetic.tweets import write_tweets

    write = write_tweets if ".jsonl" in file.suffixes else write_edge_list
    write(file, events, seed, days)
