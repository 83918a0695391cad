-- The first $top of `rising_top`.
from internal.named_list('rising_top', $top) where rank <= $top order by rank;
