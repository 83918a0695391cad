-- The three hashtags that set each group apart. Two or more members have used
-- one, at one and a half times the rate of all authors or more; they are ranked
-- by those members times the logarithm of that ratio.
-- One row per grouping and group that has such a hashtag.
create or replace macro internal.group_hashtags(grouped) as table
with uses as materialized (
    select distinct grouped_by, group_name, node_id, unnest(hashtags) as tag
    from main.tweets
    join internal.bounds on time >= span_from and time < span_to
    join query_table(grouped) on node_id = author_id
),

authors as (
    select
        grouped_by,
        group_name,
        count(distinct node_id)
        / sum(count(distinct node_id)) over (partition by grouped_by) as part
    from uses
    group by grouped_by, group_name
),

ratios as (
    select
        grouped_by,
        group_name,
        tag,
        count(*) as users,
        users / sum(users) over (partition by grouped_by, tag) / part as ratio
    from uses
    join authors using (grouped_by, group_name)
    group by grouped_by, group_name, tag, part
)

select
    grouped_by,
    group_name,
    list('#' || tag order by users * ln(ratio) desc, tag)[:3]
        .array_to_string(' ') as hashtags
from ratios
where users >= 2 and ratio >= 1.5 and group_name <> '(other)'
group by all;
