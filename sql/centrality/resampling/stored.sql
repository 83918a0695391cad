-- The ranges of places in the current list of $measure.
select rank, rank_low, rank_high, first_share
from internal.place_ranges
where measure = $measure;
