-- A checksum of the rows of a DataFrame or a query.
select count(*) || '-' || coalesce(sum(hash(*columns(* exclude (input_line)))), 0)
from input_table;
