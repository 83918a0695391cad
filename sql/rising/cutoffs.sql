-- Each of $cutoffs (epoch microseconds) with its windows, numbered from 0.
with asked as (
    select
        internal.window_of($past) as past,
        internal.window_of($future) as future,
        grid['zone'] as zone
    from internal.grid
)

select
    (place - 1)::integer as cutoff_id,
    make_timestamptz(micros) as cutoff,
    internal.shifted(cutoff, -past, zone) as past_start,
    internal.shifted(cutoff, future, zone) as future_end,
    epoch(future_end) - epoch(cutoff) as unit,
    $tbp_gamma::double as gamma
from asked,
    unnest($cutoffs::bigint[]) with ordinality as cutoffs (micros, place);
