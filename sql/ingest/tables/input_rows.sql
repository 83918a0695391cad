-- `input_table` as text, for the readers of posts and of node tables.
-- One row per input row.
create or replace temp view input_rows as
select cell_text(columns(* exclude (input_line))), input_line
from input_table;
