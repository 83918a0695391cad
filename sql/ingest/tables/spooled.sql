-- `input_table` and `bad_rows` on the two files that `spool` writes.
set variable spooled = {rows: $rows, faults: $faults, columns: $columns};

create or replace temp macro read_spooled(path, declared) as table
from read_csv(
    path,
    columns = declared,
    quote = '"',
    escape = '"',
    new_line = '\r\n',
    max_line_size = 10_000_000,
    header = false,
    auto_detect = false,
    hive_partitioning = false
);

create or replace temp view input_table as
from read_spooled(getvariable('spooled').rows, getvariable('spooled').columns);

create or replace temp table bad_rows as
from read_spooled(
    getvariable('spooled').faults,
    {line: 'bigint', reason: 'varchar', content: 'varchar'}
);
