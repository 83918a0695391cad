-- The first k places of `internal.ranked`, sorting only the rows that can
-- reach them. `measure` and `interval_id` may be any two keys of a list, such
-- as a model and a cutoff.
-- One row per measure, interval and rank.
create or replace macro internal.top_ranked(scores, k) as table
with listed as not materialized (
    select
        hash(measure, interval_id) as list_id,
        measure, interval_id, node_id, score
    from query_table(scores)
),

contenders as (from internal.best_scores('listed', k))

from internal.ranked('contenders') where rank <= k;
