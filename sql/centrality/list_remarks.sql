-- Where these measures are undefined or sampled.
select subject, state, intervals, coalesce(detail, 'no score is positive')
from (
    from internal.pending_notes union all by name from internal.pending_samples
)
where subject in $measures
order by all;
