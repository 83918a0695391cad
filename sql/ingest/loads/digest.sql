-- A checksum of the rows of a DataFrame or a query.
select concat(count(*), '-', sum(hash(*columns(* exclude (input_line)))))
from input_table;
