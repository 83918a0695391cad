-- Puts the $staged follows that have a time in `changed_rows`, as rows of the
-- load $load_id. One that a post gives, as on Bluesky, takes the post's id.
-- Returns the number of all follows, their span of time and a checksum.
insert into changed_rows by name
with ends as (
    select unnest([source, target]) as name from query_table($staged)
),

keys as (from internal.nodes_named('ends')),

keyed as (
    select distinct
        sources.node_id as source_id,
        targets.node_id as target_id,
        time,
        coalesce(lower(trim(kind)), 'follow') as kind
    from query_table($staged)
    join keys as sources on sources.name = source
    join keys as targets on targets.name = target
    where time is not null
)

select
    $load_id as load_id,
    keyed.*,
    1 as weight,
    min(tweet_id) as tweet_id,
    1 as n
from keyed
left join edges using (source_id, target_id, time, kind)
group by all;

insert into new_rejects
select $load_id, * from rejected_rows where file = $file;

select
    (select count(*) from changed_rows) + count(*) filter (time is null),
    epoch_us(min(time)),
    epoch_us(max(time)),
    sum(hash(source, target, time, kind))::varchar
from query_table($staged);
