-- Each adopter's first adoption within $window hours of its cascade's start,
-- with the $staged cascades and adopters numbered. With no window, it is the
-- length of the longest cascade.
with firsts as (
    select cascade_id, node, account, seen_until, min(time) as time
    from query_table($staged)
    group by all
),

timed as (
    select
        *,
        min(time) over (partition by cascade_id) as started,
        internal.hours_between(started, time) as hours
    from firsts
),

limits as (
    select coalesce($window::double, max(hours)) as window_hours from timed
)

select
    (dense_rank() over (order by started, cascade_id) - 1)::integer as cascade,
    (dense_rank() over (order by node, account) - 1)::integer as adopter,
    node,
    time,
    started,
    hours,
    window_hours,
    seen_until
from timed, limits
where hours <= window_hours
order by cascade;
