-- Why the learned model listed a node. A node's contributions add up to the
-- logarithm of its score over that of the typical candidate (their geometric
-- mean), so 0.7 doubles a score.
-- One row per measure, interval, listed node and reason.
--   interval_start: When the predicted interval starts.
--   reason: A group of features, in words.
--   contribution: Those features, less their means, times their weights.
--   is_upcoming: True for the interval that `dyncent forecast` answers for.
-- Example: from forecast_reasons where is_upcoming and rank = 1
create or replace view forecast_reasons as
with both_kinds as (
    select terms.*, rank, false as is_standing
    from internal.list_terms as terms
    join internal.forecast_lists using (model, measure, interval_id, node_id)
    union all by name
    select terms.*, rank, true as is_standing
    from internal.standing_terms as terms
    join internal.standing_lists using (model, measure, interval_id, node_id)
),

listed as (
    select * exclude (is_standing, is_over)
    from both_kinds
    join internal.forecast_intervals using (interval_id, is_standing)
)

select
    measure,
    interval_id,
    internal.start_of(interval_id, grid) as interval_start,
    rank,
    node,
    side,
    reason,
    contribution,
    is_upcoming,
    timezone(grid['zone'], interval_start) as local_start
from internal.reasons_of('listed')
join main.nodes using (node_id)
cross join internal.grid
order by measure, interval_id, rank, contribution desc;
