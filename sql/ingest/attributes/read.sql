-- The cells of `input_rows`, with the node that their row names in the column
-- $node. $kept are the other columns and $attributes their names, in which ''
-- stands for the label. The row that has $heading for a name is the header.
-- With $has_float_ids, the name 12.0 means 12.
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

filled as materialized (
    select
        if($has_float_ids, whole_id(input_nothing), input_nothing) as name,
        ($attributes::varchar[])[list_position($kept, heading)] as attribute,
        cell,
        regexp_full_match(cell, '#?N/A|n/a|NA|NaN|nan|NULL|null|')
        or is_spreadsheet_error(cell) as is_empty
    from cells
    where name <> '' and name is distinct from $heading
),

-- R writes NA for an empty cell, but among other codes it is Namibia. Commas
-- are read only where a whole column shows what they are for.
spellings as (
    select
        attribute,
        bool_and(regexp_full_match(cell, '[A-Z]{2}|')) as are_codes,
        attribute <> '' and bool_or(',' in cell) as has_commas,
        bool_and(is_empty or regexp_full_match(
            cell, '-?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?'
        )) as fits_point,
        $separator <> ',' and bool_and(is_empty or regexp_full_match(
            cell, '-?(\d+|[1-9]\d{0,2}([.\pZ]\d{3})+)(,\d+)?'
        )) as fits_comma
    from filled
    group by attribute
),

given as (
    select
        name,
        attribute,
        case
            when is_empty then if(are_codes, nullif(cell, ''), null)
            when not has_commas or fits_point = fits_comma then cell
            when fits_point then replace(cell, ',', '')
            else replace(regexp_replace(cell, '[.\pZ]', '', 'g'), ',', '.')
        end as value
    from filled
    join spellings using (attribute)
)

from given left join internal.namesakes('given') using (name);
