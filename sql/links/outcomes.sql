-- The $answers, and whether each came true. That `is_known` once its interval
-- `is_over`, or at least $nearly_over of it has passed.
with judged as materialized (
    select
        answers.*,
        answers.interval_id < newest.interval_id as is_over,
        answers.interval_id < newest.interval_id + (passed >= $nearly_over)::int
            as is_known
    from query_table($answers) as answers, internal.newest_interval as newest
),

past as (from judged where is_known),

span as materialized (
    select
        internal.start_of(min(interval_id), any_value(grid)) as span_from,
        internal.start_of(max(interval_id) + 1, any_value(grid)) as span_to
    from past, internal.grid
    having count(*) > 0
),

hits as (
    select distinct interval_id, source_id, target_id, true as occurs
    from internal.link_events('span')
    semi join past using (interval_id, source_id, target_id)
)

select judged.*, coalesce(occurs, false) as occurs
from judged
left join hits using (interval_id, source_id, target_id)
order by interval_id, place;
