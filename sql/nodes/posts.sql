-- What the nodes in $asked wrote, most shared first.
select * exclude (post_rank, author, author_id, hashtags, is_collected)
from internal.most_shared($asked, true, depth := 1e18)
order by line, post_rank;
