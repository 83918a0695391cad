-- The columns of ranges of places.
from internal.place_ranges_cache limit 0;
