-- The cells of an edge list as values. A time that cannot be read is null.
-- One row per input row.
create or replace temp macro read_name(role, cell) as
case
    when role in getvariable('float_ids')
        and suffix(trim(cell::varchar), '.0')
        then coalesce(cell_text(try_cast(cell as double)), cell::varchar)
    else cell_text(cell)
end;

-- Marks between thousands count only where they cannot be decimal marks.
create or replace temp macro written_number(text) as
case
    when getvariable('decimal_mark') = ''
        and regexp_full_match(text, '-?[1-9]\d{0,2}[.,]\d{3}') then null
    when getvariable('decimal_mark') <> ','
        and regexp_full_match(text, '-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?')
        then cell_number(replace(text, ',', ''))
    when regexp_full_match(text, '-?[1-9]\d{0,2}([.\pZ]\d{3})+(,\d+)?')
        then cell_number(regexp_replace(text, '[.\pZ]', '', 'g'))
    else cell_number(text)
end;

-- Such as -1,234 or -$5, and an accountant's (5) or 5-.
create or replace temp macro looks_negative(text) as
regexp_matches(
    text,
    '(?i)^\s*([a-z]{3} |\p{Sc})?\s*[-−–(][\s\p{Sc}.,]*(\d|inf(inity)?\b)'
    || '|\d-\s*$'
);

-- Null if empty. What cannot be read, or would overflow a sum of squares, is
-- NaN; but infinity, which makes a bad row, if its size or its sign matters.
create or replace temp macro read_weight(cell) as
case
    when not has_column('weight') then 1
    when (getvariable('point_is_decimal') or '.' not in cell::varchar)
        and abs(try_cast(cell as double)) < 1e100
        then try_cast(cell as double)
    when cell is null or trim(cell::varchar) = '' then null
    when abs(written_number(trim(cell::varchar))) < 1e100
        then written_number(trim(cell::varchar))
    when getvariable('is_weighted') or looks_negative(cell::varchar)
        then 'inf'::double
    else 'nan'::double
end;

create or replace temp view read_edges with (defer_binding) as
select
    read_name('source', source) as source,
    read_name('target', target) as target,
    if(
        has_column('clock'), read_time(date_and_clock), read_time(time)
    ) as time,
    nullif(nfc_normalize(trim(cell_text(kind))), '') as kind,
    read_weight(weight) as weight,
    * exclude (line, source, target, time, clock, kind, weight, date_and_clock),
    edge_cells as cells
from edge_cells;
