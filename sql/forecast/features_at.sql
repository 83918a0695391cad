-- The learned model's features. Each amount x becomes ln(x / r + 0.3), where r
-- is its root mean square over the candidates, so that weights carry over
-- between data sets of any size. Age is capped, or one stray date would
-- dominate it. Every column after node_id is a feature: add one here, or to
-- `internal.score_features` or `internal.edge_features`, and it is fitted. They
-- are those at the moment when the share `passed` of each interval in `targets`
-- is over, for the interval so far `ahead` of it. `so_far` names the top lists
-- at those moments, and `sizes` the events between them.
-- One row per measure, interval and candidate.
create or replace macro internal.features_at(
    targets, so_far, sizes, passed, ahead
) as table
with pasts as materialized (from internal.lookbacks(targets, passed, ahead)),

held as materialized (from internal.shares('pasts', so_far)),

recent as not materialized (from internal.aged_events(targets, sizes, passed)),

late as materialized (from internal.late_movers('recent')),

nominees as materialized (from internal.candidates('pasts', 'held', 'late')),

activity as materialized (
    from internal.edge_features('nominees', 'recent', round(1 + ahead - passed))
),

received as (
    select
        interval_id, node_id, leaving,
        columns(* exclude (interval_id, node_id, leaving, is_in)) as 'in_\0'
    from activity
    where is_in
),

sent as (
    select
        interval_id, node_id, leaving,
        columns(* exclude (interval_id, node_id, leaving, is_in)) as 'out_\0'
    from activity
    where not is_in
),

amounts as (
    select
        list_id,
        node_id,
        records.* exclude (list_id, node_id),
        passed * share_so_far + (1 - passed) * share_mean_1 as share_so_far_1,
        passed * share_so_far + (1 - passed) * share_mean_16 / 12
            as share_so_far_16,
        (window_size > 1)::integer * if(passed > 0.5, share_so_far, share_last)
            * (1 - coalesce(received.leaving, 0)) as share_staying_in,
        (window_size > 1)::integer * if(passed > 0.5, share_so_far, share_last)
            * (1 - coalesce(sent.leaving, 0)) as share_staying_out,
        received.* exclude (interval_id, node_id, leaving),
        sent.* exclude (interval_id, node_id, leaving)
    from nominees
    cross join internal.config
    left join internal.score_features('nominees', 'pasts', 'held') as records
        using (list_id, node_id)
    left join received using (interval_id, node_id)
    left join sent using (interval_id, node_id)
),

filled as (select coalesce(columns(*), 0) from amounts),

scaled as (
    select
        list_id,
        node_id,
        ln(0.3 + columns(* exclude (list_id, node_id)) / sqrt(1e-300 + avg(
            columns(* exclude (list_id, node_id))
            * columns(* exclude (list_id, node_id))
        ) over (partition by list_id)))::float
    from filled
),

first_seen as (
    select unnest(new_node_ids) as node_id, interval_id as first_id
    from internal.graph_stats
)

select
    measure,
    interval_id,
    scaled.* exclude (list_id),
    ln(greatest(least(interval_id - first_id, 256), 1))::float as age
from scaled
join (select distinct list_id, measure, interval_id from pasts) using (list_id)
join first_seen using (node_id);
