-- Stages the good rows of an edge list, and lists the others in `bad_rows`.
-- Returns how many are good.
create or replace temp macro cell_fault(role, cell, fault) as
coalesce('"' || nullif(left(trim(cell::varchar), 60), '') || '" in ', '')
|| regexp_replace(
    'column "' || getvariable('role_columns')[role] || '"',
    '^column "(column \d+)"$',
    '\1'
)
|| ' ' || fault;

create or replace temp table judged_edges as
with cleaned as (
    select * replace (
        clean_name(source) as source, nullif(clean_name(target), '') as target
    )
    from read_edges
)

select
    * exclude (cells),
    cells.line,
    coalesce(
        cell_fault('source', source, name_fault(source)),
        cell_fault(
            'target', target, if(target <> '', name_fault(target), null)
        ),
        case
            when time is null and has_column('time') then cell_fault(
                'time',
                concat_ws(' ', cells.time, cells.clock),
                case
                    when '9999' in cells.time::varchar
                        then 'is not a time before the year 9000'
                    when cells.time::varchar ~ '.*:\d\d.* [A-Z]{1,3}[SDE]T'
                        then 'ends in a zone abbreviation, which can mean '
                        || 'several zones; put its letters in a --time-format '
                        || 'pattern, and give --time-zone'
                    when trim(cells.time::varchar) <> '' then 'is not a time'
                    else 'is empty'
                end
            )
            when isinf(weight) then cell_fault(
                'weight',
                cells.weight,
                'is not a number below 1e100 that can be read in one way only'
            )
        end
    ) as reason
from cleaned;

create or replace temp table staged_edges as
select * exclude (line, reason)
from judged_edges
where reason is null;

create or replace temp table bad_rows as
select line, reason, content
from judged_edges
join (
    select
        input_line as line,
        concat_ws(
            $separator,
            unpack(coalesce(columns(* exclude (input_line))::varchar, ''))
        ) as content
    from input_table
) using (line)
where reason is not null;

drop table judged_edges;

select count(*) from staged_edges;
