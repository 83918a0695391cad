-- The learned model's features at an interval's start, with nothing to go by
-- so far.
-- One row per measure, interval and candidate.
create or replace macro internal.forecast_features_of(targets) as table
select * exclude (share_so_far, share_so_far_1, share_so_far_16)
from internal.features_at(
    targets, 'internal.no_lists', 'internal.event_counts', 0, 0
);
