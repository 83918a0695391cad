-- How far each retweeted post spread.
-- One row per post with a retweet by someone else.
--   cascade_id: The id of the original post.
--   seed: Its author.
--   started: When it was posted or, if that is not known, first retweeted.
--   size: How many accounts took part, the seed included.
--   duration: From the start to the last account's retweet.
--   depth_first: The most steps from the seed in `retweet_trees`, rule first.
--   depth_last: The same under the rule last.
--   depth_split: The longest chain of credit under the rule split.
--   basis: What the trees were built from: follows, interactions or both.
-- Example: from cascades order by size desc limit 10
create or replace view cascades as
with recursive links as materialized (from internal.tree_edges),

sizes as (
    select
        cascade_id,
        seed_id,
        least(any_value(posted), min(time)) as started,
        count(*) + 1 as size,
        to_microseconds(epoch_us(max(time)) - epoch_us(started)) as duration
    from links
    join internal.cascade_seeds using (cascade_id)
    where rule = 'first'
    group by cascade_id, seed_id
),

reached as (
    select rule, cascade_id, source_id as node_id, 1 as depth
    from links
    join sizes using (cascade_id)
    where target_id = seed_id
    union all
    select distinct rule, cascade_id, source_id, depth + 1
    from reached
    join links using (rule, cascade_id)
    where target_id = node_id
),

depths as (
    select
        cascade_id,
        max(depth) filter (rule = 'first') as depth_first,
        max(depth) filter (rule = 'last') as depth_last,
        max(depth) filter (rule = 'split') as depth_split
    from reached
    group by cascade_id
)

select
    cascade_id,
    node as seed,
    started,
    size,
    duration,
    depth_first,
    depth_last,
    depth_split,
    basis
from sizes
join depths using (cascade_id)
join main.nodes on node_id = seed_id
cross join internal.tie_basis;
