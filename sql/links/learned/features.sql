-- What the $memory holds of the $candidates at steps $first to $last: of the
-- pair, its reverse, what each end sent and received, and the whole network.
-- Every column after `occurs` is a feature. Each `kind` of pair has its own
-- weights: 0 if it has occurred, 1 if only its reverse has, and otherwise 2.
with asked as materialized (
    select step, source, target from query_table($candidates)
    union
    select step, target, source from query_table($candidates)
),

nodes as (select distinct step, source as node from asked),

keys as materialized (
    from asked
    union all
    select step, unnest([node, 0]), unnest([0, node]) from nodes
    union all
    select distinct step, 0, 0 from nodes
),

current as (
    from query_table($memory)
    semi join keys using (source, target)
    where step < $last and next >= $first
),

decayed as (
    select
        keys.*,
        keys.step - current.step - 1 as gap,
        latest * 0.5 ** (32 * gap) * 3 as latest,
        late * 0.5 ** (4 * gap) as late,
        amount_1 * 0.5 ** gap as amount_1,
        amount_4 * 0.5 ** (gap / 4) as amount_4,
        pairs_16 * 0.5 ** (gap / 16) as pairs_16,
        new_pairs_2 * 0.5 ** (gap / 2) as new_pairs_2,
        new_pairs_16 * 0.5 ** (gap / 16) / 3 as new_pairs_16,
        [amount_before, amount, 0][least(gap, 2) + 1] / 3 as second_last,
        gap / 10 as silence
    from keys
    asof join current
        on keys.source = current.source
        and keys.target = current.target
        and keys.step > current.step
),

known as materialized (
    select
        step,
        source,
        target,
        ln(1 + 10 * columns(* exclude (step, source, target, gap)))::float
    from decayed
),

-- In the lesser roles, only how much and how lately.
brief as (
    select * exclude (new_pairs_2, new_pairs_16, second_last) from known
),

outcomes as (
    select step, source, target, true as occurs
    from query_table($memory)
    where step between $first and $last and source > 0 and target > 0
)

select
    named.* exclude (shared),
    case
        when pair.late is not null then 0
        when reverse.late is not null then 1
        else 2
    end::tinyint as kind,
    coalesce(occurs, false) as occurs,
    3::float as constant,
    ln(1 + 3 * shared)::float as shared,
    coalesce(columns(pair.* exclude (step, source, target)), 0)
        as 'pair_\0',
    coalesce(columns(reverse.* exclude (step, source, target)), 0)
        as 'reverse_\0',
    coalesce(columns(sent.* exclude (step, source, target)), 0)
        as 'sent_\0',
    coalesce(columns(received.* exclude (step, source, target)), 0)
        as 'received_\0',
    coalesce(columns(source_got.* exclude (step, source, target)), 0)
        as 'source_got_\0',
    coalesce(columns(target_sent.* exclude (step, source, target)), 0)
        as 'target_sent_\0',
    columns(network.* exclude (step, source, target, silence)) - 7
        as 'network_\0'
from query_table($candidates) as named
left join outcomes using (step, source, target)
left join (from known where source > 0 and target > 0) as pair
    using (step, source, target)
left join (
    select * replace (target as source, source as target)
    from brief
    where source > 0 and target > 0
) as reverse using (step, source, target)
left join (from known where target = 0) as sent
    on (sent.step, sent.source) = (named.step, named.source)
left join (from known where source = 0) as received
    on (received.step, received.target) = (named.step, named.target)
left join (from brief where source = 0) as source_got
    on (source_got.step, source_got.target) = (named.step, named.source)
left join (from brief where target = 0) as target_sent
    on (target_sent.step, target_sent.source) = (named.step, named.target)
left join (from known where source = 0 and target = 0) as network
    on network.step = named.step;
