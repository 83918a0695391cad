-- The tables in which a batch of inputs waits to be stored.

-- The loads whose stored rows go, and whether the input comes again.
create or replace temp table leaving_loads (load_id integer, is_back boolean);

-- What edge lists gain, or with a negative `n` lose.
create or replace temp table changed_rows as from internal.listed_rows limit 0;

create or replace temp table new_sightings as from internal.sightings limit 0;
create or replace temp table new_profiles as from internal.profiles limit 0;
create or replace temp table new_rejects as from internal.load_rejects limit 0;

create or replace temp table edge_changes as
select *, 0 as gain from edges limit 0;

-- The nodes that may no longer be needed, and the posts that come or go.
create or replace temp table loose_nodes (node_id integer);
create or replace temp table moving_posts (tweet_id varchar);

create or replace temp table pending_posts as
select
    *,
    null::varchar as row_key,
    [author] as also_seen,
    null::struct(
        display_name varchar, joined varchar, location varchar, verified boolean
    ) as profile,
    profile as retweeted_profile,
    null::struct(likes bigint, retweets bigint, quotes bigint, replies bigint)
        as counts,
    null::varchar as state
from internal.post_copies
limit 0;
