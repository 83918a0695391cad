-- The follows and unfollows in the bursts of them that start during a burst in
-- $listed, at the same node, or in the hour after it.
with responses as (
    select 'follow' as kind, * from bursts('follow', $threshold::double)
    union all
    select 'unfollow', * from bursts('unfollow', $threshold::double)
)

select
    line,
    sum(responses.events) filter (kind = 'follow')::bigint as follow_burst,
    sum(responses.events) filter (kind = 'unfollow')::bigint as unfollow_burst
from query_table($listed) as causes
join responses
    on responses.node_id = causes.node_id
    and responses.burst_start between causes.burst_start and causes.burst_end
group by line;
