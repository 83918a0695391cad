"""Posts from Twitter, Bluesky, Mastodon, Reddit and Telegram, and tables of posts."""

from dyncent_sql.ingest.posts.formats import recognise_table
from dyncent_sql.ingest.posts.json_reader import load_json
from dyncent_sql.ingest.posts.table_reader import load_table

__all__ = ["load_json", "load_table", "recognise_table"]
