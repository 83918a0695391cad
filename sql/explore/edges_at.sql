-- The rows of `interval_edges` for the interval that holds a time, by default
-- the current one. On large data this is quicker than filtering the view.
-- One row per source and target.
-- Example: select edge_class, count(*) from edges_at() group by all
create or replace macro edges_at(at_time := null) as table
with graph as (
    from internal.graphs
    where interval_id = (from internal.asked_interval(at_time))
),

classified as (from internal.classified_pairs('graph'))

select source, target, weight, edge_class
from internal.named_edges('classified');
