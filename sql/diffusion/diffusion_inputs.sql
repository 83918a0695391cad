-- Which of the things that the diffusion methods need are stored.
-- One row.
create or replace view internal.diffusion_inputs as
select
    exists (from main.edges) as events,
    exists (from main.tweets where text <> '') as text,
    exists (from main.tweets where len(hashtags) > 0) as hashtags,
    exists (from internal.retweet_edges) as retweets,
    internal.has_retweet_posts() as retweet_posts;
