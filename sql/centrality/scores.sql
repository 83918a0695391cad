-- Every stored score that is up to date.
-- One row per measure, interval and node.
create or replace view internal.scores as
with every_score as not materialized (
    select 'in_degree' as measure, interval_id, node_id, in_degree as score
    from internal.core_scores
    union all
    select 'out_degree', interval_id, node_id, out_degree
    from internal.core_scores
    union all
    select 'negative_beta', interval_id, node_id, negative_beta
    from internal.core_scores
    union all
    select 'pagerank', interval_id, node_id, pagerank
    from internal.core_scores
    semi join (from internal.core_scores_done where measure = 'pagerank')
        using (interval_id)
    union all
    select 'salsa_authority', interval_id, node_id, salsa_authority
    from internal.core_scores
    union all
    select 'salsa_hub', interval_id, node_id, salsa_hub
    from internal.core_scores
    union all
    select measure, interval_id, node_id, score from internal.other_scores
)

from every_score where score is not null;
