-- The three hashtags that set each group apart. Two or more members have used
-- one, at 1.5 times the rate of all authors or more. They are ranked by the
-- log-likelihood ratio G. Chance reaches G with probability below exp(-G / 2),
-- so the bar lets one group in twenty have a hashtag, however many are tried.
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

counted as (
    select
        grouped_by,
        group_name,
        tag,
        count(*) as users,
        sum(users) over (partition by grouped_by, tag) as total,
        part
    from uses
    join authors using (grouped_by, group_name)
    group by grouped_by, group_name, tag, part
),

tried as (
    select grouped_by, count(distinct tag) as tags
    from counted
    where total >= 2
    group by grouped_by
),

tested as (
    select
        *,
        2 * users * ln(users / total / part) + if(
            users = total,
            0,
            2 * (total - users) * ln((1 - users / total) / (1 - part))
        ) as surprise
    from counted
    where users >= 2 and users / total >= 1.5 * part
)

select
    grouped_by,
    group_name,
    list('#' || tag order by round(surprise, 9) desc, tag)[:3]
        .array_to_string(' ') as hashtags
from tested
join tried using (grouped_by)
where surprise > 2 * ln(20 * tags) and group_name <> '(other)'
group by all;
