-- Each column of one cutoff's $scores, whether predicted or true, as a rise.
select
    internal.rise(
        columns(* exclude (total_weight, position))
        / nullif(sum(columns(* exclude (total_weight, position))) over (), 0),
        total_weight / sum(total_weight) over ()
    ) as '\0'
from query_table($scores)
order by position;
