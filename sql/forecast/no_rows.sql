-- The columns of the relation $like.
from query_table($like) limit 0;
