-- Forget which edge lists the loads $changed overlap, and find the evidence
-- anew. Returns the span of the lists in question, in microseconds.
delete from internal.overlapping_loads
where load_id in (select unnest($changed::integer[]))
    or other_id in (select unnest($changed::integer[]));

-- The held rows that are equal in several edge lists, or in several exports.
-- Rows that the same loads have equally often share their `holders`, so that
-- many versions of one file are compared once and not once a row.
create or replace temp table shared_rows as
with described as (
    select held_rows.rowid as held, held_rows.*, is_export
    from held_rows
    join internal.load_records using (load_id)
),

shared as (
    select
        source_id, target_id, time, weight, is_export,
        kind as its_kind, tweet_id as its_post,
        sum(hash(load_id, n)) as holders
    from described
    group by all
    having count(*) > 1
)

select held, holders, load_id, n
from described
join shared using (source_id, target_id, time, weight, is_export)
where kind is not distinct from its_kind
    and tweet_id is not distinct from its_post;

-- One row per `holders` and ordered pair of them.
create or replace temp table equal_rows as
with holder_sets as (
    select holders, load_id, n, events, digest, count(*) as distinct_rows
    from shared_rows
    join internal.load_records using (load_id)
    group by all
)

select
    holders,
    one.load_id,
    other.load_id as other_id,
    least(one.n, other.n) * one.distinct_rows as n,
    (-other.n, other.events, other.digest, other.load_id)
        < (-one.n, one.events, one.digest, one.load_id) as yields
from holder_sets as one
join holder_sets as other using (holders)
where one.load_id <> other.load_id;

select epoch_us(min(first_time)), epoch_us(max(last_time))
from internal.load_records
semi join equal_rows using (load_id);
