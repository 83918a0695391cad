-- What each candidate received before a cutoff: in all, within the past
-- window, and with each event decayed by its age. `cutoffs` names a relation of
-- (cutoff_id, cutoff, past_start, gamma). gamma is per day; null is 1.8/past.
-- One row per cutoff and node that has received an event.
create or replace macro internal.popularity_counts(cutoffs) as table
with rates as (
    select
        cutoff_id,
        cutoff,
        past_start,
        coalesce(
            gamma / 86400e6, 1.8 / (epoch_us(cutoff) - epoch_us(past_start))
        ) as per_micro
    from query_table(cutoffs)
)

select
    cutoff_id,
    target_id as node_id,
    count(*) as total,
    count(if(time >= past_start, 1, null)) as recent,
    sum(weight) as total_weight,
    sum(if(time >= past_start, weight, 0)) as recent_weight,
    sum(weight * exp(per_micro * (epoch_us(time) - epoch_us(cutoff))))
        as decayed
from internal.weighed_events
join rates on (time < cutoff) is true
group by cutoff_id, target_id;
