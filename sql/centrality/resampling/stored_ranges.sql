-- The ranges of places in the current list of $measure.
from internal.place_ranges where measure = $measure;
