-- The loads $gone leave, and the new loads $later take the numbers $earlier.
-- What stays the same in an edge list cancels out, and is not touched.
create or replace temp table successors as
select
    unnest($later::integer[]) as later_id,
    unnest($earlier::integer[]) as earlier_id;

insert into leaving_loads
select load_id, load_id in (select earlier_id from successors)
from unnest($gone::integer[]) as gone (load_id);

create or replace temp table changed_rows as
select * exclude (n), sum(n)::integer as n
from (
    select changed_rows.* replace (coalesce(earlier_id, load_id) as load_id)
    from changed_rows
    left join successors on later_id = load_id
    union all
    select * exclude (later_id) replace (-n as n)
    from earlier_rows
    semi join leaving_loads using (load_id)
)
group by all
having sum(n) <> 0;

update internal.own_spans set load_id = earlier_id
from successors where load_id = later_id;

update pending_posts set load_id = earlier_id
from successors where load_id = later_id;

update new_sightings set load_id = earlier_id
from successors where load_id = later_id;

update new_profiles set load_id = earlier_id
from successors where load_id = later_id;

delete from internal.platform_counts
where load_id in (select load_id from leaving_loads);

update internal.platform_counts set load_id = earlier_id
from successors where load_id = later_id;

delete from internal.local_ids
where load_id in (select load_id from leaving_loads);

update internal.local_ids set load_id = earlier_id
from successors where load_id = later_id;

update new_rejects set load_id = earlier_id
from successors where load_id = later_id;

drop table successors;
drop table earlier_rows;
