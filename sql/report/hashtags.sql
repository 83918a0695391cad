-- The hashtags that go with the one in most posts.
with commonest as materialized (
    select '#' || tag as query
    from (select unnest(hashtags) as tag from internal.study_posts)
    group by tag
    order by count(*) desc, tag
    limit 1
)

select query, '#' || hashtag as hashtag, similar_posts, posts
from commonest,
    related_hashtags((select query from commonest), strategy := 'candidates')
order by rank
limit 10;
