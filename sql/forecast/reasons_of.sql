-- What the features add to the logarithm of a score, against the typical
-- candidate, in groups that have a name in plain words. `terms` names a
-- relation like `internal.list_terms`, with each node's `rank`, and
-- `is_upcoming`, so that a filter on those comes first.
-- One row per measure, interval, node and reason.
create or replace macro internal.reasons_of(terms) as table
with named as (
    from query_table(terms)
    unpivot (term for feature in (columns(
        * exclude (model, measure, interval_id, node_id, rank, is_upcoming)
    )))
)

select
    measure,
    interval_id,
    is_upcoming,
    rank,
    node_id,
    case
        when feature = 'age' then 'time since first seen'
        when feature = 'share_season_ago'
            then 'score a ' || season_name || ' before'
        when feature in ('share_mean_4', 'share_mean_16', 'times_on_top')
            then 'long-run record'
        when feature ^@ 'share_so_far' then 'score so far'
        when feature ^@ 'share_' then 'recent scores'
        when feature ^@ 'in_edges_1_' then 'links received just now'
        when feature ^@ 'out_edges_1_' then 'links sent just now'
        when feature ^@ 'in_' then 'links received lately'
        when feature ^@ 'out_' then 'links sent lately'
        else replace(feature, '_', ' ')
    end as reason,
    sum(term) as contribution
from named, internal.season
group by all;
