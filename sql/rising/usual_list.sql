-- The list by tbp at the usual window, which SQL can work out alone. It costs
-- nothing unless `is_wanted`.
-- One row per rank.
create or replace macro internal.usual_list(is_wanted) as table
with cutoffs as (
    select
        0 as cutoff_id,
        last_event + interval 1 microsecond as cutoff,
        usual_window as past,
        internal.shifted(cutoff, -internal.length_of(past), grid['zone'])
            as past_start,
        null::double as gamma
    from internal.history_before(timestamptz 'infinity'), internal.grid
    where is_wanted
),

candidates as (
    select *, decayed as score from internal.popularity_counts('cutoffs')
)

select 'tbp' as model, cutoff, past, past as future, listed.*
from internal.ranked_list('candidates', 10_000) as listed, cutoffs;
