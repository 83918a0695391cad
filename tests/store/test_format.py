import json
from pathlib import Path

from dyncent_sql.schema.install import FORMAT_VERSION

COLUMNS = """
    select table_schema || '.' || table_name,
        list(column_name || ' ' || data_type order by ordinal_position)
    from information_schema.columns
    join information_schema.tables using (table_catalog, table_schema, table_name)
    where table_type = 'BASE TABLE'
    group by all
    order by all
"""


def test_the_tables_of_this_format_have_not_changed(db):
    """Opening a file adds missing tables but alters none: that takes a migration."""
    pinned = Path(__file__).with_name(f"format_{FORMAT_VERSION}.json").read_text()
    present = {name: ", ".join(columns) for name, columns in db.sql(COLUMNS).fetchall()}
    assert json.loads(pinned).items() <= present.items()
