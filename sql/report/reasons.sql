-- What lifts each listed node most above the typical candidate.
select measure, rank, reason, exp(contribution) as factor
from forecast_reasons
where $any_measure and is_upcoming and rank <= $depth and factor >= 1.05
qualify row_number() over (
    partition by measure, rank order by contribution desc, reason
) <= 2
order by measure, rank, factor desc;
