-- The rows of `predictions`, and whether each was made for an interval of the
-- present grid. One made for a day may have seen part of the week it lies in.
-- One row per prediction and grid that it was made for.
create or replace view internal.placed_predictions as
with placed as (
    select
        given.*,
        length,
        made.grid as old_grid,
        present.grid as new_grid,
        internal.interval_of(interval_start, old_grid) as old_id,
        internal.interval_of(interval_start, new_grid) as new_id
    from main.predictions as given
    left join internal.prediction_grids as made on prediction = given
    cross join internal.grid as present
)

select
    * exclude (old_grid, new_grid, old_id, new_id),
    old_grid['zone'] as zone,
    coalesce(
        [internal.start_of(old_id + end_, old_grid) for end_ in [0, 1]]
        = [internal.start_of(new_id + end_, new_grid) for end_ in [0, 1]]
        and length is not null,
        false
    ) as is_on_grid
from placed;
