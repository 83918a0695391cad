-- Text with an apostrophe before whatever a spreadsheet would run as a formula.
-- It is `dyncent_sql.text.inert`, for rows that never pass through Python.
create or replace macro internal.inert(cell) as
case
    when regexp_matches(cell, '^''* *[-=+@\t\r]')
        and not regexp_full_match(cell, '[-+]?\d+(\.\d+)?')
        then '''' || cell
    else cell
end;
