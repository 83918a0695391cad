-- The lists for the interval that the forecast answers for.
select
    measure, model, interval_start, rank, node, side, label, score, chance,
    expected, low, high
from forecasts
where $any_measure and is_upcoming and not sees_future and rank <= $depth
order by measure, model, rank;
