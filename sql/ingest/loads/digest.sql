-- A checksum of the rows of a DataFrame or a query, and $of its headings.
select concat_ws(
    '-', hash($of), count(*), sum(hash(*columns(* exclude (input_line))))
)
from input_table;
