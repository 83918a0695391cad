-- The edges of a relation of pairs, between the groups of `internal.members`.
-- By chance, a group would split its edges as all edges are split.
-- One row per grouping, interval and pair of groups that an edge joins.
create or replace macro internal.flows(pairs, grouped) as table
with sums as (
    select
        sources.grouped_by,
        interval_id,
        sources.group_name as source_group,
        targets.group_name as target_group,
        count(*) as ends,
        sum(events) as times,
        sum(weight) as amount
    from query_table(pairs)
    join query_table(grouped) as sources on sources.node_id = source_id
    -- Every end is a member. An inner join may first pair all the members.
    left join query_table(grouped) as targets
        on targets.node_id = target_id
        and targets.grouped_by = sources.grouped_by
    group by all
),

-- Under --undirected, an edge inside a group is there once each way.
copied as (
    select sums.*, if(undirected and source_group = target_group, 2, 1) as ways
    from sums, internal.config
)

select
    grouped_by,
    interval_id,
    source_group,
    target_group,
    ends // ways as edges,
    (times // ways)::bigint as events,
    amount
    / sum(amount) over (partition by grouped_by, interval_id, source_group)
        as share,
    sum(amount) over (partition by grouped_by, interval_id, target_group)
    / sum(amount) over (partition by grouped_by, interval_id) as expected
from copied;
