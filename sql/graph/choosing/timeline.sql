-- The chosen events within the bounds that the user has set, in steps of
-- $length or, without one, by the minute. $since and $until say which bounds
-- those are.
-- One row per step that has events.
with asked as (
    select
        if($since, span_from, '-infinity') as span_from,
        if($until, span_to, 'infinity') as span_to
    from internal.bounds
)

select
    min(time) as first_event,
    max(time) as last_event,
    count(*) as events
from internal.chosen_events('asked', trees_as := 'retweet')
group by floor(epoch_us(time) / (
    select 1e6 * coalesce(epoch(internal.length_of($length)), 60)
));
