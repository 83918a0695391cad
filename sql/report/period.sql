-- Who led the whole study period.
select measure, place, node, side, label, events, senders
from period_leaders
where rank <= 3
order by rank;
