-- The top of `rising_scores`, into `rising_top`.
create or replace temp table rising_top as
select listed.*, cutoff, $past as past, $future as future
from internal.rising_list('rising_scores', 'rising_counts', $depth) as listed,
    rising_frames;
