-- How much history lies before the interval $until, and whether it has sides.
select
    (
        select coalesce(sum(events), 0)
        from internal.event_counts
        where interval_id < $until
    ),
    count(*),
    count(side) > 0
from nodes;
