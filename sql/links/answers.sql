-- Each interval's best $count of the ranked $pairs: only $new ones, or only
-- those of $node_id, if asked. That node comes first in a pair that has no
-- direction. Far down only new pairs are kept, so a list of all pairs ends at
-- the first rank that is missing.
with turned as (
    select
        * exclude (source_id, target_id),
        is_symmetric and target_id = $node_id as is_turned,
        if(is_turned, target_id, source_id) as first_id,
        if(is_turned, source_id, target_id) as second_id
    from query_table($pairs), internal.link_shape
    where not ($new and is_former)
)

select
    interval_id,
    row_number() over (partition by interval_id order by rank) as place,
    first_id as source_id,
    second_id as target_id,
    score,
    is_former
from turned
where $node_id is null
    or $node_id = first_id
    or ($node_id = second_id and is_bipartite)
qualify place <= $count and (place = rank or $new or $node_id is not null);
