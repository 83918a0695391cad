-- How the predicted pairs meet those of the interval itself, whatever --window
-- is.
-- One row per interval, model and class that is predicted or occurs, and for
-- the class 'all'.
-- @reads link_predictions/sgd, link_predictions/edgebank
-- @reach history
-- @over internal.backtest_intervals
-- @columns model varchar, edge_class varchar, predicted bigint, actual bigint,
--     hits bigint
-- @command dyncent links DB
-- @subject predicted_links
create or replace macro internal.link_hits_of(intervals) as table
with own_graphs as (
    select interval_id, interval_id as first_id from query_table(intervals)
),

true_pairs as materialized (from internal.classified_pairs('own_graphs')),

named_pairs as (
    from internal.link_predictions semi join own_graphs using (interval_id)
)

from internal.matched_links('named_pairs', 'true_pairs');
