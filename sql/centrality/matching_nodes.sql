-- The nodes that meet all $conditions, a list of {attribute, operator, wanted}.
-- Several "=" on one attribute are alternatives. Numbers compare as numbers,
-- and other text in any letter case. A node with no value meets only "!=".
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
        coalesce(
            sign(try_cast(value as decimal(38, 12))
                - try_cast(wanted as decimal(38, 12))),
            case
                when lower(value) = lower(wanted) then 0
                when try_cast(wanted as double) is null
                    then if(lower(value) < lower(wanted), -1, 1)
            end
        ) as side_of
    from internal.traits
    join conditions on lower(attribute) = name
),

met as (
    select node_id, clause
    from compared
    where contains(operator, ['<', '=', '>'][side_of + 2])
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
