-- The cells of `input_rows`, with the node that their row names in the column
-- $node. $kept are the other columns and $attributes their names, in which ''
-- stands for the label. The row that has $heading for a name is the header.
-- One row per cell and node; in bipartite data that can be one on each side.
with cells as (
    from (
        select
            clean_name(columns(lambda name: name = $node)) as input_nothing,
            coalesce(clean_name(columns(lambda name: name in $kept)), '')
        from input_rows
    )
    unpivot (cell for heading in (columns(* exclude (input_nothing))))
),

-- R writes NA for an empty cell, but among other codes it is Namibia.
given as (
    select
        input_nothing as name,
        ($attributes::varchar[])[list_position($kept, heading)] as attribute,
        case
            when cell = 'NA' and bool_and(regexp_full_match(cell, '[A-Z]{2}|'))
                over (partition by heading) then cell
            when not regexp_full_match(cell, '#?N/A|NA|NaN|nan|NULL|null|')
                then cell
        end as value
    from cells
    where name <> '' and name is distinct from $heading
)

from given left join internal.namesakes('given') using (name);
