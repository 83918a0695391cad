-- The stored weights by which to rank each interval's pairs. Before the last
-- interval is over ($cut is not 0), those of the list before are the newest.
select
    interval_id,
    kind,
    lag(weights, ($cut > 0)::integer, weights)
        over (partition by kind order by interval_id) as weights
from internal.link_weights;
