-- The ledger rows that a change to the posts in `changed` affects: those that
-- read `tweets`, which under --hashtags every graph does. A post's events may
-- have been given another time than its own.
create or replace macro internal.readers_of_tweets(changed) as table
with readers as materialized (
    select ledger.rowid as entry
    from internal.ledger, internal.config
    where 'tweets' in reads or ('hashtags' in reads and hashtags is not null)
),

posts as materialized (
    select tweet_id, time from query_table(changed) where exists (from readers)
),

times as (
    select time from posts
    union all
    select time from main.edges semi join posts using (tweet_id)
)

from internal.readers_of_edges('times') semi join readers using (entry);
