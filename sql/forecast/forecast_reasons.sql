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
with named as (
    select
        *,
        case
            when feature = 'age' then 'time since first seen'
            when feature = 'share_season_ago' then 'score a season ago'
            when feature in ('share_mean_4', 'share_mean_16', 'times_on_top')
                then 'longer record'
            when feature ^@ 'share_' then 'recent scores'
            when feature ^@ 'in_edges_1_' then 'last-minute edges in'
            when feature ^@ 'out_edges_1_' then 'last-minute edges out'
            when feature ^@ 'in_' then 'recent edges in'
            when feature ^@ 'out_' then 'recent edges out'
            else replace(feature, '_', ' ')
        end as reason
    from internal.list_weights
),

fits as (
    select
        measure,
        interval_id,
        list(weight order by place) as weights,
        list(reason order by place) as reasons
    from named
    group by all
),

typical as (
    select measure, interval_id, [*columns(* exclude (measure, interval_id))]
        as means
    from (
        select
            measure,
            interval_id,
            avg(columns(* exclude (measure, interval_id, node_id)))
        from internal.forecast_features
        group by measure, interval_id
    )
),

listed as (
    select
        measure, interval_id, node_id, rank,
        [*columns(own.* exclude (measure, interval_id, node_id))] as features
    from internal.forecast_features as own
    join internal.forecast_lists using (measure, interval_id, node_id)
    where model = 'learned'
),

terms as (
    select
        measure, interval_id, node_id, rank,
        unnest(reasons) as reason,
        (unnest(features) - unnest(means)) * unnest(weights) as term
    from listed
    join typical using (measure, interval_id)
    join fits using (measure, interval_id)
),

reasons as (
    select * exclude (term), sum(term) as contribution from terms group by all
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
from reasons
join main.nodes using (node_id)
join internal.forecast_intervals using (interval_id)
cross join internal.grid
order by measure, interval_id, rank, contribution desc;
