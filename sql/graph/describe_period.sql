-- The study period's ends, to the day unless it is shorter than two, and the
-- interval's length.
with period as (
    select *, if(last_event - first_event < interval 2 day, 16, 10) as width
    from study_period
)

select
    strftime(first_event, '%Y-%m-%d %H:%M')[:width],
    strftime(last_event, '%Y-%m-%d %H:%M')[:width],
    (select value from settings where name = 'interval')
from period;
