-- What the learned model expected at the start of a past interval.
select measure, interval_id, rank, node, side, label, chance
from forecasts
where $any_measure and $drawn
    and model = 'learned' and not is_upcoming and rank <= $depth
order by measure, interval_id, rank;
