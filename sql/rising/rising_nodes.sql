-- Who is rising now: the list of the last `dyncent rising`. It is empty
-- while that is out of date. If none was ever asked for, it is the list by tbp.
-- One row per rank, down to 100, or to top_k if that is more.
--   cutoff: Just after the newest event.
--   past: The window that counts as recent.
--   future: The window whose gain is predicted.
--   recent: The events received in the past window.
--   total: The events received ever.
--   newcomer: Whether the node is outside the top_k by total_weight.
--   recent_weight: recent or, under --weighted, the sum of those weights.
--   total_weight: Likewise for total.
--   risers: Whether it is the list of `rising --risers`.
-- Example: from rising_nodes where rank <= 10
create or replace view rising_nodes as
with lists as (
    from internal.rising_list
    union all by name
    from internal.usual_list(
        not exists (from internal.requests where result ^@ 'rising_list/')
    )
)

from internal.named_list('lists', (select top_k from internal.config))
where rank <= (select list_depth from internal.config)
order by rank;
