-- The edges of $graphs, a list of {interval_id, first_id}.
with batch as (select unnest($graphs, recursive := true))

from internal.pairs_of('batch', $weighted);
