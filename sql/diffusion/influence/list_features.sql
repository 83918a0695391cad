-- The $examples as the regression tree reads them.
select
    example,
    epoch(period_end) as target_period,
    coalesce(outcome, 'nan') as outcome,
    posts,
    coalesce(followers, -1) as followers,
    coalesce(following, -1) as following,
    coalesce(epoch(joined), -1) as joined,
    local_mean,
    local_min,
    local_max,
    total_mean,
    total_min,
    total_max
from query_table($examples)
order by example;
