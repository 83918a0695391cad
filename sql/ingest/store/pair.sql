-- Forget which edge lists the loads $changed overlap, and find the evidence
-- anew. Returns the span of the lists in question, in microseconds.
delete from internal.overlapping_loads
where load_id in (select unnest($changed::integer[]))
    or other_id in (select unnest($changed::integer[]));

-- The held rows that are equal, in two edge lists or in two exports.
-- One row per ordered pair of them.
create or replace temp table equal_rows as
with described as (
    select held_rows.rowid as held, held_rows.*, is_export, events, digest
    from held_rows
    join internal.load_records using (load_id)
)

select
    one.held,
    one.load_id,
    other.load_id as other_id,
    least(one.n, other.n) as n,
    (-other.n, other.events, other.digest, other.load_id)
        < (-one.n, one.events, one.digest, one.load_id) as yields
from described as one
join described as other using (source_id, target_id, time, weight, is_export)
where one.load_id <> other.load_id
    and one.kind is not distinct from other.kind
    and one.tweet_id is not distinct from other.tweet_id;

select epoch_us(min(first_time)), epoch_us(max(last_time))
from internal.load_records
semi join equal_rows using (load_id);
