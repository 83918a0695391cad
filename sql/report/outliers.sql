-- Events dated before or after the study period.
select
    if(time < span_from, 'before', 'after') as place,
    count(*) as events,
    min(time) as first_event,
    max(time) as last_event
from (
    from edges join internal.bounds on time < span_from
    union all
    from edges join internal.bounds on time >= span_to
)
group by 1
order by first_event;
