-- Who led the whole study period: by this measure, if that has been worked out.
select measure, place, node, side, label, events, senders
from period_leaders
where rank <= 3 and measure in ($measure, 'in_degree')
order by measure <> $measure, rank
limit 3;
