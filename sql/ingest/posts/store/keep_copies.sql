-- Store the new copies and drop those that leave. The fullest has its content
-- in `tweets`, and is stored again, whole, when it is outdone.
create or replace temp table outdone as
with others as materialized (
    select rowid as place, tweet_id, detail, state
    from pending_posts
    anti join chosen_posts on copy = pending_posts.rowid
)

select place, others.tweet_id, others.detail, state
from others
join chosen_posts as chosen using (tweet_id)
where others.detail < chosen.detail
    and (state = 'new' or state = 'stays' and others.detail = former_detail);

delete from internal.post_copies
where load_id in (select load_id from leaving_loads);

delete from internal.post_copies as copies
using (from outdone where state = 'stays') as former
where copies.tweet_id = former.tweet_id and copies.detail = former.detail;

insert into internal.post_copies by name
select * exclude (row_key, also_seen, profile, retweeted_profile, counts, state)
from pending_posts
semi join outdone on place = pending_posts.rowid;

insert into internal.post_copies by name
select load_id, tweet_id, detail, action, time, author, links, parents
from pending_posts
anti join outdone on place = pending_posts.rowid
where state = 'new';

drop table outdone;

insert into moving_posts
select tweet_id from chosen_posts
where (copy is null or former_detail is null)
    and tweet_id in (select tweet_id from internal.listed_rows);
