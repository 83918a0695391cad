-- `unnumbered_rows` on the Parquet file $path. $hive partitions stay text.
set variable parquet = {path: $path, hive: $hive};

create or replace temp view unnumbered_rows as
from read_parquet(
    getvariable('parquet').path,
    hive_partitioning = getvariable('parquet').hive,
    hive_types_autocast = false
);
