-- The strays at either end of a $timeline, at intervals of $length: events that
-- a long silence cuts off, and that are fewer than a typical interval holds.
-- Typical is the median over the central 90% of events, and at least two. A
-- silence is long from seven intervals, and from twice the longest among those
-- central events.
-- One row per end that has strays, with the bound that leaves them out.
with counts as (
    select
        min(first_event) as first_event,
        max(last_event) as last_event,
        sum(events) as events,
        any_value(seconds) as seconds
    from query_table($timeline),
        (select epoch(internal.length_of($length)) as seconds)
    group by floor(epoch(first_event) / seconds)
),

placed as (
    select
        *,
        sum(events) over by_time as up_to,
        sum(events) over () as total,
        total - up_to + events as from_here,
        greatest(0.05 * total, least(1, 0.1 * total)) as spare,
        epoch(first_event) - epoch(lag(last_event) over by_time) as before,
        epoch(lead(first_event) over by_time) - epoch(last_event) as after
    from counts
    window by_time as (order by first_event)
),

bulk as (
    select
        greatest(median(events), 2) as typical,
        min(first_event) as opens,
        max(first_event) as closes,
        max(before) filter (up_to - events > spare) as longest
    from placed
    where up_to > spare and from_here > spare
),

cuts as (
    select *, greatest(7 * seconds, 2 * longest) as long from placed, bulk
)

select
    'since' as bound,
    timezone('UTC', max(last_event) + interval 1 microsecond) || '+00' as value,
    max(up_to)::bigint as events,
    strftime((select min(first_event) from counts), '%Y-%m-%d') as first_day,
    strftime(max(last_event), '%Y-%m-%d') as last_day
from cuts
where first_event < opens and after > long and up_to < typical
having count(*) > 0
union all
select
    'until',
    timezone('UTC', min(first_event)) || '+00',
    max(from_here)::bigint,
    strftime(min(first_event), '%Y-%m-%d'),
    strftime((select max(last_event) from counts), '%Y-%m-%d')
from cuts
where first_event > closes and before > long and from_here < typical
having count(*) > 0;
