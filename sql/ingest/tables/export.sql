-- `edge_cells` for dyncent's own export of `interactions`, with its `tweet_id`.
-- If it $is_guarded, text loses the apostrophe that `internal.inert` gave it.
set variable is_guarded = $is_guarded;

create or replace temp macro unguarded(cell) as
case
    when getvariable('is_guarded') and cell = internal.inert(cell[2:])
        and starts_with(cell, '''') then cell[2:]
    else cell
end;

create or replace temp view edge_cells as
select
    input_line as line,
    unguarded(cell_text(source)) as source,
    unguarded(cell_text(target)) as target,
    time,
    null::varchar as clock,
    unguarded(cell_text(kind)) as kind,
    weight,
    null::varchar as date_and_clock,
    nullif(unguarded(cell_text(tweet_id)), '') as tweet_id
from input_table;
