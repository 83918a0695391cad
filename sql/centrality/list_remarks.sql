-- Where these measures are undefined or sampled.
select subject, state, intervals, coalesce(detail, 'no score is positive')
from (
    from internal.undefined_scores
    union all by name
    from internal.sampled_scores
)
where subject in $measures
order by all;
