-- The nodes that meet all $conditions, a list of {attribute, operator, wanted}.
-- Several "=" on one attribute are alternatives. Numbers compare as numbers,
-- dates as far as `wanted` goes, and other text only for being equal, in any
-- letter case. A node with no value meets only "!=".
with conditions as materialized (
    select
        lower(attribute) as name,
        operator,
        wanted,
        dense_rank() over (
            order by name, operator, if(operator = '=', '', wanted)
        ) as clause
    from (select unnest($conditions, recursive := true))
),

compared as (
    select
        node_id,
        clause,
        operator,
        -- A double alone would take two long ids for one.
        (try_cast(value as double), try_cast(value as hugeint)) as number,
        (try_cast(wanted as double), try_cast(wanted as hugeint)) as bar,
        replace(left(value, length(wanted)), 'T', ' ') as opening,
        case
            when lower(value) = lower(wanted) then '='
            when number[1] is not null and bar[1] is not null
                then if(number = bar, '=', if(number < bar, '<', '>'))
            when regexp_matches(value, '^\d{4}-\d\d-\d\d')
                and regexp_matches(wanted, '^\d{4}(-\d\d|-\d\d-\d\d( .+)?)?$')
                then if(opening = wanted, '=', if(opening < wanted, '<', '>'))
            when operator not in ('=', '!=') then error(format(
                'dyncent: --where cannot tell whether "{}" {} "{}". It orders '
                || 'numbers like 1234.5 and dates like 2024-03-01. Write the '
                || 'condition so, or correct "{}" with `dyncent label`.',
                value, operator, wanted, name
            ))
        end as relation
    from internal.traits
    join conditions on lower(attribute) = name
),

met as (
    select node_id, clause from compared where contains(operator, relation)
)

select node_id
from main.nodes
left join met using (node_id)
left join conditions using (clause)
group by node_id
having count(*) filter (operator = '!=') = 0
    and count(distinct clause) = (
        select count(distinct clause) from conditions where operator <> '!='
    );
