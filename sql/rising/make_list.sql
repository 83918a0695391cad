-- Rows like those of `internal.rising_list`, from one cutoff's $candidates.
select
    $plan as plan,
    $options as options,
    $model as model,
    make_timestamptz($cutoff::bigint) as cutoff,
    $past as past,
    $future as future,
    *
from internal.ranked_list($candidates, $depth);
