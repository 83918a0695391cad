-- The size and shape of the history from the interval $since to before $until.
select
    (
        select coalesce(sum(events), 0)
        from internal.event_counts
        where interval_id >= $since and interval_id < $until
    ) * if(is_symmetric, 2, 1),
    (select count(*) from nodes),
    is_bipartite,
    is_symmetric
from internal.link_shape;
