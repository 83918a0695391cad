-- The first `depth` of each list in a relation of (measure, interval_id,
-- node_id, score, events, senders), with their ranks and places.
-- One row per measure, interval and rank.
create or replace macro internal.listed(contenders, depth) as table
with heads as (from internal.ranked(contenders) where rank <= depth)

select measure, interval_id, rank, node_id, own.score, place, events, senders
from internal.placed('heads') as own
join query_table(contenders) using (measure, interval_id, node_id)
order by measure, interval_id, rank;
