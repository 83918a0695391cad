-- The first $top of the relation $list.
from internal.named_list($list, $top) where rank <= $top order by rank;
