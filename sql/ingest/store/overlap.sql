-- Decide for the loads $changed which others they overlap. Two edge lists do if
-- they are versions of one file, or if most of the rows that one of them has in
-- the span that they share are in the other too.
insert into internal.overlapping_loads
with pairs as (
    select
        equal_rows.load_id,
        other_id,
        (one.path, one.sheet) = (other.path, other.sheet)
            and one.path is not null as is_one_file,
        greatest(one.first_time, other.first_time) as since,
        least(one.last_time, other.last_time) as until,
        sum(n) as equal
    from equal_rows
    join internal.load_records as one using (load_id)
    join internal.load_records as other on other.load_id = other_id
    where one.load_id in (select unnest($changed::integer[]))
        or other_id in (select unnest($changed::integer[]))
    group by all
),

mostly_equal as (
    select pairs.load_id, other_id
    from pairs
    asof left join list_instants as opening
        on opening.load_id = pairs.load_id and opening.time < since
    asof join list_instants as closing
        on closing.load_id = pairs.load_id and closing.time <= until
    where is_one_file
        or 2 * equal > closing.so_far - coalesce(opening.so_far, 0)
)

from mostly_equal union select other_id, load_id from mostly_equal;

drop table list_instants;
