-- The cells of an edge list under the names of their roles. $names holds each
-- role's column, or `input_nothing`. $float_ids lists the ends whose ids are
-- written like 12.0. $decimal_mark is that of the weights, if they show one;
-- with semicolons as $separator, a point may stand between thousands.
-- One row per input row.
set variable role_columns = $names;
set variable float_ids = $float_ids::varchar[];
set variable decimal_mark = $decimal_mark;
set variable point_is_decimal =
    $decimal_mark = '.' or ($decimal_mark = '' and $separator <> ';');
set variable is_weighted = (select weighted from internal.config);

create or replace temp macro has_column(role) as
getvariable('role_columns')[role] <> 'input_nothing';

create or replace temp view row_cells with (defer_binding) as
with padded as (
    select *, null::varchar as input_nothing from input_table
),

cells as (
    select
        input_line as line,
        columns([getvariable('role_columns').source]) as source,
        columns([getvariable('role_columns').target]) as target,
        columns([getvariable('role_columns').time]) as time,
        columns([getvariable('role_columns').clock]) as clock,
        columns([getvariable('role_columns').kind]) as kind,
        columns([getvariable('role_columns').weight]) as weight
    from padded
)

select
    *,
    with_clock(time, if(
        lower(getvariable('role_columns').clock) = 'hour',
        regexp_replace(trim(clock::varchar), '^(\d\d?)$', '\1:00'),
        clock::varchar
    )) as date_and_clock
from cells;

create or replace temp view edge_cells as from row_cells;
