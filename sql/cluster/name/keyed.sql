-- The pieces' rows from $since to before $until on common keys, as a load's
-- scripts take them, and the instants at which several loads have some.
set variable span = {
    since: make_timestamptz($since::bigint),
    until: make_timestamptz($until::bigint)
};

create or replace temp view changed_rows as
select
    piece_rows.load_id,
    sources.key as source_id,
    targets.key as target_id,
    time, kind, weight, tweet_id, 1 as n
from piece_rows
join node_keys as sources
    on sources.load_id = piece_rows.load_id and sources.own_key = source_id
join node_keys as targets
    on targets.load_id = piece_rows.load_id and targets.own_key = target_id
where time >= getvariable('span').since and time < getvariable('span').until;

create or replace temp table touched_times as
with crowded as (
    select floor(first_us / 60e6) as minute
    from piece_minutes
    where listed > 0
    group by minute
    having count(*) > 1
)

select time
from piece_rows
semi join crowded on minute = floor(epoch_us(time) / 60e6)
where time >= getvariable('span').since and time < getvariable('span').until
group by time
having min(load_id) < max(load_id);
