-- Store the new copies and drop those that leave. The fullest has its text in
-- `tweets`, and gets it back when it is outdone.
delete from internal.post_copies
where load_id in (select load_id from leaving_loads);

update internal.post_copies as copies set text = tweets.text
from chosen_posts
join tweets using (tweet_id)
where chosen_posts.detail > former_detail
    and copies.tweet_id = tweets.tweet_id
    and copies.detail = former_detail;

insert into internal.post_copies by name
select
    pending.load_id, tweet_id, pending.detail, action, time, author, links,
    parents, if(pending.detail = chosen.detail, null, text) as text, hashtags,
    retweeted_id, quoted_id, replied_id, followers, following, retweeted_time,
    retweeted_followers
from pending_posts as pending
join chosen_posts as chosen using (tweet_id)
where state = 'new';

insert into moving_posts
select tweet_id from chosen_posts
where (copy is null or former_detail is null)
    and tweet_id in (select tweet_id from internal.listed_rows);
