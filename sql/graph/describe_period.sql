-- The study period's first and last day, and the interval's length.
select
    strftime(first_event, '%Y-%m-%d'),
    strftime(last_event, '%Y-%m-%d'),
    (select value from settings where name = 'interval')
from study_period;
