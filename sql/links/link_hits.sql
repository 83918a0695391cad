-- How the predicted pairs meet those of the interval itself, whatever --window
-- is.
-- One row per interval, model and class that is predicted or occurs, and for
-- the class 'all'.
-- @reads link_predictions/{model}
-- @per model
-- @reach history
-- @over internal.backtest_intervals
-- @columns edge_class varchar, predicted bigint, actual bigint, hits bigint
-- @command dyncent links DB --model {model}
-- @subject predicted_links
create or replace macro internal.link_hits_of(wanted) as table
with own_graphs as (
    select distinct interval_id, interval_id as first_id
    from query_table(wanted)
),

-- `internal.graph_stats` has these too, but is slow before `compute` has run.
arrivals as (
    select
        internal.interval_of(time, grid) as interval_id,
        [node] as new_node_ids
    from (
        select node, min(time) as time
        from (
            select time, unnest([source_id, target_id]) as node
            from internal.graph_events
        )
        group by node
    ), internal.grid
),

true_pairs as materialized (
    select pairs.*, coalesce(edge_class, 'former') as edge_class
    from internal.pairs_of('own_graphs', may_weigh := false) as pairs
    left join internal.new_pairs('own_graphs', 'arrivals') as new
        on linked = interval_id
        and new.source_id = pairs.source_id
        and new.target_id = pairs.target_id
),

named_pairs as (
    from internal.link_predictions
    semi join query_table(wanted) using (model, interval_id)
)

from internal.matched_links(wanted, 'named_pairs', 'true_pairs');
