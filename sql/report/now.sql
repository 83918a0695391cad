-- Who leads now, and how firmly.
select
    interval_start, place, node, side, label, rank_change, events, senders,
    rank_low, rank_high, first_share
from current_leaders
where measure = $measure
order by rank;
