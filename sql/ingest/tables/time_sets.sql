-- `edge_cells` for Gephi's time sets: times as in <[1, 2, 3]> or, if they
-- $are_spells, intervals as in <[1, 2]; [5, 8]>.
-- One row per time, or per start of an interval.
set variable are_spells = $are_spells;

create or replace temp macro times_in(text) as
case
    when getvariable('are_spells') and regexp_matches(text, '[\[(].+,')
        then regexp_extract_all(text, '[\[(]([^,]*),', 1)
    when regexp_full_match(text, '<\[[^;]+\]>')
        then string_split(text[3:-3], ',')
    else [text]
end;

create or replace temp view edge_cells as
select * replace (trim(unnest(times_in(trim(time::varchar)))) as time)
from row_cells;
