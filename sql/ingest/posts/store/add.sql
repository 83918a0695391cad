-- Stores the posts that are new to the database.
insert into tweets by name
from given_tweets anti join known_posts using (tweet_id);

insert into edges by name
from post_edges anti join known_posts using (tweet_id) order by time;
