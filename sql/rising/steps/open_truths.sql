-- What came of each frame's candidates, and who gained most.
create or replace temp table rising_gains as
from internal.future_gains('rising_frames');

create or replace temp table rising_truths as
with outcomes as (
    select frame_id, node_id, total, coalesce(gain, 0) as gain
    from rising_counts
    left join rising_gains using (frame_id, node_id)
)

from internal.true_leaders('outcomes', $depth);
