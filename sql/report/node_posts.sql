-- A node's own posts, most shared first.
select time, retweets, quotes, replies, text
from posts
where author = $node and kind <> 'retweet'
order by retweets desc, quotes + replies desc, time;
