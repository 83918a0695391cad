-- Who led the whole study period.
select
    measure, place, count(*) over (partition by place) as tied, node, side,
    label, events, senders
from period_leaders
qualify rank <= 5
order by rank;
