-- Non-rooted retweet trees: each retweeter points at the account through which
-- it probably saw the post. --kinds first_influence, last_influence or
-- split_influence makes them the graph that the measures run on.
-- One row per rule, retweet and credited account.
--   rule: Which earlier adopter has the credit: first, last or split.
--   cascade_id: The id of the original post.
--   source: The retweeter.
--   target: The credited account.
--   weight: Its share of the credit.
--   basis: What the ties are: follows, interactions or both; none if the
--     retweeter had no tie to any earlier adopter, and the seed has the credit.
-- Example: from retweet_trees where rule = 'first' order by cascade_id, time
create or replace view retweet_trees as
select
    rule,
    cascade_id,
    sources.node as source,
    targets.node as target,
    time,
    weight,
    if(tied, basis, 'none') as basis
from internal.tree_edges
join main.nodes as sources on sources.node_id = source_id
join main.nodes as targets on targets.node_id = target_id
cross join internal.tie_basis;
