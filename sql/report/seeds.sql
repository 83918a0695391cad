-- The authors whom others retweeted most.
with authors as (
    select
        target_id as node_id,
        count(*) as retweets,
        count(distinct source_id) as retweeters
    from internal.retweet_edges
    where source_id <> target_id
    group by target_id
)

select node, side, label, retweets, retweeters
from authors
join nodes using (node_id)
order by retweets desc, node
limit 10;
