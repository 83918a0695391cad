-- A frame for each of $cutoffs (epoch microseconds), and its candidates.
create or replace temp table rising_frames as
select
    (place - 1)::integer as frame_id,
    make_timestamptz(micros) as cutoff,
    internal.shifted(cutoff, -internal.window_of($past), $zone) as past_start,
    internal.shifted(cutoff, internal.window_of($future), $zone) as future_end,
    $tbp_gamma::double as gamma
from unnest($cutoffs::bigint[]) with ordinality as cutoffs (micros, place)
where internal.check_predictors($pbp_lambda, $tbp_gamma);

create or replace temp table rising_counts as
from internal.popularity_counts('rising_frames');
