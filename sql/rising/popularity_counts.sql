-- What each candidate received before a cutoff: in all, within the past
-- window, and with each event decayed by its age. `frames` names a relation of
-- (frame_id, cutoff, past_start, gamma); gamma is per day, by default 1.8/past.
-- One row per frame and node that has received an event.
create or replace macro internal.popularity_counts(frames) as table
with rates as (
    select
        frame_id,
        cutoff,
        past_start,
        coalesce(
            gamma / 86400e6, 1.8 / (epoch_us(cutoff) - epoch_us(past_start))
        ) as per_micro
    from query_table(frames)
)

select
    frame_id,
    target_id as node_id,
    count(*) as total,
    count(if(time >= past_start, 1, null)) as recent,
    sum(exp(per_micro * (epoch_us(time) - epoch_us(cutoff)))) as decayed
from internal.graph_events
join rates on time < cutoff
group by frame_id, target_id;
