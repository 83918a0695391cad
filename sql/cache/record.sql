-- Enter results in the ledger, each for the span of events that it has read.
-- $entries is a JSON list; see `ledger.record`.
insert into internal.ledger by name
with entries as (
    select unnest(from_json($entries, '[{
        "result": "varchar", "interval_ids": ["integer"], "reach": "varchar",
        "reads": ["varchar"], "notes": ["varchar"]
    }]'), max_depth := 2)
),

units as (
    select
        result,
        reach,
        reads,
        unnest(interval_ids) as interval_id,
        unnest(notes) as note
    from entries
),

-- An empty interval is there only as long as a later one has events. (DuckDB
-- would plan an ASOF join here as a nested loop.)
anchors as (
    select distinct
        interval_id,
        min(active_id) over (order by interval_id desc) as later_id
    from (
        select interval_id, null as active_id from units
        union
        select interval_id, interval_id from internal.event_counts_cache
    )
),

anchored as (
    select units.*, coalesce(later_id, interval_id) as last_id
    from units
    left join anchors using (interval_id)
)

select
    result,
    interval_id,
    case
        when reach = 'nothing' then timestamptz 'infinity'
        when reach = 'graph' and interval_id is not null and window_size < 1e6
            then internal.start_of(interval_id - window_size + 1, grid)
        else '-infinity'
    end as reads_from,
    case
        when reach = 'everything' or interval_id is null
            then timestamptz 'infinity'
        when reach = 'past' then internal.start_of(interval_id, grid)
        else internal.start_of(last_id + 1, grid)
    end as reads_until,
    reads,
    note
from anchored, internal.grid, internal.config;
