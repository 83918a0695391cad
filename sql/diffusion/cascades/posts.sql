-- The post that starts each cascade in $listed.
with wanted as (select line, cascade_id as tweet_id from query_table($listed))

select line, tweet_id as post_id, node as post_author, text as post
from wanted
join internal.known_posts('wanted') using (tweet_id)
join nodes on node_id = author_id;
