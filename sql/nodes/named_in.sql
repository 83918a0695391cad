-- Others' posts through which accounts pointed at the nodes in $asked.
select line, post_id, post_time, post_author, post_senders, post
from internal.posts_behind($asked, depth := 1e18)
join query_table($asked) using (node_id)
where post_author <> node
order by line, post_rank;
