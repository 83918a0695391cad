-- Put the chosen copies of known posts in `tweets`, where they differ. A post
-- that was changed by hand stays as it is, and one that was deleted stays away
-- unless its input comes again.
create or replace temp table replaced_posts as
select tweet_id
from known_posts as known
left join tweets as stored using (tweet_id)
left join given_tweets as given using (tweet_id)
where case
    when known.copy is null then true
    when stored.tweet_id is null then is_back or former_detail is null
    when tweet_id in (from internal.hand_tweets) then false
    else (stored.detail, stored.author_id)
        is distinct from (given.detail, given.author_id)
end;

delete from tweets where tweet_id in (from replaced_posts);
delete from internal.hand_tweets where tweet_id in (from replaced_posts);

insert into tweets by name
from given_tweets semi join replaced_posts using (tweet_id);

drop table replaced_posts;

-- Their events, for ingest/loads/settle.
create or replace temp view given_edges as
select post_edges.*, 1 as n, false as is_export, false as is_follow, is_back
from post_edges
join known_posts using (tweet_id);

create or replace temp view present_edges as
select edges.rowid as edge, * from edges semi join known_posts using (tweet_id);

create or replace temp view present_changes as
from internal.hand_edges semi join known_posts using (tweet_id);
