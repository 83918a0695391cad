-- The first k places of `internal.ranked`, sorting only the rows that can
-- reach them. `measure` and `interval_id` may be any two keys of a list, such
-- as a model and a cutoff.
-- One row per measure, interval and rank.
create or replace macro internal.top_ranked(scores, k) as table
with contenders as (from internal.best_scores(scores, k))

from internal.ranked('contenders') where rank <= k;
