-- The loads whose rows are in $pieces, by the place of a piece and the sheet.
create or replace temp table piece_loads as
select place::integer - 1 as part, sheet, load_id
from unnest($pieces::varchar[]) with ordinality as given (piece, place)
join internal.load_records using (piece);
