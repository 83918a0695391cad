-- Put $loads, a JSON list of records, in the place of those that are $gone.
delete from internal.load_records
where load_id in (select unnest($gone::integer[]));

insert into internal.load_records by name
select
    * replace (
        make_timestamptz(first_time) as first_time,
        make_timestamptz(last_time) as last_time
    ),
    now() as loaded_at
from (
    select unnest(from_json($loads, '[{
        "load_id": "integer", "file": "varchar", "path": "varchar",
        "sheet": "varchar", "digest": "varchar", "reading": "varchar",
        "format": "varchar", "undirected": "boolean", "is_export": "boolean",
        "events": "bigint", "first_time": "bigint", "last_time": "bigint",
        "piece": "varchar"
    }]'), recursive := true)
);
