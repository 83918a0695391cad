-- How many posts name a parent by an id that the database does not have.
with orphans as (
    select tweet_id, detail, unnest(parents).tweet_id as parent_id
    from internal.post_copies
),

fullest as (
    select tweet_id, max(detail) as detail
    from internal.post_copies
    semi join orphans using (tweet_id)
    group by tweet_id
)

select count(distinct tweet_id)
from orphans
semi join fullest using (tweet_id, detail)
anti join internal.post_copies as parent on parent.tweet_id = parent_id;
