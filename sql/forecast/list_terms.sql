-- What each feature adds to the logarithm of a score, against the typical
-- candidate, in the lists that the learned model made at intervals' starts.
-- One row per measure, interval, listed node and feature.
create or replace view internal.list_terms as
with fits as (
    select
        measure,
        interval_id,
        list(weight order by place) as weights,
        list(feature order by place) as names
    from internal.list_weights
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
        measure, interval_id, node_id,
        [*columns(own.* exclude (measure, interval_id, node_id))] as features
    from internal.forecast_features as own
    join internal.forecast_lists using (measure, interval_id, node_id)
    where model = 'learned'
)

select
    measure, interval_id, node_id,
    unnest(names) as feature,
    (unnest(features) - unnest(means)) * unnest(weights) as term
from listed
join typical using (measure, interval_id)
join fits using (measure, interval_id);
