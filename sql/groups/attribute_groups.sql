-- The groups that attributes form. A value is a group, in any letter case. Past
-- twelve values, dates go by year, and numbers by band unless they are codes.
-- An attribute whose values are hardly ever shared forms none.
-- One row per attribute and node.
create or replace view internal.attribute_groups as
with typed as (
    select
        *,
        lower(value) as folded,
        if(isfinite(try_cast(value as double)), try_cast(value as double), null)
            as number,
        nullif(regexp_extract(value, '^(\d{4})-\d\d-\d\d', 1), '') as year
    from internal.attributes
),

shaped as (
    select
        *,
        count(*) over same as holders,
        count(distinct folded) over same as choices,
        count(distinct number) over same as numbers,
        count(year) over same >= 0.9 * holders as are_dates,
        min(number) over same as low,
        median(number) over same as middle,
        max(number) over same as high,
        count(number) over same >= 0.9 * holders
        and numbers > 12
        and not (low in (0, 1) and high - low + 1 = numbers)
        and not regexp_matches(
            attribute, '(^|[ _.])id$|code|zip|class|cluster|community|group'
        ) as are_amounts,
        min(value) over (partition by attribute, folded) as spelling
    from typed
    window same as (partition by attribute)
)

select
    attribute as grouped_by,
    node_id,
    coalesce(
        case
            when are_amounts and number is not null
                then internal.band(number, low, middle, high)
            when are_dates and choices > 12 then year
        end,
        spelling
    ) as group_name
from shaped
where are_amounts or are_dates or choices <= greatest(12, 0.8 * holders);
