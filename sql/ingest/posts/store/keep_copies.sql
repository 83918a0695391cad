-- Store the new copies and drop those that leave. The fullest has its content
-- in `tweets`, and is stored again, whole, when it is outdone.
create or replace temp table outdone as
select tweet_id, former_detail as detail
from chosen_posts
where detail > former_detail;

delete from internal.post_copies
where load_id in (select load_id from leaving_loads);

delete from internal.post_copies as copies
using outdone
where copies.tweet_id = outdone.tweet_id and copies.detail = outdone.detail;

insert into internal.post_copies by name
select * exclude (row_key, also_seen, state)
from pending_posts as pending
semi join chosen_posts as chosen
    on chosen.tweet_id = pending.tweet_id and pending.detail < chosen.detail
    and (state = 'new' or state = 'stays' and pending.detail = former_detail);

insert into internal.post_copies by name
select load_id, tweet_id, detail, action, time, author, links, parents
from pending_posts
semi join chosen_posts using (tweet_id, detail)
where state = 'new';

drop table outdone;

insert into moving_posts
select tweet_id from chosen_posts
where (copy is null or former_detail is null)
    and tweet_id in (select tweet_id from internal.listed_rows);
