-- The end of each period of length $every in which something was adopted.
select distinct
    internal.period_of(time, length, zone, later := 1)::varchar as moment,
    epoch(moment::timestamptz) as position
from query_table($adoptions), internal.periods($every::varchar)
order by position;
